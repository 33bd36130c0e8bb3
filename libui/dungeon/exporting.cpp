#include "libui/dungeon/exporting.h"

#include "libcore/io/files/input_file.h"
#include "libui/dungeon/export_dialog.h"
#include "libui/widgets/dialogs.h"

namespace mortar::ui {

Exporting::Exporting(const Document& document, QWidget* window)
    : QObject(window), document_(document), window_(window),
      job_([window](const Message& failure) { showError(window, toText(failure)); }) {
    connect(&document, &Document::replaced, this, [this] { settings_.reset(); });
}

void Exporting::askAndExport(const Pin& pin) {
    ExportDialog dialog(window_, pin, document_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    settings_ = dialog.settings();
    wasEdited_ = pin.dungeon->edits.isEdited;
    noteWritten(dialog.files(), dialog.kept());
}

void Exporting::exportAgain(const Pin& pin) {
    if (!settings_) {
        askAndExport(pin);
        return;
    }
    settings_->inputs = document_.sources();
    settings_->dungeonFiles = document_.dungeonFiles();
    // What holds the designer's edits is not replaced unasked by a dungeon without any.
    if (wasEdited_ && !pin.dungeon->edits.isEdited)
        writtenHashes_.clear();
    emit said(tr("Exporting..."));
    job_.start([this, pin, art = waitFor([this] { return document_.art(); }), settings = *settings_,
                hashes = writtenHashes_](const Job::Channel& channel) {
        const std::vector<OutputFile> files = exportFiles(pin, art, settings);
        QStringList changed;
        for (const OutputFile& file : files)
            if (!file.isOurs && wouldChange(file) &&
                qHash(readFile(file.path, limits::projectMegabytes)) != hashes.value(file.path))
                changed.push_back(file.path);
        channel.send([this, files, changed, isEdited = pin.dungeon->edits.isEdited] {
            write(files, changed, isEdited);
        });
    });
}

void Exporting::write(const std::vector<OutputFile>& files, const QStringList& changed, bool isEdited) {
    if (!settings_ ||
        (!changed.isEmpty() &&
         askWarily(window_,
                   phrase(tr("This would replace what another program or an earlier export has written: %1"),
                          listSome(messagesOf(changed))),
                   {tr("&Replace"), tr("Cancel")}) != 0)) {
        emit said(tr("Nothing was exported."));
        return;
    }
    reportingErrors(window_, [&] {
        noteWritten(files, waitFor([&files, settings = *settings_] { return writeExport(files, settings); }));
        wasEdited_ = isEdited;
    });
}

void Exporting::noteWritten(const std::vector<OutputFile>& files, const QStringList& kept) {
    for (const OutputFile& file : files)
        writtenHashes_[file.path] = qHash(file.bytes);
    const Messages warnings = kept.isEmpty() ? files[0].warnings : warningsOfKept(kept);
    emit said(warnings.empty() ? phrase(tr("Exported %1"), files[0].path)
              : kept.isEmpty() ? phrase(tr("Exported %1. Warning: %2"), files[0].path, warnings[0])
                               : toText(warnings[0]));
}

} // namespace mortar::ui

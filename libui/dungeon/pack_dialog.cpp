#include "libui/dungeon/pack_dialog.h"

#include "libcore/art/looks.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/threads.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>

namespace mortar::ui {
namespace {

const char* const packFolderKey = "pack/folder";

} // namespace

PackDialog::PackDialog(QWidget* parent, const Document& document)
    : QDialog(parent),
      project_(waitFor([&document] { return std::make_shared<const Project>(document.project()); })),
      inputs_(document.sources()),
      path_(described(new QLineEdit, "packPath", tr("The pack. Its tile sheets go beside it."))),
      attempts_(
          described(spinBox(1, limits::searchedAttempts, defaultMaxAttempts), "packAttempts",
                    tr("A seed fails after this many rejected attempts. A game can set a lower limit."))),
      allLooks_(described(new QCheckBox(tr("All built-in &looks")), "packAllLooks",
                          tr("Write a sheet for each tile set and palette, so that they change with the seed "
                             "or as the game chooses."))),
      list_(described(tableList(), "packFiles", tr("The files that will be written."))),
      times_(named(plainLabel(), "packTimes")), warning_(named(plainLabel(), "packWarning")) {
    setWindowTitle(tr("Export for a Game"));
    path_->setText(QDir(QSettings().value(packFolderKey, QDir::currentPath()).toString())
                       .filePath(fileStem(toText(project_->recipe.name)) + ".pack"));
    attempts_->setGroupSeparatorShown(true);
    warning_->setStyleSheet("font-weight: bold");
    auto* form = new QFormLayout;
    form->addRow(tr("File"), row({path_, button("browse", tr("&Browse..."), tr("Choose the file."),
                                                [this] { browse(); })}));
    form->addRow(tr("Attempts for each seed"), row({attempts_, Stretch{}}));
    form->addRow(QString(), allLooks_);
    form->setRowVisible(allLooks_, !project_->recipe.traits().hasOwnArt);
    auto* buttons = dialogButtons(this, QDialogButtonBox::Cancel);
    export_ = described(buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole), "packNow",
                        tr("Write all of these files."));
    setLayout(column(
        {plainLabel(tr("With a pack, the library libmortar generates this recipe's dungeons while your game "
                       "runs. A seed gives the same dungeon there as here, without your edits by hand.")),
         form, list_, times_, warning_, buttons}));
    export_->setDefault(true);
    resize(620, 420);
    connect(path_, &QLineEdit::textChanged, this, &PackDialog::prepare);
    connect(attempts_, &QSpinBox::valueChanged, this, &PackDialog::prepare);
    connect(allLooks_, &QCheckBox::toggled, this, &PackDialog::prepare);
    prepare();
}

QString PackDialog::path() const {
    const QString typed = path_->text().trimmed();
    return extensionOf(typed) == "pack" ? typed : typed + ".pack";
}

void PackDialog::browse() {
    if (const QString chosen = QFileDialog::getSaveFileName(this, windowTitle(), path(), tr("Pack (*.pack)"),
                                                            nullptr, QFileDialog::DontConfirmOverwrite);
        !chosen.isEmpty())
        path_->setText(chosen);
}

void PackDialog::prepare() {
    files_.clear();
    showFiles(tr("Preparing..."));
    PackSettings settings{path(), knownPartOf(project_->look, project_->art), attempts_->value()};
    settings.looks.hasAllLooks = allLooks_->isChecked();
    job_.start([this, project = project_, settings](const Job::Channel& channel) {
        requireSoundThroughout(*project, project->recipe.name, [](const Message& /*warning*/) {});
        const std::vector<OutputFile> files = packFiles(*project, settings);
        channel.send([this, files] {
            files_ = files;
            showFiles(tr("Timing some seeds, as a game would generate them..."));
        });
        channel.send([this, trial = tryPack(files[0].bytes, onThreads(oneThreadACore, channel.stop()))] {
            times_->setText(toText(describeTimes(trial)));
            warning_->setText(toText(warningOf(trial)));
            warning_->setVisible(!warning_->text().isEmpty());
        });
    });
}

void PackDialog::showFiles(const QString& note) {
    std::vector<QStringList> rows;
    for (const OutputFile& file : files_)
        rows.push_back({QFileInfo(file.path).fileName(), locale().formattedDataSize(file.bytes.size(), 0)});
    showTable(list_, {tr("File"), tr("Size")}, rows);
    times_->setText(note);
    warning_->hide();
    export_->setEnabled(!files_.empty());
}

void PackDialog::accept() {
    if (files_.empty() || !confirmReplacing(this, path()) || !reportingErrors(this, [this] {
            waitFor([files = files_, inputs = inputs_] { return writeFiles(files, inputs); });
        }))
        return;
    QSettings().setValue(packFolderKey, QFileInfo(path()).absolutePath());
    QDialog::accept();
}

} // namespace mortar::ui

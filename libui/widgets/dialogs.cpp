#include "libui/widgets/dialogs.h"

#include "libcore/base/error.h"
#include "libui/shell/language.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace mortar::ui {
namespace {

QString runFileDialog(QFileDialog& dialog, const QString& proposed = {}) {
    const char* const key = "files/folder";
    dialog.setDirectory(QSettings().value(key, QDir::currentPath()).toString());
    if (QFileInfo(proposed).isAbsolute())
        dialog.setDirectory(QFileInfo(proposed).path());
    if (!proposed.isEmpty())
        dialog.selectFile(QFileInfo(proposed).fileName());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(key, QFileInfo(path).absolutePath());
    return path;
}

int runMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                  QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, "Mortar", {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return box.exec();
}

int runQuestion(QWidget* parent, const QString& question, const QStringList& answers, qsizetype usual) {
    QMessageBox box(QMessageBox::Question, "Mortar", {}, {}, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    box.setDefaultButton(buttons[usual]);
    box.setEscapeButton(buttons.back());
    box.exec();
    return static_cast<int>(std::find(buttons.begin(), buttons.end() - 1, box.clickedButton()) -
                            buttons.begin());
}

} // namespace

void showError(QWidget* parent, const QString& message) {
    runMessageBox(parent, QMessageBox::Warning, message, QMessageBox::Ok);
}

bool reportingErrors(QWidget* parent, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (...) {
        showError(parent, toText(describeException()));
    }
    return false;
}

QString fileFilter(const QString& title, const QStringList& extensions) {
    return title + " (*." + extensions.join(" *.") + u')';
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runFileDialog(dialog);
}

QString askFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    return runFileDialog(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& stem, const QStringList& filters) {
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useExtensionOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    useExtensionOf(filters[0]);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useExtensionOf);
    return runFileDialog(dialog, stem + u'.' + dialog.defaultSuffix());
}

bool confirmReplacing(QWidget* parent, const QString& path) {
    return !QFileInfo::exists(path) ||
           askWarily(parent, phrase(Text::tr("This also replaces %1. Go on?"), path),
                     {Text::tr("&Replace"), Text::tr("Cancel")}) == 0;
}

bool offerToSave(QWidget* parent, const QString& question, const std::function<bool()>& save) {
    const int answer = runMessageBox(parent, QMessageBox::Question, question,
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

int ask(QWidget* parent, const QString& question, const QStringList& answers) {
    return runQuestion(parent, question, answers, 0);
}

int askWarily(QWidget* parent, const QString& question, const QStringList& answers) {
    return runQuestion(parent, question, answers, answers.size() - 1);
}

QDialogButtonBox* dialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

} // namespace mortar::ui

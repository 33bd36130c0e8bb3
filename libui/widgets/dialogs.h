#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QStringList>

#include <functional>

namespace mortar::ui {

void showError(QWidget* parent, const QString& message);

/// Runs `action`, and shows the message of anything that it throws. Returns whether it ran to its end.
bool reportingErrors(QWidget* parent, const std::function<void()>& action);

QString fileFilter(const QString& title, const QStringList& extensions);

// These start in the folder that was used last, and return an empty path if cancelled.
// A filter is written "Title (*.extension)".
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QString askFolder(QWidget* parent, const QString& title);
/// A name typed without an extension gets that of the chosen filter. A stem may bring its own folder.
QString askSavePath(QWidget* parent, const QString& title, const QString& stem, const QStringList& filters);

/// True at once if there is no such file.
bool confirmReplacing(QWidget* parent, const QString& path);

/// Asks whether to save first, and returns whether it is all right to go on.
bool offerToSave(QWidget* parent, const QString& question, const std::function<bool()>& save);

/// Returns the place of the answer that was chosen. The first is the default, and Esc picks the last.
int ask(QWidget* parent, const QString& question, const QStringList& answers);
/// The same where only the last answer loses nothing, so that Enter picks it too.
int askWarily(QWidget* parent, const QString& question, const QStringList& answers);

/// They accept and reject the dialog.
QDialogButtonBox* dialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons);

} // namespace mortar::ui

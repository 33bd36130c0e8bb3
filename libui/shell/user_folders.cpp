#include "libui/shell/user_folders.h"

#include <QCoreApplication>
#include <QSettings>
#include <QStandardPaths>

namespace mortar::ui {
namespace {

QString ownHome() {
    return qEnvironmentVariable("MORTAR_HOME");
}

} // namespace

void useUserFolders() {
    QCoreApplication::setOrganizationName("Mortar");
    QCoreApplication::setApplicationName("Mortar");
    if (ownHome().isEmpty())
        return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, ownHome());
}

QString dataFolder() {
    return ownHome().isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                               : ownHome();
}

} // namespace mortar::ui

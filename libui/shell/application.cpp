#include "libui/shell/application.h"

#include "libui/shell/language.h"
#include "libui/shell/main_window.h"
#include "libui/shell/preferences.h"

#include <QApplication>

#include <cstdio>

namespace mortar::ui {
namespace {

/// Without one, QApplication would abort with a message about plugins.
bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

int runWindow(int argc, char** argv) {
    if (!hasDisplay()) {
        std::fputs(qPrintable(Text::tr("mortar: there is no display for the window. See mortar --help for "
                                       "the commands that need none.\n")),
                   stderr);
        return 1;
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Mortar");
    QApplication::setApplicationName("Mortar");
    QApplication::setApplicationVersion(MORTAR_VERSION);
    QApplication::setDesktopFileName("app.mortar.Mortar");
    applyPreferences();

    MainWindow window;
    window.show();
    window.begin(QApplication::arguments().value(1));
    return QApplication::exec();
}

} // namespace mortar::ui

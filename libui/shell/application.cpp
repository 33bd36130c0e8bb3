#include "libui/shell/application.h"

#include "libui/shell/language.h"
#include "libui/shell/main_window.h"
#include "libui/shell/user_folders.h"
#include "libui/theme/theme.h"
#include "libui/widgets/dialogs.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>
#include <QStyleHints>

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

const char* const languageKey = "view/language";
const char* const themeKey = "view/theme";

void applyChosenTheme() {
    const QString theme = QSettings().value(themeKey).toString();
    applyTheme(theme == "light" ? Theme::Light : theme == "dark" ? Theme::Dark : Theme::System);
}

/// The first entry leaves the choice to the system.
void addChoices(QMenu* menu, const char* key, QStringList values, QStringList titles,
                const std::function<void()>& chosen) {
    values.prepend({});
    titles.prepend(Text::tr("As the &System"));
    auto* group = new QActionGroup(menu);
    for (qsizetype index = 0; index < values.size(); ++index) {
        QAction* action = menu->addAction(titles[index], menu, [key, value = values[index], chosen] {
            QSettings().setValue(key, value);
            chosen();
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(index == 0 || values[index] == QSettings().value(key).toString());
    }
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
    useUserFolders();
    QApplication::setApplicationVersion(MORTAR_VERSION);
    QApplication::setDesktopFileName("app.mortar.Mortar");
    applyPreferences();

    MainWindow window;
    window.show();
    window.begin(QApplication::arguments().value(1));
    return QApplication::exec();
}

void applyPreferences() {
    installTranslations(QSettings().value(languageKey).toString());
    applyChosenTheme();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, applyChosenTheme);
#endif
}

void addPreferenceMenus(QMenu* menu, QWidget* window) {
    addChoices(menu->addMenu(Text::tr("T&heme")), themeKey, {"light", "dark"},
               {Text::tr("&Light"), Text::tr("&Dark")}, applyChosenTheme);
    addChoices(
        menu->addMenu(Text::tr("L&anguage")), languageKey, languages(), {"&English", "&Deutsch"}, [window] {
            ask(window, Text::tr("The language changes when Mortar is started again."), {Text::tr("OK")});
        });
}

} // namespace mortar::ui

#include "libui/shell/preferences.h"

#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/dialogs.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>
#include <QStyleHints>

namespace mortar::ui {
namespace {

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

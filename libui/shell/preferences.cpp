#include "libui/shell/preferences.h"

#include "libui/shell/dialogs.h"
#include "libui/shell/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>
#include <QStyle>

namespace mortar::ui {
namespace {

const char* const languageKey = "view/language";
const char* const themeKey = "view/theme";

QPalette paletteOfTheme(bool dark) {
    const QColor panel = dark ? QColor(0x30, 0x32, 0x3a) : QColor(0xef, 0xef, 0xef);
    QPalette palette(dark ? panel.lighter(118) : panel, panel);
    palette.setColor(QPalette::Base, dark ? panel.darker(135) : Qt::white);
    palette.setColor(QPalette::AlternateBase, dark ? panel.darker(112) : panel.lighter(103));
    palette.setColor(QPalette::Highlight, QColor(0x30, 0x7f, 0xc6));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, Qt::gray);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, dark ? QColor(0xe8, 0xe9, 0xee) : Qt::black);
        palette.setColor(QPalette::Disabled, role,
                         dark ? QColor(0x7c, 0x7f, 0x8a) : QColor(0xa8, 0xa8, 0xa8));
    }
    return palette;
}

void applyTheme() {
    const QString theme = QSettings().value(themeKey).toString();
    if (theme != "light" && theme != "dark") {
        QApplication::setPalette(QPalette());
        return;
    }
    // Other styles may pay a palette no heed.
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOfTheme(theme == "dark"));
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
    applyTheme();
}

void addPreferenceMenus(QMenu* menu, QWidget* window) {
    addChoices(menu->addMenu(Text::tr("T&heme")), themeKey, {"light", "dark"},
               {Text::tr("&Light"), Text::tr("&Dark")}, applyTheme);
    addChoices(
        menu->addMenu(Text::tr("L&anguage")), languageKey, languages(), {"&English", "&Deutsch"}, [window] {
            ask(window, Text::tr("The language changes when Mortar is started again."), {Text::tr("OK")});
        });
}

} // namespace mortar::ui

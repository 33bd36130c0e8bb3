#include "libui/theme/theme.h"

#include "libui/theme/flat_style.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace mortar::ui {
namespace {

QPalette paletteOf(bool isDark) {
    const auto either = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    QPalette palette(either(0xe3e1dc, 0x343948), either(0xf6f5f2, 0x232733));
    palette.setColor(QPalette::Base, either(0xffffff, 0x191c25));
    palette.setColor(QPalette::AlternateBase, either(0xf6f5f2, 0x1f222d));
    palette.setColor(barRole, either(0xeae8e3, 0x1b1e28));
    palette.setColor(lineRole, either(0xcfccc4, 0x3a4051));
    palette.setColor(accentRole, 0xffb340);
    palette.setColor(QPalette::HighlightedText, 0x1d1608);
    palette.setColor(accentInkRole, either(0x94530a, 0xffbf5e));
    palette.setColor(mutedInkRole, either(0x666872, 0x9ba2b5));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, either(0x202229, 0xe7e9f0));
        palette.setColor(QPalette::Disabled, role, either(0xa3a29e, 0x676d80));
    }
    palette.setColor(QPalette::Disabled, accentRole, palette.color(lineRole));
    return palette;
}

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    // An older Qt tells only by the palette that it starts with.
    static const bool isDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    return isDark;
#endif
}

} // namespace

void applyTheme(Theme theme) {
    const bool isDark = systemIsDark() ? theme != Theme::Light : theme == Theme::Dark;
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(isDark));
    QToolTip::setPalette(paletteOf(isDark));
}

} // namespace mortar::ui

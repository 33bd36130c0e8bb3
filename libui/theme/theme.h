#pragma once

#include <QIcon>
#include <QPalette>

namespace mortar::ui {

/// Every gap in the window is one of these, in pixels.
namespace spacing {
inline constexpr int tight = 2;
inline constexpr int small = 4;
inline constexpr int normal = 8;
inline constexpr int wide = 16;
inline constexpr int page = 32;
} // namespace spacing

enum class Theme : std::uint8_t { System, Light, Dark };

/// Gives the application Mortar's style, in that theme's colours.
void applyTheme(Theme theme);

// The palette's roles, by what they are used for.
inline constexpr QPalette::ColorRole accentRole = QPalette::Highlight;
/// The accent, dark enough or light enough for letters.
inline constexpr QPalette::ColorRole accentInkRole = QPalette::Link;
inline constexpr QPalette::ColorRole mutedInkRole = QPalette::PlaceholderText;
inline constexpr QPalette::ColorRole lineRole = QPalette::Mid;
/// Behind the menus, the tool bars and the tabs of the side panel.
inline constexpr QPalette::ColorRole barRole = QPalette::Dark;

/// One of resources/icons, drawn in the theme's text colour at the moment it is shown.
QIcon themedIcon(const QString& name, QPalette::ColorRole role = QPalette::WindowText);

/// It keeps its colours when its row is chosen.
QIcon pictureIcon(const QPixmap& picture);

} // namespace mortar::ui

#pragma once

#include <QIcon>
#include <QPalette>

namespace mortar::ui {

/// One of resources/icons, drawn in the theme's text colour at the moment it is shown.
QIcon themedIcon(const QString& name, QPalette::ColorRole role = QPalette::WindowText);

/// It keeps its colours when its row is chosen.
QIcon pictureIcon(const QPixmap& picture);

} // namespace mortar::ui

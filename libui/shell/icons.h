#pragma once

#include <QIcon>

namespace mortar::ui {

/// One of resources/icons, drawn in the theme's text colour at the moment it is shown.
QIcon themedIcon(const QString& name);

} // namespace mortar::ui

#pragma once

#include "libui/theme/theme.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTabWidget>

#include <variant>

namespace mortar::ui {

struct Stretch {};

/// A part that takes the spare room, in proportion to its factor.
struct Grow {
    std::variant<QWidget*, QLayout*> part;
    int factor = 1;
};
using LayoutPart = std::variant<QWidget*, QLayout*, Grow, Stretch>;

QBoxLayout* row(std::initializer_list<LayoutPart> parts);

QBoxLayout* column(std::initializer_list<LayoutPart> parts);

inline constexpr QMargins panelMargins = QMargins() + spacing::normal;
/// For a page under the tabs within a panel, which has the margins already.
inline constexpr QMargins belowTabs(0, spacing::small, 0, 0);
void setPanelLayout(QWidget* panel, QLayout* layout, QMargins margins = panelMargins);
QWidget* panelOf(QLayout* layout, QMargins margins = panelMargins);
/// With no margins and no gaps.
QWidget* packed(QLayout* layout);

QScrollArea* scrolling(QWidget* content);

/// Pages under a row of tabs, each with its icon over its title.
QTabWidget* sidePanel();

} // namespace mortar::ui

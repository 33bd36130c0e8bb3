#pragma once

#include <QBoxLayout>
#include <QScrollArea>

#include <variant>

namespace mortar::ui {

struct Stretch {};

using LayoutPart = std::variant<QWidget*, QLayout*, Stretch>;

QBoxLayout* row(std::initializer_list<LayoutPart> parts);

QBoxLayout* column(std::initializer_list<LayoutPart> parts);

/// Sets the layout with the margins that all panels share.
void setPanelLayout(QWidget* panel, QLayout* layout);

QWidget* panelOf(QLayout* layout);

/// With no margins and no gaps.
QWidget* packed(QLayout* layout);

QScrollArea* scrolling(QWidget* content);

} // namespace mortar::ui

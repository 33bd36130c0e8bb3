#include "libui/widgets/panels.h"

#include "libui/theme/theme.h"

namespace mortar::ui {

namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutPart> parts) {
    auto* box = new QBoxLayout(direction);
    for (const LayoutPart& part : parts) {
        if (QWidget* const* widget = std::get_if<QWidget*>(&part))
            box->addWidget(*widget);
        else if (QLayout* const* layout = std::get_if<QLayout*>(&part))
            box->addLayout(*layout);
        else
            box->addStretch();
    }
    return box;
}

} // namespace

QBoxLayout* row(std::initializer_list<LayoutPart> parts) {
    return boxOf(QBoxLayout::LeftToRight, parts);
}

QBoxLayout* column(std::initializer_list<LayoutPart> parts) {
    return boxOf(QBoxLayout::TopToBottom, parts);
}

void setPanelLayout(QWidget* panel, QLayout* layout) {
    layout->setContentsMargins(QMargins() + spacing::normal);
    layout->setSpacing(spacing::small);
    panel->setLayout(layout);
}

QWidget* panelOf(QLayout* layout) {
    auto* panel = new QWidget;
    setPanelLayout(panel, layout);
    return panel;
}

QWidget* packed(QLayout* layout) {
    QWidget* whole = panelOf(layout);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return whole;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

} // namespace mortar::ui

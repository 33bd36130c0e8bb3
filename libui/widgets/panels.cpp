#include "libui/widgets/panels.h"

#include "libui/shell/language.h"

#include <QStyleOptionTab>
#include <QStylePainter>
#include <QTabBar>

namespace mortar::ui {

namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutPart> parts) {
    auto* box = new QBoxLayout(direction);
    const auto add = [box](const auto& part, int factor) {
        if (QWidget* const* widget = std::get_if<QWidget*>(&part))
            box->addWidget(*widget, factor);
        else if (QLayout* const* layout = std::get_if<QLayout*>(&part))
            box->addLayout(*layout, factor);
        else
            box->addStretch();
    };
    for (const LayoutPart& part : parts)
        if (const Grow* growing = std::get_if<Grow>(&part))
            add(growing->part, growing->factor);
        else
            add(part, 0);
    return box;
}

constexpr int iconSide = 18;

class IconTabBar : public QTabBar {
protected:
    QSize tabSizeHint(int index) const override {
        const QFontMetrics letters(titleFont());
        return {letters.horizontalAdvance(tabText(index)) + spacing::normal,
                iconSide + letters.height() + spacing::normal + spacing::small};
    }
    QSize minimumTabSizeHint(int index) const override {
        return tabSizeHint(index) - QSize(spacing::small, 0);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        painter.fillRect(rect(), palette().color(barRole));
        painter.setFont(titleFont());
        for (int index = 0; index < count(); ++index) {
            if (!isTabVisible(index))
                continue;
            QStyleOptionTab tab;
            initStyleOption(&tab, index);
            const bool isCurrent = index == currentIndex();
            painter.drawControl(QStyle::CE_TabBarTabShape, tab);
            painter.setOpacity(isCurrent ? 1 : 0.68);
            tab.icon.paint(
                &painter, {tab.rect.center().x() - iconSide / 2 + 1, spacing::small + 1, iconSide, iconSide});
            painter.drawText(tab.rect.adjusted(0, 0, 0, -spacing::small), Qt::AlignHCenter | Qt::AlignBottom,
                             tab.text);
            if (QStyleOptionFocusRect focus; isCurrent && hasFocus()) {
                focus.initFrom(this);
                focus.rect = tab.rect;
                painter.drawPrimitive(QStyle::PE_FrameFocusRect, focus);
            }
        }
    }

private:
    QFont titleFont() const {
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.88);
        return small;
    }
};

class SidePanel : public QTabWidget {
public:
    SidePanel() {
        setTabBar(new IconTabBar);
        setDocumentMode(true);
        setUsesScrollButtons(false);
        tabBar()->setExpanding(true);
        tabBar()->setAccessibleName(Text::tr("Panels"));
    }
};

} // namespace

QBoxLayout* row(std::initializer_list<LayoutPart> parts) {
    return boxOf(QBoxLayout::LeftToRight, parts);
}

QBoxLayout* column(std::initializer_list<LayoutPart> parts) {
    return boxOf(QBoxLayout::TopToBottom, parts);
}

void setPanelLayout(QWidget* panel, QLayout* layout, QMargins margins) {
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing::small);
    panel->setLayout(layout);
}

QWidget* panelOf(QLayout* layout, QMargins margins) {
    auto* panel = new QWidget;
    setPanelLayout(panel, layout, margins);
    return panel;
}

QWidget* packed(QLayout* layout) {
    QWidget* whole = panelOf(layout, {});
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

QTabWidget* sidePanel() {
    return new SidePanel;
}

} // namespace mortar::ui

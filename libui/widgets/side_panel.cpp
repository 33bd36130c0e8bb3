#include "libui/widgets/side_panel.h"

#include "libui/theme/theme.h"

#include <QStyleOptionTab>
#include <QStylePainter>
#include <QTabBar>

namespace mortar::ui {
namespace {

constexpr int iconSide = 18;

class IconTabBar : public QTabBar {
protected:
    QSize tabSizeHint(int index) const override {
        const QFontMetrics letters(titleFont());
        return {letters.horizontalAdvance(tabText(index)) + spacing::normal,
                iconSide + letters.height() + spacing::normal + spacing::small};
    }
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }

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

} // namespace

SidePanel::SidePanel() {
    setTabBar(new IconTabBar);
    setDocumentMode(true);
    setUsesScrollButtons(false);
    tabBar()->setExpanding(true);
    tabBar()->setAccessibleName(tr("Panels"));
}

} // namespace mortar::ui

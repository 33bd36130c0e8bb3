#include "libui/theme/flat_style.h"

#include "libcore/io/draw/colours.h"
#include "libui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QToolButton>

namespace mortar::ui {
namespace {

const char* const primaryProperty = "primary";
constexpr double cornerRadius = 4;

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return option.state.testFlag(QStyle::State_Enabled) &&
           ((widget != nullptr && widget->property(primaryProperty).toBool()) ||
            (button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton)));
}

bool isHovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

QColor inkOf(const QStyleOption& option, int alpha = 255) {
    return colours::faded(option.palette.color(QPalette::WindowText), alpha);
}

QColor accentOf(const QStyleOption& option, int alpha = 255) {
    return colours::faded(option.palette.color(accentRole), alpha);
}

void drawBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge = Qt::transparent,
             double radius = cornerRadius) {
    const double inset = edge.alpha() > 0 ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, QPointF centre, const QPolygonF& line, const QColor& colour,
                double width = 1.4) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line.translated(centre));
    painter.restore();
}

/// `way` is 1 for down, and -1 for up.
void drawChevron(QPainter& painter, const QRectF& box, double way, const QColor& colour) {
    drawStroke(painter, box.center(), {{-3, -1.5 * way}, {0, 1.5 * way}, {3, -1.5 * way}}, colour);
}

QColor edgeOf(const QStyleOption& option) {
    return option.palette.color(option.state.testFlag(QStyle::State_HasFocus) ? accentInkRole : lineRole);
}

void drawField(QPainter& painter, const QStyleOption& option) {
    drawBox(painter, option.rect, option.palette.color(QPalette::Base), edgeOf(option));
}

void drawButton(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const bool isFlat = option.state.testFlag(QStyle::State_AutoRaise);
    if (isPrimary(option, widget))
        drawBox(painter, option.rect, accentOf(option));
    else if (option.state.testFlag(QStyle::State_On))
        drawBox(painter, option.rect, accentOf(option, 70));
    else if (!isFlat)
        drawBox(painter, option.rect,
                colours::faded(option.palette.color(QPalette::Button),
                               option.state.testFlag(QStyle::State_Enabled) ? 255 : 110));
    if (const bool isPressed = option.state.testFlag(QStyle::State_Sunken); isPressed || isHovered(option))
        drawBox(painter, option.rect, inkOf(option, isPressed ? 45 : 22));
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    QRectF box(0, 0, 14, 14);
    box.moveCenter(QRectF(option.rect).center());
    if (!option.state.testFlag(QStyle::State_On)) {
        drawBox(painter, box, option.palette.color(QPalette::Base), inkOf(option, 110), 3);
        return;
    }
    drawBox(painter, box, accentOf(option), Qt::transparent, 3);
    drawStroke(painter, box.center(), {{-3.5, 0}, {-1, 2.7}, {3.5, -2.7}},
               option.palette.color(QPalette::HighlightedText), 1.8);
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0), accentOf(option));
    else if (isHovered(option))
        painter.fillRect(option.rect, inkOf(option, 16));
}

void drawSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
    QRectF track(option.rect.left() + 2, handle.center().y() - 2, option.rect.width() - 4, 4);
    drawBox(painter, track, option.palette.color(lineRole), Qt::transparent, 2);
    track.setRight(handle.center().x());
    drawBox(painter, track, accentOf(option), Qt::transparent, 2);
    QRectF knob(0, 0, 12, 12);
    knob.moveCenter(handle.center());
    drawBox(painter, knob,
            option.state.testFlag(QStyle::State_HasFocus) ? option.palette.color(accentInkRole)
                                                          : inkOf(option),
            Qt::transparent, 6);
}

/// A copy whose letters have another of its palette's colours.
template <typename Option>
Option inked(const QStyleOption* option, QPalette::ColorRole colour) {
    Option copy = *qstyleoption_cast<const Option*>(option);
    for (const QPalette::ColorRole role : {QPalette::ButtonText, QPalette::WindowText})
        copy.palette.setColor(role, option->palette.color(colour));
    return copy;
}

} // namespace

void markAsPrimary(QWidget* button) {
    button->setProperty(primaryProperty, true);
    if (auto* flat = qobject_cast<QToolButton*>(button))
        flat->setAutoRaise(false);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const QRect& box = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: drawButton(*painter, *option, widget); break;
    case PE_PanelLineEdit:
        // Within a spin box or a combo box, that has drawn the field.
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0)
            drawField(*painter, *option);
        break;
    case PE_Frame: drawBox(*painter, box, Qt::transparent, edgeOf(*option), 0); break;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange))
            drawBox(*painter, box, Qt::transparent,
                    option->palette.color(isPrimary(*option, widget) ? QPalette::HighlightedText
                                                                     : accentInkRole));
        break;
    case PE_PanelMenu:
        drawBox(*painter, box, option->palette.color(QPalette::Window), option->palette.color(lineRole), 0);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: drawCheckBox(*painter, *option); break;
    case PE_IndicatorArrowDown: drawChevron(*painter, box, 1, inkOf(*option, 170)); break;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(option->state.testFlag(State_Horizontal)
                              ? QRect(box.center().x(), box.y() + 6, 1, box.height() - 12)
                              : QRect(box.x() + 4, box.center().y(), box.width() - 8, 1),
                          option->palette.color(lineRole));
        break;
    case PE_FrameTabBarBase:
        painter->fillRect(box.x(), box.bottom(), box.width(), 1, option->palette.color(lineRole));
        break;
    case PE_PanelStatusBar:
        painter->fillRect(box, option->palette.color(barRole));
        break;
        // The item draws its own selection.
    case PE_PanelItemViewRow:
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect& box = option->rect;
    const auto drawAs = [&](const QStyleOption& changed) {
        QProxyStyle::drawControl(element, &changed, painter, widget);
    };
    const bool isSelected = option->state.testFlag(State_Selected);
    switch (element) {
    case CE_ToolBar:
    case CE_MenuBarEmptyArea: painter->fillRect(box, option->palette.color(barRole)); break;
    case CE_MenuBarItem:
        painter->fillRect(box, option->palette.color(barRole));
        drawBox(*painter, box, inkOf(*option, isSelected ? 30 : 0));
        QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
        break;
    case CE_TabBarTabShape: drawTab(*painter, *option); break;
    case CE_TabBarTabLabel:
        drawAs(inked<QStyleOptionTab>(option, isSelected ? QPalette::WindowText : mutedInkRole));
        break;
    case CE_PushButtonLabel:
        drawAs(inked<QStyleOptionButton>(option, isPrimary(*option, widget) ? QPalette::HighlightedText
                                                                            : QPalette::ButtonText));
        break;
    case CE_ToolButtonLabel:
        drawAs(inked<QStyleOptionToolButton>(option, isPrimary(*option, widget) ? QPalette::HighlightedText
                                                                                : QPalette::ButtonText));
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea: painter->fillRect(box, option->palette.color(QPalette::Window)); break;
    case CE_HeaderLabel: drawAs(inked<QStyleOptionHeader>(option, mutedInkRole)); break;
    case CE_Splitter:
        painter->fillRect(box, option->palette.color(isHovered(*option) ? accentRole : lineRole));
        break;
    case CE_ItemViewItem: {
        // A tint leaves the pictures and the coloured words of a chosen row as they are.
        QStyleOptionViewItem item = *qstyleoption_cast<const QStyleOptionViewItem*>(option);
        item.palette.setColor(QPalette::HighlightedText, option->palette.color(QPalette::Text));
        item.palette.setColor(accentRole, accentOf(*option, 70));
        drawAs(item);
        break;
    }
    default: drawAs(*option);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto partAt = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const auto inkFor = [option](SubControl part) {
        return inkOf(*option, isHovered(*option) && option->activeSubControls == part ? 255 : 150);
    };
    switch (control) {
    case CC_ComboBox:
        drawField(*painter, *option);
        drawChevron(*painter, partAt(SC_ComboBoxArrow), 1, inkFor(SC_ComboBoxArrow));
        break;
    case CC_SpinBox:
        drawField(*painter, *option);
        drawChevron(*painter, partAt(SC_SpinBoxUp).translated(0, 1), -1, inkFor(SC_SpinBoxUp));
        drawChevron(*painter, partAt(SC_SpinBoxDown).translated(0, -1), 1, inkFor(SC_SpinBoxDown));
        break;
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.color(QPalette::Window));
        drawBox(*painter, partAt(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                inkOf(*option, isHovered(*option) ? 130 : 70), Qt::transparent, 3);
        break;
    case CC_Slider: drawSlider(*painter, *option, partAt(SC_SliderHandle)); break;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SplitterWidth: return 1;
    case PM_ScrollBarExtent: return 10;
    case PM_ToolBarItemSpacing:
    case PM_ToolBarItemMargin: return spacing::tight;
    case PM_ToolBarFrameWidth: return 0;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_ToolBarSeparatorExtent: return spacing::normal;
    case PM_TabBarTabHSpace:
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin: return spacing::wide;
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int controlHeight =
        option != nullptr ? option->fontMetrics.height() + spacing::normal + spacing::tight : 0;
    switch (type) {
    case CT_ToolButton: return size.expandedTo({contents.width() + spacing::normal, controlHeight});
    case CT_PushButton: return {size.width() + spacing::normal, std::max(size.height(), controlHeight)};
    case CT_ComboBox:
    case CT_SpinBox: return (size + QSize(spacing::small, 0)).expandedTo({0, controlHeight});
    case CT_ItemViewItem: return size + QSize(0, spacing::small);
    default: return size;
    }
}

} // namespace mortar::ui

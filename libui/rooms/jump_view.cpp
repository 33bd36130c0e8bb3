#include "libui/rooms/jump_view.h"

#include "libcore/io/draw/colours.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace mortar::ui {

JumpView::JumpView(RoomsEditor& editor) : editor_(editor) {
    describe(this, "jumpView",
             tr("Drag the handles to the highest ledge and the widest gap that a jump clears."));
    setFixedHeight(11 * fontMetrics().height());
    repaintOn(this, editor, &RoomsEditor::changed);
}

QTransform JumpView::transform() const {
    // There is room to drag each handle a few tiles further.
    constexpr int spare = 4;
    const Gait gait = editor_.chosenGait();
    const int left = gait.size.width + 3;
    const double side =
        std::min(width() / static_cast<double>(left + gait.jumpLength + spare),
                 height() / static_cast<double>(std::max(gait.jumpHeight + spare, gait.size.height + 2) + 1));
    return QTransform::fromTranslate(left * side, height() - 1.5 * side).scale(side, -side);
}

QPointF JumpView::placeOf(Handle handle, int tiles) const {
    return transform().map(handle == Handle::Length ? QPointF(tiles, 0)
                                                    : QPointF(shownGait().jumpLength / 2.0, tiles));
}

void JumpView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours::ground);
    const Gait gait = shownGait();
    const QTransform toPixels = transform();
    const QRect tiles = toPixels.inverted().mapRect(QRectF(rect())).toAlignedRect();
    forEachPoint({tiles.x(), tiles.y(), tiles.width(), tiles.height()}, [&](Point tile) {
        const bool isFloor = tile.y < 0 && (tile.x < 0 || tile.x >= gait.jumpLength);
        const bool isLedge = isSideOn() && tile.x < -gait.size.width - 1 && tile.y < gait.jumpHeight;
        painter.fillRect(toPixels.mapRect(QRectF(tile.x, tile.y, 1, 1)).adjusted(0, 0, -1, -1),
                         isFloor || isLedge ? colours::filler : colours::faded(colours::bricks, 130));
    });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::good);
    painter.drawRoundedRect(toPixels.mapRect(QRectF(-gait.size.width, 0, gait.size.width, gait.size.height)),
                            4, 4);

    // A quadratic curve rises half as high as its control point.
    QPainterPath arc({-0.5, 0});
    arc.quadTo(gait.jumpLength / 2.0, isSideOn() ? 2 * gait.jumpHeight : 2, gait.jumpLength + 0.5, 0);
    painter.strokePath(toPixels.map(arc), QPen(colours::path, 2));
    if (isSideOn()) {
        painter.setPen(QPen(colours::faded(colours::text, 120), 1, Qt::DashLine));
        painter.drawLine(toPixels.map(QPointF(-gait.size.width - 1, gait.jumpHeight)),
                         placeOf(Handle::Height, gait.jumpHeight));
        drawHandle(painter, Handle::Height, phrase(tr("%1 high"), gait.jumpHeight));
    }
    drawHandle(painter, Handle::Length, phrase(tr("%1 far"), gait.jumpLength));
}

void JumpView::drawHandle(QPainter& painter, Handle handle, const QString& label) const {
    const QPointF middle =
        placeOf(handle, handle == Handle::Height ? shownGait().jumpHeight : shownGait().jumpLength);
    painter.setPen(QPen(colours::text, 2));
    painter.setBrush(colours::path);
    painter.drawEllipse(middle, 6, 6);
    painter.drawText(middle + QPointF(12, -8), label);
}

void JumpView::mousePressEvent(QMouseEvent* event) {
    constexpr double reach = 16;
    const Gait gait = editor_.chosenGait();
    if (QLineF(event->position(), placeOf(Handle::Length, gait.jumpLength)).length() < reach)
        drag_ = {Handle::Length, gait};
    else if (isSideOn() &&
             QLineF(event->position(), placeOf(Handle::Height, gait.jumpHeight)).length() < reach)
        drag_ = {Handle::Height, gait};
}

void JumpView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_)
        return;
    const QPoint tile = transform().inverted().map(event->position()).toPoint();
    if (drag_->first == Handle::Height)
        drag_->second.jumpHeight = std::clamp(tile.y(), 0, limits::jumpHeight);
    else
        drag_->second.jumpLength = std::clamp(tile.x(), 0, limits::jumpLength);
    update();
}

void JumpView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto drag = std::exchange(drag_, std::nullopt))
        editor_.edit(tr("Change the jump"), [&](Recipe& recipe) { editor_.setGait(recipe, drag->second); });
    update();
}

} // namespace mortar::ui

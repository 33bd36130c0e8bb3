#include "libui/widgets/zoom_view.h"

#include "libcore/base/positions.h"
#include "libui/widgets/controls.h"

#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace mortar::ui {

ZoomView::ZoomView(std::vector<double> levels) : levels_(std::move(levels)) {
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setMouseTracking(true);
    // Dropped files are for the main window.
    setAcceptDrops(false);
    connect(this, &ZoomView::zoomChanged, this, &ZoomView::sightChanged);
}

void ZoomView::setContent(const QRectF& content) {
    const double margin = 4 * std::max(content.width(), content.height()) + 500;
    setSceneRect(content.adjusted(-margin, -margin, margin, margin));
}

void ZoomView::setZoom(double zoom) {
    fitted_.reset();
    setTransform(QTransform::fromScale(zoom, zoom));
    emit zoomChanged();
}

void ZoomView::fit(const QRectF& area, int margin) {
    margin_ = margin;
    const QSize room = viewport()->size().shrunkBy(QMargins() + margin);
    const double exact = std::clamp(std::min(room.width() / area.width(), room.height() / area.height()),
                                    levels_.front(), levels_.back());
    setZoom(snaps_ ? *(std::ranges::upper_bound(levels_, exact) - 1) : exact);
    centerOn(area.center());
    fitted_ = area;
}

void ZoomView::lookAt(QPointF place) {
    fitted_.reset();
    centerOn(place);
}

void ZoomView::scrollContentsBy(int across, int down) {
    QGraphicsView::scrollContentsBy(across, down);
    emit sightChanged();
}

void ZoomView::zoomBy(int steps, QPoint anchor) {
    // From between two levels, the first step goes to the next one that way.
    const auto from = steps > 0 ? std::ranges::upper_bound(levels_, zoom()) - levels_.begin() - 1
                                : std::ranges::lower_bound(levels_, zoom()) - levels_.begin();
    const QPointF held = mapToScene(anchor);
    setZoom(levels_[std::clamp<std::ptrdiff_t>(from + steps, 0, std::ssize(levels_) - 1)]);
    panBy(anchor - mapFromScene(held));
}

void ZoomView::panBy(QPoint distance) {
    fitted_.reset();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - distance.y());
}

void ZoomView::startPanning(QPoint from) {
    panFrom_ = from;
    viewport()->setCursor(Qt::ClosedHandCursor);
}

std::optional<Side> ZoomView::arrowOf(const QKeyEvent& event) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const int index = positionOf(arrows, event.key());
    return index != none ? std::optional(allSides[index]) : std::nullopt;
}

Point ZoomView::cellUnder(QPointF place) const {
    const QPointF inScene = viewportTransform().inverted().map(place);
    return {static_cast<int>(std::floor(inScene.x())), static_cast<int>(std::floor(inScene.y()))};
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    wheelTravel_ += event->angleDelta().y();
    if (const int steps = wheelTravel_ / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoomBy(steps, event->position().toPoint());
    wheelTravel_ %= QWheelEvent::DefaultDeltasPerStep;
}

void ZoomView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton || spaceHeld_)
        startPanning(event->pos());
}

void ZoomView::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_ && *panFrom_ != event->pos())
        panBy(event->pos() - *std::exchange(panFrom_, event->pos()));
}

void ZoomView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    panFrom_.reset();
    viewport()->unsetCursor();
}

void ZoomView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        spaceHeld_ = true;
    else
        QGraphicsView::keyPressEvent(event);
}

void ZoomView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        spaceHeld_ = false;
}

void ZoomView::focusOutEvent(QFocusEvent* event) {
    spaceHeld_ = false;
    QGraphicsView::focusOutEvent(event);
}

void ZoomView::enterEvent(QEnterEvent* /*event*/) {
    if (QWidget* focused = QApplication::focusWidget(); focused != nullptr && focused != this &&
                                                        focused->window() == window() &&
                                                        !focused->inherits("QLineEdit")) {
        panel_ = focused;
        focused->installEventFilter(this);
    }
}

void ZoomView::leaveEvent(QEvent* /*event*/) {
    if (const QPointer<QWidget> panel = std::exchange(panel_, nullptr))
        panel->removeEventFilter(this);
}

bool ZoomView::eventFilter(QObject* watched, QEvent* event) {
    if (watched != panel_ || event->type() != QEvent::KeyPress ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Space)
        return QGraphicsView::eventFilter(watched, event);
    setFocus();
    spaceHeld_ = true;
    return true;
}

void ZoomView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (const std::optional<QRectF> area = fitted_)
        fit(*area, margin_);
    emit sightChanged();
}

} // namespace mortar::ui

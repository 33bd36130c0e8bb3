#include "libui/pixel/room_preview.h"

#include "libcore/art/dressing.h"
#include "libcore/art/looks.h"
#include "libcore/art/sheet_tracing.h"
#include "libcore/image/line.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/model/map/animations.h"
#include "libcore/model/map/tile_drawing.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace mortar::ui {

RoomPreview::RoomPreview(Studio& studio) : studio_(studio) {
    describe(this, "roomPreview", tr("Click anything to find its tile on the sheet."));
    clock_.start();
    nextFrame_.setSingleShot(true);
    connect(&nextFrame_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&studio, &Studio::sheetChanged, this, [this] {
        map_.reset();
        update();
    });
}

void RoomPreview::setPainting(bool paints) {
    paints_ = paints;
    setCursor(paints ? Qt::CrossCursor : Qt::ArrowCursor);
}

LevelContents RoomPreview::room() const {
    return sampleRoomFor(box(), studio_.sheet().layout.tileSize);
}

void RoomPreview::paintEvent(QPaintEvent* /*event*/) {
    if (!map_) {
        const Look look = lookOfSheet(studio_.sheet());
        map_ = undressedMap(room(), look);
        dress(*map_, room(), look, Rect::of(map_->size));
    }
    // A pen must meet the frame that it paints.
    const std::int64_t time = paints_ ? 0 : clock_.elapsed();
    const Image picture = drawMap(*map_, Rect::of(map_->size), time);
    QPainter painter(this);
    painter.fillRect(rect(), colours::ground);
    drawCrisp(painter, box(), toQImage(picture, picture.pixels.bounds()));
    AnimationClock changes;
    changes.add(*map_, Rect::of(map_->size));
    if (!changes.isStill())
        nextFrame_.start(static_cast<int>(changes.nextChangeAfter(time) - time));
}

void RoomPreview::resizeEvent(QResizeEvent* /*event*/) {
    map_.reset();
}

Point RoomPreview::pixelUnder(const QMouseEvent& event) const {
    const QRect shown = crispPlaceIn(box(), {traced_.width(), traced_.height()});
    const QPointF place = (event.position() - shown.topLeft()) * traced_.width() / shown.width();
    return {qFloor(place.x()), qFloor(place.y())};
}

void RoomPreview::mousePressEvent(QMouseEvent* event) {
    traced_ = traceToSheet(studio_.sheet(), room());
    last_ = pixelUnder(*event);
    const std::optional<Point> pixel = traced_.valueOr(last_, std::nullopt);
    const std::optional<Point> tile = pixel ? studio_.tileAt(*pixel) : std::nullopt;
    if (!pixel || !tile) {
        emit studio_.said(
            tr("That is built-in art. To replace it, assign tiles of your own to its role under Roles."));
        return;
    }
    studio_.set(&StudioOptions::tiles, cellAt(*tile));
    emit found(*pixel);
    if (!paints_)
        return;
    studio_.confineTo(pixel);
    emit pressed({*pixel, event->button() == Qt::RightButton}, event->modifiers().testFlag(Qt::AltModifier));
}

void RoomPreview::mouseMoveEvent(QMouseEvent* event) {
    if (!paints_ || traced_.cells().empty())
        return;
    forEachOnLine(last_, pixelUnder(*event), [&](Point p) {
        const std::optional<Point> before = traced_.valueOr(last_, std::nullopt);
        const Point step = p - std::exchange(last_, p);
        if (const std::optional<Point> pixel = traced_.valueOr(p, std::nullopt); pixel && step != Point()) {
            const bool hasJumped =
                before != *pixel - step || studio_.tileAt(*pixel - step) != studio_.tileAt(*pixel);
            emit dragged({*pixel, event->buttons().testFlag(Qt::RightButton)}, hasJumped);
        }
    });
}

void RoomPreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    traced_ = {};
    emit released();
}

} // namespace mortar::ui

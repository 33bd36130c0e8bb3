#include "libui/pixel/canvas_view.h"

#include "libcore/base/error.h"
#include "libcore/draw/colours.h"
#include "libcore/draw/sketch.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/pixel/selection.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/language.h"

#include <QMouseEvent>

namespace mortar::ui {

std::vector<double> pixelZooms() {
    return {1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 1,  2,  3,  4, 5,
            6,        8,        10,       12,      16,      20,      24, 32, 48, 64};
}

CanvasView::CanvasView(Studio& studio) : ZoomView(pixelZooms()), studio_(studio) {
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setCursor(Qt::CrossCursor);
    snapToLevels();
    connect(&studio, &Studio::optionsChanged, this, &CanvasView::followSurface);
    connect(&studio, &Studio::previewChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &ZoomView::zoomChanged, this, &CanvasView::announcePlace);
    followSurface();
}

void CanvasView::setTool(std::unique_ptr<Tool> tool) {
    if (tool_)
        tool_->cancel();
    tool_ = std::move(tool);
    dragging_ = false;
    useTool([this] { tool_->hover(pointer_); });
}

void CanvasView::setPixelGrid(bool on) {
    pixelGrid_ = on;
    viewport()->update();
}

void CanvasView::setTileGrid(bool on) {
    tileGrid_ = on;
    viewport()->update();
}

Rect CanvasView::shownBox() const {
    const Surface surface = studio_.surface();
    const Rect& box = surface.box;
    return surface.wraps ? Rect{box.x - box.width, box.y - box.height, 3 * box.width, 3 * box.height} : box;
}

void CanvasView::fitAll() {
    fit(toRectF(shownBox()));
}

void CanvasView::followSurface() {
    if (std::exchange(shown_, shownBox()) != shownBox()) {
        setContent(toRectF(shown_));
        fitAll();
    }
    viewport()->update();
}

std::optional<Point> CanvasView::pointedPixel() const {
    return pointer_ ? studio_.surface().place(*pointer_) : std::nullopt;
}

void CanvasView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, colours::ground);
    const Surface surface = studio_.surface();
    const Rect repeats = surface.wraps ? Rect{-1, -1, 3, 3} : cellAt({});
    const auto shiftOf = [&surface](Point repeat) {
        return cellAt(repeat).scaled(surface.box.size()).origin();
    };
    forEachPoint(repeats, [&](Point repeat) {
        drawPixels(*painter, area, studio_.image(), surface.box, shiftOf(repeat), studio_.preview());
    });
    if (pixelGrid_ && zoom() >= 8)
        drawPixelGrid(*painter, area, shown_);
    if (tileGrid_ && !studio_.options().oneTile)
        drawTileGrid(*painter, area, studio_.sheet());
    if (tileGrid_ && surface.wraps)
        drawMarquee(*painter, surface.box, colours::path, Qt::SolidLine);
    if (const std::optional<Rect>& selection = studio_.options().selection)
        drawMarquee(*painter, *selection, Qt::white, Qt::DashLine);
}

void CanvasView::point(QPointF place) {
    const QPoint cell = cellUnder(place);
    pointer_ = Point{cell.x(), cell.y()};
    announcePlace();
}

void CanvasView::announcePlace() {
    QStringList parts;
    if (const std::optional<Point> pixel = pointedPixel())
        parts << phrase("%1, %2", pixel->x, pixel->y);
    parts << toText(studio_.image().pixels.size()) << phrase(tr("%1%"), qRound(100 * zoom()));
    emit placeChanged(parts.join("    "));
}

void CanvasView::useTool(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        emit studio_.said(toText(error.message()));
    }
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    ZoomView::mousePressEvent(event);
    if (isPanning() || dragging_)
        return;
    point(event->position());
    if (event->button() == Qt::RightButton) {
        makePicker(studio_)->press(*pointer_);
        return;
    }
    const Sheet& sheet = studio_.sheet();
    if (const std::optional<Point> tile = sheet.layout.tileAt(*pointer_, sheet.image.pixels.size());
        tile && !studio_.options().oneTile)
        studio_.set(&StudioOptions::tiles, cellAt(*tile));
    dragging_ = true;
    studio_.document().startStroke();
    useTool([this] { tool_->press(*pointer_); });
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    const std::optional<Point> before = pointer_;
    point(event->position());
    if (isPanning() || pointer_ == before)
        return;
    useTool([this] {
        dragging_ ? tool_->drag(*pointer_)
                  : tool_->hover(shown_.contains(*pointer_) ? pointer_ : std::nullopt);
    });
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    ZoomView::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && std::exchange(dragging_, false))
        useTool([this] { tool_->release(); });
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Side> arrow = arrowOf(*event);
    if (event->key() == Qt::Key_Escape) {
        dragging_ = false;
        tool_->cancel();
        studio_.set(&StudioOptions::selection, std::nullopt);
    } else if (arrow && studio_.options().selection) {
        studio_.document().startStroke();
        studio_.selection().moveBy(stepTowards(*arrow));
    } else {
        ZoomView::keyPressEvent(event);
    }
}

void CanvasView::leaveEvent(QEvent* /*event*/) {
    if (dragging_)
        return;
    pointer_.reset();
    tool_->hover(std::nullopt);
}

} // namespace mortar::ui

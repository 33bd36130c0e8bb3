#include "libui/pixel/canvas_view.h"

#include "libcore/art/sheet_edits.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/sketch.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/pixel/tools/selection.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"

#include <QMouseEvent>

namespace mortar::ui {

std::vector<double> pixelZooms() {
    return {1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 1,  2,  3,  4, 5,
            6,        8,        10,       12,      16,      20,      24, 32, 48, 64};
}

CanvasView::CanvasView(Studio& studio, Selection& selection)
    : ZoomView(pixelZooms()), studio_(studio), selection_(selection), picker_(makePicker(studio)) {
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setCursor(Qt::CrossCursor);
    snapToLevels();
    connect(&studio, &Studio::optionsChanged, this, &CanvasView::followOptions);
    connect(&studio, &Studio::tilesWanted, this, [this](const Rect& tiles) {
        const Rect box = boxOfTiles(studio_.sheet().layout, tiles.grown(1));
        if (shown_ == studio_.image().pixels.bounds())
            fit(toRectF(box));
    });
    repaintOn(viewport(), studio, &Studio::previewChanged);
    connect(this, &ZoomView::zoomChanged, this, &CanvasView::announcePlace);
    followOptions();
}

void CanvasView::setTool(std::unique_ptr<Tool> tool) {
    if (tool_)
        tool_->cancel();
    tool_ = std::move(tool);
    dragged_ = nullptr;
    followPointer();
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
    // Zooms are whole numbers, so a wider margin would often halve the picture.
    fit(toRectF(shownBox()), spacing::tight);
}

void CanvasView::followOptions() {
    if (std::exchange(shown_, shownBox()) != shownBox()) {
        setContent(toRectF(shown_));
        fitAll();
    }
    if (const std::optional<Marquee>& marquee = studio_.options().selection;
        std::exchange(outlined_, marquee) != marquee) {
        // More lines than this would slow each frame, and be too fine to tell apart.
        constexpr std::size_t mostLines = 4000;
        const std::vector<Rect> lines = !marquee ? std::vector<Rect>() : outlineOf(*marquee);
        outline_ = toLines(marquee && lines.size() > mostLines ? outlineOf({marquee->box}) : lines);
    }
    announcePlace();
    viewport()->update();
}

std::optional<Point> CanvasView::pointedPixel() const {
    return pointer_ ? studio_.surface().place(pointer_->at) : std::nullopt;
}

void CanvasView::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, colours::ground);
    const Surface surface = studio_.surface();
    const Rect repeats = surface.wraps ? Rect{-1, -1, 3, 3} : cellAt({});
    const auto shiftOf = [&surface](Point repeat) {
        return cellAt(repeat).scaled(surface.box.size()).origin();
    };
    forEachPoint(repeats, [&](Point repeat) {
        drawPixels(*painter, area, studio_.sheet(), surface.box, shiftOf(repeat), studio_.preview());
    });
    if (studio_.options().showsOnionSkin)
        drawOnionSkin(*painter);
    if (pixelGrid_ && zoom() >= 8)
        drawPixelGrid(*painter, area, shown_);
    drawMarks(*painter, area);
}

void CanvasView::drawOnionSkin(QPainter& painter) const {
    const Sheet& sheet = studio_.sheet();
    const Rect block = animatedBlockAt(sheet, studio_.options().tiles);
    const std::vector<SheetFrame> frames = framesOfBlock(sheet, block);
    const int current = frameHolding(frames, block, studio_.options().tiles.origin());
    if (frames.size() < 2 || current == none)
        return;
    const Point before = frames[(current + frames.size() - 1) % frames.size()].tile;
    painter.save();
    painter.setOpacity(0.35);
    painter.drawImage(
        toRectF(boxOfTiles(sheet.layout, Rect::at(frames[current].tile, block.size()))).topLeft(),
        imageOfTiles(sheet, Rect::at(before, block.size())));
    painter.restore();
}

void CanvasView::drawMarks(QPainter& painter, const QRectF& area) const {
    const StudioOptions& options = studio_.options();
    const Sheet& sheet = studio_.sheet();
    if (tileGrid_ && studio_.surface().box == sheet.image.pixels.bounds()) {
        drawTileGrid(painter, area, sheet);
        drawMarquee(painter, boxOfTiles(sheet.layout, options.tiles), colours::faded(colours::text, 170),
                    Qt::SolidLine);
        for (const Pieces& pieces : sheet.pieces)
            drawPiecesFrame(painter, sheet.layout, pieces);
    }
    if (options.placing)
        drawPiecesShape(painter, sheet.layout, *options.placing);
    if (tileGrid_ && options.wrap)
        drawMarquee(painter, studio_.surface().box, colours::path, Qt::SolidLine);
    const QRectF mirror = toRectF(
        studio_.mirrorBox(pointer_ && dragged_ == nullptr ? pointer_->at : studio_.tileBox().origin()));
    painter.setPen(QPen(colours::detour, 0));
    if (options.mirrorsAcross)
        painter.drawLine(QLineF(mirror.center().x(), mirror.top(), mirror.center().x(), mirror.bottom()));
    if (options.mirrorsDown)
        painter.drawLine(QLineF(mirror.left(), mirror.center().y(), mirror.right(), mirror.center().y()));
    drawMarquee(painter, outline_, Qt::white, Qt::DashLine);
}

void CanvasView::point(const QMouseEvent& event) {
    studio_.confineTo(std::nullopt);
    pointer_ = {cellUnder(event.position()), event.buttons().testFlag(Qt::RightButton),
                event.modifiers().testFlag(Qt::ShiftModifier)};
    announcePlace();
}

void CanvasView::followPointer() {
    const bool isOver = pointer_ && shown_.contains(pointer_->at);
    if (const std::optional<Point> tile = isOver ? studio_.tileAt(pointer_->at) : std::nullopt)
        moveLayoutTo(*tile);
    reportingInStatus([&] {
        if (dragged_ != nullptr && pointer_)
            dragged_->drag(*pointer_);
        else
            tool_->hover(isOver && !studio_.options().placing ? pointer_ : std::nullopt);
    });
}

void CanvasView::followShiftKey(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Shift || !pointer_)
        return;
    pointer_->isShifted = event.type() == QEvent::KeyPress;
    followPointer();
}

void CanvasView::moveLayoutTo(Point tile) {
    if (std::optional<Pieces> moved = studio_.options().placing;
        moved && Rect::of(studio_.sheet().tiles()).contains(tile)) {
        if (const AutotileLayout* layout =
                studio_.options().recognisesLayout && (moved->at != tile || moved->layout == usualLayout)
                    ? layoutAt(studio_.sheet(), tile)
                    : nullptr) {
            moved->layout = layout->name;
            emit studio_.said(phrase(tr("These look like: %1"), layoutTitle(layout->name)));
        }
        moved->at = tile;
        studio_.set(&StudioOptions::placing, moved);
    }
}

void CanvasView::announcePlace() {
    QStringList parts;
    if (const std::optional<Point> pixel = pointedPixel()) {
        const std::optional<Point> tile = studio_.tileAt(*pixel);
        if (const auto shown = tile ? autotileAt(studio_.sheet(), *tile) : std::nullopt)
            parts << toText(artName(shown->first)) << toText(describeBlob(shown->second));
        parts << phrase("%1, %2", pixel->x, pixel->y);
    }
    if (const std::vector<Layer>& layers = studio_.sheet().layers; !layers.empty())
        parts << phrase(tr("Layer: %1"), layers[studio_.options().layer].name);
    parts << toText(studio_.image().pixels.size()) << phrase(tr("%1%"), qRound(100 * zoom()));
    emit placeChanged(parts.join("    "));
}

void CanvasView::reportingInStatus(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        emit studio_.said(toText(error.message()));
    }
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    ZoomView::mousePressEvent(event);
    if (isPanning() || dragged_ != nullptr)
        return;
    point(*event);
    const Pointer pointer = pointer_.value_or(Pointer());
    if (studio_.options().placing) {
        followPointer();
        emit layoutPlaced();
        return;
    }
    pressTool(pointer, event->modifiers().testFlag(Qt::AltModifier));
}

void CanvasView::pressTool(const Pointer& pointer, bool picks) {
    if (const std::optional<Point> tile = studio_.tileAt(pointer.at);
        tile && !picks && !studio_.options().oneTile)
        studio_.set(&StudioOptions::tiles, cellAt(*tile));
    dragged_ = picks ? picker_.get() : tool_.get();
    if (!picks)
        studio_.document().startStroke();
    reportingInStatus([&] { dragged_->press(pointer); });
}

void CanvasView::dragTool(const Pointer& pointer, bool hasJumped) {
    if (dragged_ != nullptr)
        reportingInStatus([&] { hasJumped ? dragged_->jump(pointer) : dragged_->drag(pointer); });
}

void CanvasView::releaseTool() {
    if (dragged_ != nullptr)
        reportingInStatus([tool = std::exchange(dragged_, nullptr)] { tool->release(); });
}

void CanvasView::reveal(Point pixel) {
    if (const QRectF place = toRectF(cellAt(pixel)); !sight().contains(place))
        lookAt(place.center());
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    const std::optional<Pointer> before = pointer_;
    point(*event);
    if (!isPanning() && pointer_ != before)
        followPointer();
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    ZoomView::mouseReleaseEvent(event);
    if (!event->buttons().testAnyFlags(Qt::LeftButton | Qt::RightButton))
        releaseTool();
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Side> arrow = arrowOf(*event);
    const StudioOptions& options = studio_.options();
    followShiftKey(*event);
    if (event->key() == Qt::Key_Escape) {
        dragged_ = nullptr;
        tool_->cancel();
        studio_.set(&StudioOptions::selection, std::nullopt);
        studio_.set(&StudioOptions::placing, std::nullopt);
    } else if (options.placing && arrow) {
        moveLayoutTo(options.placing->at + stepTowards(*arrow));
    } else if (options.placing && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit layoutPlaced();
    } else if (options.selection && arrow) {
        studio_.document().startStroke();
        reportingInStatus([&] { selection_.moveBy(stepTowards(*arrow)); });
    } else {
        ZoomView::keyPressEvent(event);
    }
}

void CanvasView::keyReleaseEvent(QKeyEvent* event) {
    followShiftKey(*event);
    ZoomView::keyReleaseEvent(event);
}

void CanvasView::leaveEvent(QEvent* event) {
    ZoomView::leaveEvent(event);
    if (dragged_ != nullptr)
        return;
    pointer_.reset();
    followPointer();
}

} // namespace mortar::ui

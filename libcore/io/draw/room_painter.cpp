#include "libcore/io/draw/room_painter.h"

#include "libcore/io/draw/qt_image.h"
#include "libcore/model/map/tile_drawing.h"

namespace mortar {

RoomPainter::RoomPainter() {
    constexpr qsizetype budgetInBytes = 128 << 20;
    pieces_.setMaxCost(budgetInBytes);
}

QImage RoomPainter::imageOf(const RoomKit& kit, const Key& key, const Rect& pixels) {
    if (const TimedImage* known = pieces_[key]; known != nullptr && known->holdsAt(time_)) {
        nextChange_ = std::min(nextChange_, known->until);
        return known->image;
    }
    AnimationClock clock;
    if (key.halvings <= TimedImage::mostHalvingsInMotion)
        clock.add(kit, *key.room);
    const Image whole = drawRoom(kit, *key.room, pixels, clock.isStill() ? 0 : time_);
    nextChange_ = std::min(nextChange_, clock.nextChangeAfter(time_));
    const QImage image =
        toQImage(whole, whole.pixels.bounds())
            .convertedTo(QImage::Format_ARGB32_Premultiplied)
            .scaled(std::max(1, pixels.width >> key.halvings), std::max(1, pixels.height >> key.halvings),
                    Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    pieces_.insert(key, new TimedImage{image, time_, clock.nextChangeAfter(time_)}, image.sizeInBytes());
    return image;
}

void RoomPainter::paint(QPainter& painter, const RoomKit& kit, const DrawnRoom& room, const QRectF& target,
                        const QRectF& visible, Orientation orientation) {
    constexpr int pieceSide = 512;
    const Size pixels = kit.inPixels(room.size);
    const double scale = target.width() / orientation.of(pixels).width;
    const double zoom = scale * painter.device()->devicePixelRatioF();
    const int halvings = std::clamp(static_cast<int>(std::floor(-std::log2(zoom))), 0, 6);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    const QTransform turning =
        QTransform().rotate(90 * orientation.turns).scale(orientation.mirrored ? -1 : 1, 1);
    forEachPoint(
        {0, 0, (pixels.width - 1) / pieceSide + 1, (pixels.height - 1) / pieceSide + 1}, [&](Point piece) {
            const Rect part = cellAt(piece).scaled({pieceSide, pieceSide}).intersected(Rect::of(pixels));
            const Rect placed = orientation.of(part, pixels);
            const QRectF exact(target.topLeft() + QPointF(placed.x, placed.y) * scale,
                               QSizeF(placed.width, placed.height) * scale);
            // Whole pixels, or seams would show between pieces.
            if (exact.intersects(visible))
                painter.drawImage(QRectF(exact.topLeft().toPoint(), QPointF(exact.bottomRight().toPoint())),
                                  imageOf(kit, {&room, piece, halvings}, part).transformed(turning));
        });
}

bool hasArt(const RoomKit& kit, const DrawnRoom& room) {
    return std::ranges::any_of(room.layers, [&kit](const RoomLayer& layer) {
        return kit.layers[layer.layer].visible &&
               (!layer.tiles.empty() || std::ranges::any_of(layer.objects, [](const MapObject& object) {
                   return object.tileset != none;
               }));
    });
}

QImage groundImage(const Grid<Terrain>& ground, const QColor& open, const QColor& solid) {
    Image image{Grid<Pixel>(ground.size()),
                {{},
                 {open.rgba()},
                 {0x90ff5d5d},
                 {solid.rgba()},
                 {0x90d9a066},
                 {0x90e08a3a},
                 {0x90b08fe0},
                 {0x703fc8e0}}};
    std::ranges::transform(ground.cells(), image.pixels.cells().begin(),
                           [](Terrain tile) { return static_cast<Pixel>(tile); });
    return toQImage(image, ground.bounds());
}

} // namespace mortar

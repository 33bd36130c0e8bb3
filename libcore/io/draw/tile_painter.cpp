#include "libcore/io/draw/tile_painter.h"

#include "libcore/furnish/map_picture.h"
#include "libcore/io/png.h"

#include <cmath>

namespace mortar {

TilePainter::TilePainter(std::shared_ptr<const Dungeon> dungeon, Look look)
    : dungeon_(std::move(dungeon)), look_(std::move(look)) {
    constexpr qsizetype budgetInBytes = 128 << 20;
    chunks_.setMaxCost(budgetInBytes);
}

void TilePainter::paintRoom(Sketch& sketch, const Room& room) {
    QPainter& painter = sketch.painter();
    const double zoom =
        sketch.pixelsPerTile() * painter.device()->devicePixelRatioF() / look_.tileSet->tileSize;
    const int halvings = std::clamp(static_cast<int>(std::floor(-std::log2(zoom))), 0, 3);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    forEachPoint(room.box, [&](Point chunk) {
        // Whole pixels, or seams would show between chunks.
        const QRectF exact = sketch.ofChunks(cellAt(chunk));
        if (sketch.shows(exact))
            painter.drawImage(QRectF(exact.topLeft().toPoint(), QPointF(exact.bottomRight().toPoint())),
                              imageOf(chunk, halvings));
    });
}

const QImage& TilePainter::imageOf(Point chunk, int halvings) {
    const quint64 key = static_cast<quint64>(chunk.y) << 32U | static_cast<quint64>(chunk.x) << 2U |
                        static_cast<quint64>(halvings);
    if (!chunks_.contains(key)) {
        const Image pixels{
            drawMap(dungeon_->map, *look_.tileSet, cellAt(chunk).scaled(dungeon_->recipe.chunk)),
            look_.palette.colours};
        QImage image = toQImage(pixels, pixels.pixels.bounds());
        // Every pixel is opaque or all zero, and so already premultiplied.
        image.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
        image = image.scaled(image.size() / (1 << halvings), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        chunks_.insert(key, new QImage(image), image.sizeInBytes());
    }
    return *chunks_[key];
}

} // namespace mortar

#include "libcore/draw/tile_painter.h"

#include "libcore/art/map_picture.h"
#include "libcore/draw/qt_image.h"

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
    const int halvings = std::clamp(static_cast<int>(std::floor(-std::log2(zoom))), 0, mostHalvings);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    forEachPoint(room.box, [&](Point chunk) {
        // Whole pixels, or seams would show between chunks.
        const QRectF exact = sketch.ofChunks(cellAt(chunk));
        if (sketch.shows(exact))
            painter.drawImage(QRectF(exact.topLeft().toPoint(), QPointF(exact.bottomRight().toPoint())),
                              imageOf(chunk, halvings));
    });
}

const QImage& TilePainter::sheetAt(int halvings) {
    QImage& sheet = sheets_[halvings];
    if (sheet.isNull()) {
        const TileSet& set = *look_.tileSet;
        const int side = set.tileSize >> halvings;
        sheet = toQImage({set.sheet, look_.palette.colours}, set.sheet.bounds())
                    .convertedTo(QImage::Format_ARGB32_Premultiplied)
                    .scaled(set.columns() * side, set.sheet.height() / set.tileSize * side,
                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return sheet;
}

const QImage& TilePainter::imageOf(Point chunk, int halvings) {
    const quint64 key = static_cast<quint64>(chunk.y) << 32U | static_cast<quint64>(chunk.x) << 2U |
                        static_cast<quint64>(halvings);
    if (!chunks_.contains(key)) {
        // Put together from a sheet that is already small, so that a chunk costs no more than its pixels on
        // the screen.
        const QImage& sheet = sheetAt(halvings);
        const int side = sheet.width() / look_.tileSet->columns();
        const Size size = dungeon_->recipe.chunk;
        QImage image(size.width * side, size.height * side, QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        forEachSprite(dungeon_->map, *look_.tileSet, cellAt(chunk).scaled(size),
                      [&](Point at, const Rect& part) {
                          painter.drawImage(at.x * side, at.y * side, sheet, part.x * side, part.y * side,
                                            part.width * side, part.height * side);
                      });
        painter.end();
        chunks_.insert(key, new QImage(image), image.sizeInBytes());
    }
    return *chunks_[key];
}

} // namespace mortar

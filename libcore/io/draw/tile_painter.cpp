#include "libcore/io/draw/tile_painter.h"

#include "libcore/art/dressing.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/model/doors.h"
#include "libcore/model/map/map_picture.h"

#include <cmath>

namespace mortar {
namespace {

void paintGround(Sketch& sketch, const Grid<Terrain>& ground, const Rect& box) {
    sketch.painter().setRenderHint(QPainter::SmoothPixmapTransform, false);
    sketch.painter().drawImage(sketch.ofTiles(box), groundImage(ground, colours::filler, colours::eventRoom));
}

} // namespace

TilePainter::TilePainter(std::shared_ptr<const Dungeon> dungeon, Look look)
    : dungeon_(std::move(dungeon)), look_(std::move(look)), map_(undressedMap(dungeon_->contents, look_)) {
    constexpr qsizetype budgetInBytes = 128 << 20;
    chunks_.setMaxCost(budgetInBytes);
}

void TilePainter::follow(std::shared_ptr<const Dungeon> dungeon) {
    dungeon_ = std::move(dungeon);
    map_ = undressedMap(dungeon_->contents, look_);
    chunks_.clear();
}

void TilePainter::paintPrefab(Sketch& sketch, PrefabId id, Orientation orientation, const Rect& box) {
    const Prefab& prefab = dungeon_->recipe[id];
    const RoomKit& kit = dungeon_->recipe.sources[id.source].kit();
    if (hasArt(kit, kit.rooms[prefab.room]))
        rooms_.paint(sketch.painter(), kit, kit.rooms[prefab.room], sketch.ofTiles(box), sketch.visible(),
                     orientation);
    else
        paintGround(sketch, orientation.of(prefab.ground), box);
}

void TilePainter::paintEssentials(Sketch& sketch) {
    QPainter& painter = sketch.painter();
    for (const Door& door : dungeon_->layout().doors)
        if (const Rect tiles = doorTiles(door, oneTile);
            dungeon_->contents.tiles[door.cell + stepTowards(door.side)] == Tile::LockedDoor)
            sketch.frame(sketch.ofTiles(tiles.moved(stepTowards(door.side)).intersected(tiles)), colours::key,
                         1.5, Qt::SolidLine, QBrush(colours::key, Qt::DiagCrossPattern));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, sketch.pixelsPerTile() < map_.tileSize);
    for (const MapObject& object : map_.entities)
        painter.drawImage(sketch.ofTiles(object.box), sheetAt(0),
                          toRectF(map_.inPixels(map_.sprites.at(object.type).tiles)));
}

void TilePainter::paintRoom(Sketch& sketch, int id) {
    const Room& room = dungeon_->layout().rooms[id];
    QPainter& painter = sketch.painter();
    if (const auto& collage = dungeon_->collage) {
        if (const DrawnRoom& drawn = *collage->rooms[id].room; hasArt(collage->kit, drawn)) {
            rooms_.paint(painter, collage->kit, drawn, sketch.ofTiles(room.box), sketch.visible());
        } else {
            Grid<Terrain> ground = room.orientation.of(dungeon_->recipe[room.prefab].ground);
            forEachPoint(ground.bounds(), [&](Point p) {
                if (ground[p] != Terrain::Outside)
                    ground[p] =
                        dungeon_->contents.isSafe(p + room.box.origin()) ? Terrain::Safe : Terrain::Solid;
            });
            paintGround(sketch, ground, room.box);
        }
        return;
    }
    const double zoom = sketch.pixelsPerTile() * painter.device()->devicePixelRatioF() / map_.tileSize;
    int halvings = std::clamp(static_cast<int>(std::floor(-std::log2(zoom))), 0, mostHalvings);
    // The cache must hold a chunk, at four bytes a pixel.
    while (4 * dungeon_->recipe.chunk.area() * map_.tileSize * map_.tileSize >> 2 * halvings >
           chunks_.maxCost())
        ++halvings;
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
        const Image& image = map_.sheets[0].image;
        const Size tiles = map_.tilesOf(0);
        const int side = map_.tileSize >> halvings;
        sheet = toQImage(image, image.pixels.bounds())
                    .convertedTo(QImage::Format_ARGB32_Premultiplied)
                    .scaled(tiles.width * side, tiles.height * side, Qt::IgnoreAspectRatio,
                            Qt::SmoothTransformation);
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
        const int side = sheet.width() / map_.tilesOf(0).width;
        const Size size = dungeon_->recipe.chunk;
        QImage image(size.width * side, size.height * side, QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        dress(map_, dungeon_->contents, *look_.tileSet, cellAt(chunk).scaled(size));
        forEachSprite(map_, cellAt(chunk).scaled(size), [&](Point at, const Sprite& sprite) {
            const Rect& part = sprite.tiles;
            painter.drawImage(at.x * side, at.y * side, sheet, part.x * side, part.y * side,
                              part.width * side, part.height * side);
        });
        painter.end();
        chunks_.insert(key, new QImage(image), image.sizeInBytes());
    }
    return *chunks_[key];
}

} // namespace mortar

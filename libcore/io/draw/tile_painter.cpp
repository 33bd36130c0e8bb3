#include "libcore/io/draw/tile_painter.h"

#include "libcore/art/dressing.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/model/map/tile_drawing.h"
#include "libcore/rooms/prefabs/prefab_maker.h"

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

void TilePainter::setTime(std::int64_t time) {
    time_ = time;
    nextChange_ = INT64_MAX;
    rooms_.setTime(time);
}

std::optional<std::int64_t> TilePainter::nextChange() const {
    const std::int64_t next = std::min(nextChange_, rooms_.nextChange());
    return next == INT64_MAX ? std::nullopt : std::optional(next);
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
            !door.isStairs() &&
            dungeon_->contents.tiles[door.cell + stepTowards(door.side)] == Tile::LockedDoor &&
            !hasLockArt(dungeon_->recipe, dungeon_->layout(), door))
            sketch.frame(sketch.ofTiles(tiles.moved(stepTowards(door.side)).intersected(tiles)), colours::key,
                         1.5, Qt::SolidLine, QBrush(colours::key, Qt::DiagCrossPattern));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, sketch.pixelsPerTile() < map_.kit.tileSize);
    const Map& art = *dungeon_->ownArt;
    for (const MapObject& object : map_.objects) {
        const std::optional<Sprite> picked = art.floors[0].spriteOf(object);
        const Cutout own = picked ? art.kit.tilesets[picked->tileset]->cutoutOf(picked->tile) : Cutout();
        // One that has a layer and a picture was drawn with its room.
        if (own.image && object.layer.empty())
            painter.drawImage(
                sketch.ofTiles(object.box),
                toQImage(own.image->image, own.box.intersected(own.image->image.pixels.bounds())));
        else if (!own.image)
            painter.drawImage(sketch.ofTiles(object.box), sheetAt(0, 0),
                              toRectF(map_.kit.tilesets[object.tileset]->cutoutOf(object.tile).box));
    }
}

void TilePainter::paintRoom(Sketch& sketch, int id, Point by) {
    const Room& room = dungeon_->layout().rooms[id];
    QPainter& painter = sketch.painter();
    if (const auto& art = dungeon_->ownArt) {
        if (const DrawnRoom& drawn = *art->rooms[id].drawn; hasArt(art->kit, drawn)) {
            rooms_.paint(painter, art->kit, drawn, sketch.ofTiles(room.box.moved(by)), sketch.visible());
        } else {
            Grid<Terrain> ground = room.orientation.of(dungeon_->recipe.groundOf(room));
            forEachPoint(ground.bounds(), [&](Point p) {
                if (ground[p] != Terrain::Outside)
                    ground[p] = dungeon_->contents.kindAt(p + room.box.origin()).terrain;
            });
            paintGround(sketch, ground, room.box.moved(by));
        }
        return;
    }
    const double zoom = sketch.pixelsPerTile() * painter.device()->devicePixelRatioF() / map_.kit.tileSize;
    int halvings = std::clamp(static_cast<int>(std::floor(-std::log2(zoom))), 0, mostHalvings);
    // The cache must hold a chunk, at four bytes a pixel.
    while (4 * dungeon_->recipe.chunk.area() * map_.kit.tileSize * map_.kit.tileSize >> 2 * halvings >
           chunks_.maxCost())
        ++halvings;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    forEachPoint(room.box, [&](Point chunk) {
        // Whole pixels, or seams would show between chunks.
        const QRectF exact = sketch.ofChunks(cellAt(chunk + by));
        if (sketch.shows(exact))
            painter.drawImage(QRectF(exact.topLeft().toPoint(), QPointF(exact.bottomRight().toPoint())),
                              imageOf(chunk, halvings));
    });
}

const QImage& TilePainter::sheetAt(int index, int halvings) {
    QImage& sheet = sheets_[{index, halvings}];
    if (sheet.isNull()) {
        const MapTileset& tileset = *map_.kit.tilesets[index];
        const Image& image = tileset.image->image;
        const int side = map_.kit.tileSize >> halvings;
        sheet = toQImage(image, image.pixels.bounds())
                    .convertedTo(QImage::Format_ARGB32_Premultiplied)
                    .scaled(tileset.columns * side, tileset.count / tileset.columns * side,
                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return sheet;
}

const QImage& TilePainter::imageOf(Point chunk, int halvings) {
    const quint64 key = static_cast<quint64>(chunk.y) << 32U | static_cast<quint64>(chunk.x) << 2U |
                        static_cast<quint64>(halvings);
    if (!chunks_.contains(key) || !chunks_[key]->holdsAt(time_)) {
        const TimedImage drawn = drawChunk(chunk, halvings);
        chunks_.insert(key, new TimedImage(drawn), drawn.image.sizeInBytes());
    }
    nextChange_ = std::min(nextChange_, chunks_[key]->until);
    return chunks_[key]->image;
}

TimedImage TilePainter::drawChunk(Point chunk, int halvings) {
    // Put together from a sheet that is already small, so that a chunk costs no more than its pixels on
    // the screen.
    const int tileset = map_.floor(dungeon_->layout().floors.floorAt(chunk)).tileset;
    const QImage& sheet = sheetAt(tileset, halvings);
    const int side = sheet.width() / map_.kit.tilesets[tileset]->columns;
    const Size size = dungeon_->recipe.chunk;
    QImage image(size.width * side, size.height * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    const Rect area = cellAt(chunk).scaled(size);
    dress(map_, dungeon_->contents, look_, area);
    AnimationClock clock;
    if (halvings <= TimedImage::mostHalvingsInMotion)
        clock.add(map_, area, tileset);
    const auto draw = [&](Point place, const Sprite& sprite) {
        const MapTileset& own = *map_.kit.tilesets[sprite.tileset];
        const Rect part =
            map_.kit.tilesOf({own.cutoutOf(own.shownFor(sprite.tile, clock.isStill() ? 0 : time_)).box})
                .scaled({side, side});
        painter.drawImage((place.x - area.x) * side, (place.y - area.y) * side, sheet, part.x, part.y,
                          part.width, part.height);
    };
    for (int layer = 0; layer < std::ssize(map_.cells); ++layer) {
        for (const MapObject& object :
             map_.kit.layers[layer].isOverhead ? std::span(map_.objects) : std::span<MapObject>())
            if (object.box.overlaps(area))
                draw(object.box.origin(), {object.tileset, object.tile});
        map_.forEachCell(layer, area, [&](Point place, TileId id) { draw(place, {tileset, id}); });
    }
    painter.end();
    return {image, time_, clock.nextChangeAfter(time_)};
}

} // namespace mortar

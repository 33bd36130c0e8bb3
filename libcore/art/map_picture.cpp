#include "libcore/art/map_picture.h"

#include "libcore/pixel/autotile/blob.h"
#include "libcore/pixel/ramps.h"

namespace mortar {
namespace {

bool isMasonry(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Bricks;
}

/// Chooses among a tile set's tiles for one place.
class TileChooser {
public:
    TileChooser(const TileMap& map, const TileSet& set, Point place)
        : map_(map), set_(set), place_(place), random_(place.x, Stream::Art, place.y) {}

    TileId variantOf(Tile tile) { return random_.pick(set_.role(tile)); }

    TileId ground() {
        return isMasonry(beside({0, -1})) && !set_.shadedFloors.empty() ? random_.pick(set_.shadedFloors)
                                                                        : variantOf(Tile::Floor);
    }

    TileId blobOf(Tile tile) {
        const Blob blob = Blob::where(
            [&](Point step) { return isMasonry(tile) ? isMasonry(beside(step)) : beside(step) == tile; });
        const std::vector<TileId>& tiles = set_.role(tile);
        return tiles[random_.below(static_cast<int>(tiles.size()) / Blob::count) * Blob::count +
                     blob.number()];
    }

    TileId wall() {
        constexpr int tilesBetweenOrnaments = 4;
        const bool facesRoom = isSafe(beside({0, 1})) && !isDoor(beside({0, 1}));
        const bool straight =
            isMasonry(beside({-1, 0})) && isMasonry(beside({1, 0})) && !isMasonry(beside({0, -1}));
        if (facesRoom && straight && place_.x % tilesBetweenOrnaments == 2 && !set_.ornaments.empty())
            return random_.pick(set_.ornaments);
        return blobOf(Tile::Wall);
    }

    TileId threshold() const { return set_.role(Tile::Door)[wallRunsAcross() ? 0 : 1]; }

    TileId gate() const {
        const bool across = wallRunsAcross();
        const bool secondHalf = beside(across ? Point{-1, 0} : Point{0, -1}) == Tile::LockedDoor;
        return set_.role(Tile::LockedDoor)[(across ? 0 : 2) + (secondHalf ? 1 : 0)];
    }

private:
    Tile beside(Point step) const { return map_.valueOr(place_ + step, Tile::Empty); }
    bool wallRunsAcross() const { return isMasonry(beside({-1, 0})) || isMasonry(beside({1, 0})); }

    const TileMap& map_;
    const TileSet& set_;
    Point place_;
    Random random_;
};

} // namespace

TileStack tilesAt(const TileMap& map, const TileSet& set, Point place) {
    TileChooser choose(map, set, place);
    switch (const Tile tile = map[place]) {
    case Tile::Empty: return {noTile, noTile, noTile, noTile};
    case Tile::Floor: return {choose.ground(), noTile, noTile, noTile};
    case Tile::Paving: return {choose.variantOf(tile), noTile, noTile, noTile};
    case Tile::Door: return {choose.threshold(), noTile, noTile, noTile};
    case Tile::LockedDoor: return {choose.threshold(), noTile, noTile, choose.gate()};
    case Tile::Carpet: return {choose.ground(), choose.blobOf(tile), noTile, noTile};
    case Tile::Water: return {choose.ground(), noTile, choose.blobOf(tile), noTile};
    case Tile::Spikes: return {choose.ground(), noTile, choose.variantOf(tile), noTile};
    case Tile::Wall: return {noTile, noTile, noTile, choose.wall()};
    case Tile::Bricks: return {noTile, noTile, noTile, choose.blobOf(tile)};
    default: return {choose.ground(), noTile, noTile, choose.variantOf(tile)};
    }
}

void forEachSprite(const Furnishing& map, const TileSet& set, const Rect& area,
                   const std::function<void(Point, const Rect&)>& draw) {
    const int columns = set.columns();
    forEachPoint(area.intersected(map.tiles.bounds()), [&](Point place) {
        for (const TileId id : tilesAt(map.tiles, set, place))
            if (id != noTile)
                draw(place - area.origin(), cellAt({id % columns, id / columns}));
    });
    for (const MapObject& object : map.objects)
        if (object.box.overlaps(area))
            draw(object.box.origin() - area.origin(), set.spriteOf(object.type));
}

Grid<Pixel> drawMap(const Furnishing& map, const TileSet& set, const Rect& area) {
    Grid<Pixel> picture(set.inPixels(area).size(), ramps::transparent);
    forEachSprite(map, set, area, [&](Point at, const Rect& part) {
        overlay(picture, set.inPixels(cellAt(at)).origin(), set.sheet, set.inPixels(part));
    });
    return picture;
}

} // namespace mortar

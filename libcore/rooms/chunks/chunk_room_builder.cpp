#include "libcore/rooms/chunks/chunk_room_builder.h"

#include <climits>

namespace mortar {

ChunkRoomBuilder::ChunkRoomBuilder(TileMap drawn, const Room& room, const RoomSettings& settings,
                                   const Doorways& doorways)
    : tiles_(std::move(drawn)), kinds_(settings.own.tiles), clearable_(insideOf(room, settings.chunk)),
      taken_(tiles_.size()) {
    forEachPoint(Rect::of(room.box.size()), [&](Point chunk) {
        const bool isOpen = room.isOpenAt(room.box.origin() + chunk);
        forEachPoint(cellAt(chunk).scaled(settings.chunk), [&](Point tile) {
            if (clearable_[tile] != 0)
                return;
            taken_[tile] = 1;
            tiles_[tile] = isOpen || !tiles_.bounds().grown(-1).contains(tile) ? Tile::Wall : tiles_[tile];
        });
    });
    for (const Doorway& doorway : doorways) {
        tiles_.fill(doorway.tiles, doorway.tile());
        // No way may lead over stairs, and nothing may lie on them.
        clearable_.fill(doorway.tiles, 0);
        taken_.fill(doorway.tiles, 1);
        forEachPoint(doorway.inside(), [this](Point tile) { taken_[stops_.emplace_back(tile)] = 1; });
    }
    std::ranges::copy(floorRoundStairs(tiles_, kinds_, doorways), std::back_inserter(stops_));
}

bool ChunkRoomBuilder::fitsAt(const Rect& box, Need need) const {
    if (!tiles_.bounds().contains(box))
        return false;
    for (int y = box.y; y < box.bottom(); ++y)
        for (int x = box.x; x < box.right(); ++x)
            if (const Tile tile = tiles_[{x, y}]; isTaken({x, y}) ||
                                                  (need == Need::Water && tile != Tile::Water) ||
                                                  (need == Need::SafeGround && !kinds_.isSafe(tile)))
                return false;
    return true;
}

bool ChunkRoomBuilder::isJoined(Point tile, bool mustBeReached) {
    if (stops_.empty() || (mustBeReached && !hasSwimmers_))
        return true;
    Grid<std::uint8_t>& joined = joined_[mustBeReached ? 1 : 0];
    if (joined.cells().empty()) {
        joined = Grid<std::uint8_t>(tiles_.size());
        flood(stops_[0], [&](Point next) {
            const bool isOpen =
                mustBeReached ? clearable_.valueOr(next, 0) != 0
                              : kinds_.dryTerrainOf(tiles_.valueOr(next, Tile::Empty)) != Terrain::Solid;
            return isOpen && std::exchange(joined[next], 1) == 0;
        });
    }
    return joined[tile] != 0;
}

std::optional<Point> ChunkRoomBuilder::findPlace(const ObjectType& type, Need need, Point wanted) {
    return places_[{type.size.width, type.size.height, need, type.mustBeReached}].find(
        tiles_.size(), wanted, [&](Point origin) {
            return fitsAt(Rect::at(origin, type.size), need) && isJoined(origin, type.mustBeReached);
        });
}

bool ChunkRoomBuilder::place(MapObject object, const ObjectType& type, Point wanted, ShutIn shutIn) {
    // Ways take water away and open nooks, so what depends on either waits for them.
    if (!type.mustBeReached)
        clearPendingWays();
    const Need need = type.swims ? Need::Water : Need::SafeGround;
    std::optional<Point> origin =
        shutIn == ShutIn::IfDrawnThere && !type.mustBeReached && fitsAt(Rect::at(wanted, type.size), need)
            ? wanted
            : findPlace(type, need, wanted);
    if (!origin && type.mustBeReached)
        origin = findPlace(type, Need::Anything, wanted);
    if (!origin)
        return false;

    object.box = Rect::at(*origin, type.size);
    if (type.mustBeReached)
        stops_.push_back(*origin);
    if (type.swims) {
        clearable_.fill(object.box, 0);
        hasSwimmers_ = true;
        joined_[1] = {};
    } else {
        forEachPoint(object.box, [this](Point tile) {
            tiles_[tile] = kinds_.isSafe(tiles_[tile]) ? tiles_[tile] : Tile::Floor;
        });
    }
    taken_.fill(object.box, 1);
    object.properties = overlaid(type.properties, object.properties);
    objects_.push_back(std::move(object));
    return true;
}

void ChunkRoomBuilder::clearPendingWays() {
    if (std::exchange(joinedStops_, stops_.size()) == stops_.size())
        return;
    clearWays(tiles_, kinds_, clearable_, stops_);
    joined_[0] = {};
}

RoomContents ChunkRoomBuilder::finish() && {
    clearPendingWays();
    return {std::move(tiles_), std::move(objects_)};
}

Grid<std::uint8_t> insideOf(const Room& room, Size chunk) {
    Grid<std::uint8_t> inside(room.box.scaled(chunk).size());
    inside.fill(inside.bounds().grown(-1), 1);
    forEachPoint(room.box, [&](Point cell) {
        if (!room.isOpenAt(cell))
            inside.fill(cellAt(cell - room.box.origin()).scaled(chunk).grown(1), 0);
    });
    return inside;
}

std::vector<Point> floorRoundStairs(const TileMap& tiles, const TileKinds& kinds, const Doorways& doorways) {
    std::vector<Point> found;
    for (const Doorway& way : doorways)
        for (const Point step : stepOfSide)
            if (const Point tile = way.tiles.origin() + step;
                way.isStairs && kinds.isSafe(tiles.valueOr(tile, Tile::Empty)))
                found.push_back(tile);
    return found;
}

std::optional<Point> inLargestClearing(const TileMap& tiles, const TileKinds& kinds,
                                       Grid<std::uint8_t> inside) {
    std::optional<Point> best;
    int most = 0;
    forEachPoint(tiles.bounds(), [&](Point first) {
        int size = 0;
        flood(first, [&](Point p) {
            const bool isNew = inside.valueOr(p, 0) != 0 && kinds.isSafe(tiles[p]);
            if (isNew) {
                inside[p] = 0;
                ++size;
            }
            return isNew;
        });
        if (size > most)
            std::tie(best, most) = std::tie(first, size);
    });
    return best;
}

} // namespace mortar

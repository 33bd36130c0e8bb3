#include "libcore/rooms/chunks/chunk_maker.h"
#include "libcore/rooms/chunks/chunk_room_builder.h"
#include "libcore/rooms/chunks/room_drawing.h"
#include "libcore/rooms/shapes/room_shapes.h"

#include <algorithm>

namespace mortar {

namespace {

bool hasDoorwayAt(const Doorways& doorways, const Doorway& wanted) {
    return std::ranges::any_of(doorways, [&wanted](const Doorway& way) { return way.liesAt(wanted); });
}

/// A tile that the room's old doors were joined to.
std::optional<Point> walkableTileOf(const TileMap& tiles, const TileKinds& kinds,
                                    const Grid<std::uint8_t>& inside, const Doorways& before) {
    for (const Doorway& way : before)
        if (kinds.isSafe(tiles[way.inside().origin()]) && inside[way.inside().origin()] != 0)
            return way.inside().origin();
    return inLargestClearing(tiles, kinds, inside);
}

std::vector<Alternative> patternsFor(const RoomSettings& settings, Room room) {
    const Names& bag = room.isSmall() ? settings.smallPatterns : settings.largePatterns;
    std::vector<Alternative> all;
    for (room.pattern = 0; room.pattern < std::ssize(bag); ++room.pattern)
        if (std::ranges::find(bag, bag[room.pattern]) - bag.begin() == room.pattern)
            all.push_back({bag[room.pattern], room});
    return all;
}

std::vector<Alternative> drawingsFor(const RoomSettings& settings, const RoomSpec& spec, const Room& present,
                                     const std::vector<Door>& doors) {
    std::vector<Alternative> all;
    for (const auto& entry : libraryOf(settings.own).templates) {
        const auto allows = [&](const Door& door) {
            const Point cell = door.cell - present.box.origin();
            return door.isStairs() || allowsDoor(entry.second, present.box.size(),
                                                 {door.side, isHorizontal(door.side) ? cell.x : cell.y});
        };
        const auto inPool = std::ranges::find(spec.pool, entry.first);
        Alternative other{entry.first, present,
                          inPool != spec.pool.end() || entry.first == spec.templateName};
        other.room.pattern = inPool == spec.pool.end() ? none : static_cast<int>(inPool - spec.pool.begin());
        other.changesRecipe = other.room.pattern == none;
        if ((other.isUsual || entry.second.chunks == present.box.size()) &&
            std::ranges::all_of(doors, allows))
            all.push_back(std::move(other));
    }
    return all;
}

} // namespace

/// It clears what would block the new doorways, and no more.
void ChunkMaker::changeDoorways(const Room& room, TileMap& tiles, const Doorways& before,
                                const Doorways& after) const {
    Grid<std::uint8_t> inside = insideOf(room, settings.chunk);
    for (const Doorway& way : after)
        inside.fill(way.tiles, 0);
    // New stairs may lie on the way between two old doors.
    const bool hasNewStairs = std::ranges::any_of(
        after, [&before](const Doorway& way) { return way.isStairs && !hasDoorwayAt(before, way); });
    std::vector<Point> stops;
    if (const std::optional<Point> heart = walkableTileOf(tiles, settings.own.tiles, inside, before))
        stops.push_back(*heart);
    for (const Doorway& way : before)
        if (!hasDoorwayAt(after, way) && !way.isStairs)
            tiles.fill(way.tiles, Tile::Wall);
    for (const Doorway& way : after) {
        const bool isNew = !hasDoorwayAt(before, way);
        forEachPoint(way.tiles,
                     [&](Point p) { tiles[p] = isNew || isDoor(tiles[p]) ? way.tile() : tiles[p]; });
        forEachPoint(isNew || hasNewStairs ? way.inside() : Rect(),
                     [&stops](Point p) { stops.push_back(p); });
    }
    if (hasNewStairs)
        std::ranges::copy(floorRoundStairs(tiles, settings.own.tiles, after), std::back_inserter(stops));
    clearWays(tiles, settings.own.tiles, inside, stops);
    if (room.shape)
        wallInOpenTiles(tiles);
}

std::vector<Alternative> ChunkMaker::alternativesFor(const LayoutProblem& problem, const Layout& layout,
                                                     int room) const {
    const Room& present = layout.rooms[room];
    const RoomShapes usual = shapesOf(settings, problem, present);
    std::vector<Alternative> all;
    for (Room shaped = present; const RoomShape shape : membersOf(usual)) {
        shaped.shape = shape;
        all.push_back({std::string(keywordOf(shape)), shaped});
    }
    // Another drawing of a room that keeps its shape would change only the objects.
    if (present.isFiller)
        return usual.empty() ? patternsFor(settings, present) : all;
    if (!problem.rooms[present.spec].shapes.empty())
        return all;
    Room drawn = present;
    drawn.shape.reset();
    std::ranges::move(drawingsFor(settings, problem.rooms[present.spec], drawn, doorsOutOf(layout, room)),
                      std::back_inserter(all));
    return all;
}

} // namespace mortar

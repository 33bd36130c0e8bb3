#include "libcore/furnish/prefab_rooms.h"
#include "libcore/plan/door_tiles.h"

#include <climits>

namespace mortar {
namespace {

std::optional<Point> ownSpot(const Recipe& recipe, const Room& room,
                             std::initializer_list<std::string_view> words) {
    const Prefab& prefab = recipe[room.prefab];
    const RoomKit& kit = recipe.sources[room.prefab.source].kit();
    for (const RoomLayer& layer : kit.rooms[prefab.room].layers)
        for (const RoomObject& object : layer.objects)
            if (mentions(object.type + ' ' + object.name, words))
                return room.box.origin() +
                       room.orientation.of(object.tiles(kit.tileSize).centre(), prefab.size());
    return std::nullopt;
}

/// The free tile nearest to `wanted`, of those that can be walked to from the room's first door if there are
/// any.
Point standNear(Point wanted, const Room& room, const Fitting& fitting, std::optional<Point> door,
                const Furnishing& rooms) {
    const Grid<Ground> ground = room.orientation.of(fitting.ground);
    Grid<std::uint8_t> reached(ground.size());
    for (std::vector front{door.value_or(wanted) - room.box.origin()}; !front.empty();) {
        const Point p = front.back();
        front.pop_back();
        if (ground.valueOr(p, Ground::Outside) == Ground::Outside || reached[p] != 0 ||
            !isSafe(rooms.tiles[p + room.box.origin()]))
            continue;
        reached[p] = 1;
        for (const Side side : allSides)
            front.push_back(p + stepTowards(side));
    }
    Point best;
    std::tuple least(true, true, true, INT_MAX);
    forEachPoint(ground.bounds(), [&](Point p) {
        const Point tile = p + room.box.origin();
        const Point off = tile - wanted;
        const bool isTaken = std::any_of(
            rooms.objects.end() - std::min<std::ptrdiff_t>(2, std::ssize(rooms.objects)), rooms.objects.end(),
            [tile](const Entity& other) { return other.box.contains(tile); });
        if (const std::tuple rank(reached[p] == 0, isTaken, rooms.tiles[tile] != Tile::Floor,
                                  std::abs(off.x) + std::abs(off.y));
            ground[p] != Ground::Outside && rank < least)
            std::tie(best, least) = std::tie(tile, rank);
    });
    return best;
}

} // namespace

Furnishing furnishPrefabs(const Recipe& recipe, const Plan& plan) {
    Furnishing result{TileMap(plan.bounds().size())};
    const std::vector<Fitting> fittings = fittingsOf(recipe, plan);
    for (std::size_t id = 0; id < fittings.size(); ++id) {
        const Room& room = plan.rooms[id];
        const Grid<Ground>& ground = fittings[id].ground;
        forEachPoint(ground.bounds(), [&](Point p) {
            if (ground[p] != Ground::Outside)
                result.tiles[room.box.origin() + room.orientation.of(p, ground.size())] =
                    ground[p] == Ground::Solid ? Tile::Wall : Tile::Floor;
        });
    }
    std::vector<std::optional<Point>> wayIn(plan.rooms.size());
    for (const Door& door : plan.doors) {
        const Rect tiles = doorTiles(door, oneTile);
        result.tiles.fill(tiles, Tile::Door);
        if (door.locked)
            result.tiles.fill(tiles.moved(stepTowards(door.side)).intersected(tiles), Tile::LockedDoor);
        wayIn[door.from] = wayIn[door.from].value_or(door.cell);
        wayIn[door.to] = wayIn[door.to].value_or(door.cell + stepTowards(door.side));
    }
    for (int id = 0; id < std::ssize(plan.rooms); ++id) {
        const Room& room = plan.rooms[id];
        const auto place = [&](std::string_view type, const std::string& name,
                               std::initializer_list<std::string_view> words) {
            const Point wanted = ownSpot(recipe, room, words).value_or(room.box.centre());
            result.objects.push_back({std::string(type), name, id,
                                      cellAt(standNear(wanted, room, fittings[id], wayIn[id], result))});
        };
        if (room.spec == 0)
            place(playerType, {}, {"player", "hero", "start"});
        if (!giftIn(recipe, room).empty())
            place(keyType, giftIn(recipe, room), {"key"});
        if (room.spec == recipe.exitSpec())
            place(exitType, {}, {"exit", "goal", "stairs"});
    }
    return result;
}

} // namespace mortar

#include "libcore/edit/door_places.h"

#include "libcore/rooms/chunks/chunk_templates.h"
#include "libcore/model/door_tiles.h"
#include "libcore/model/room_index.h"

#include <algorithm>

namespace mortar {
namespace {

/// Two doors between the same chunks would be one. Others must not share a tile.
bool clashes(const Recipe& recipe, const Door& one, const Door& other) {
    if (!recipe.usesPrefabs())
        return doorTiles(one, oneTile) == doorTiles(other, oneTile);
    return std::minmax(one.from, one.to) == std::minmax(other.from, other.to) &&
           doorTiles(one, oneTile).overlaps(doorTiles(other, oneTile));
}

/// A door of prefabs away from their sockets, as far as both go on beside it.
void addSlides(const Recipe& recipe, const Layout& layout, const Door& door, std::vector<Door>& places) {
    const Point along = isHorizontal(door.side) ? Point{1, 0} : Point{0, 1};
    const auto isShared = [&](Point tile) {
        return takesCell(recipe, layout.rooms[door.from], tile) &&
               takesCell(recipe, layout.rooms[door.to], tile + stepTowards(door.side));
    };
    const Point last{along.x * (door.width - 1), along.y * (door.width - 1)};
    Door slid = door;
    while (isShared(slid.cell - along))
        slid.cell = slid.cell - along;
    for (slid.cell = slid.cell + along; isShared(slid.cell + last + along); slid.cell = slid.cell + along)
        places.push_back(slid);
}

void addPositions(const Recipe& recipe, Door door, std::vector<Door>& places) {
    const Point along = isHorizontal(door.side) ? Point{1, 0} : Point{0, 1};
    door.position = 0;
    const Point cell = door.cell;
    for (Rect tiles = doorTiles(door, recipe.chunk);
         placeDoorAt(door, tiles, recipe.chunk) && door.cell == cell; tiles = tiles.moved(along))
        places.push_back(door);
}

} // namespace

std::vector<PrefabSocket> socketsOf(const Recipe& recipe, const Room& room) {
    std::vector<PrefabSocket> sockets;
    if (room.isPrefab()) {
        for (const PrefabSocket& socket : recipe[room.prefab].sockets)
            sockets.push_back(socket.oriented(room.orientation, recipe[room.prefab].size()));
    } else {
        const RoomShape shape = chunkShapeOf(recipe, room);
        for (const Socket& socket : shape.sockets())
            sockets.push_back({socket.side, socket.cell});
    }
    for (PrefabSocket& socket : sockets)
        socket.cell = socket.cell + room.box.origin();
    return sockets;
}

std::optional<Point> offsetToMate(const PrefabSocket& own, const PrefabSocket& other) {
    if (own.side != opposite(other.side) || own.width != other.width || own.kind != other.kind)
        return std::nullopt;
    return other.cell + stepTowards(other.side) - own.cell;
}

std::vector<Door> fitsOf(const Recipe& recipe, const Door& door, const Room& from, const Room& to) {
    std::vector<Door> fits;
    if (door.from == door.to || !from.box.grown(1).overlaps(to.box))
        return fits;
    const std::vector<PrefabSocket> entries = socketsOf(recipe, to);
    for (const PrefabSocket& exit : socketsOf(recipe, from)) {
        if (std::none_of(entries.begin(), entries.end(),
                         [&exit](const PrefabSocket& entry) { return offsetToMate(exit, entry) == Point(); }))
            continue;
        Door& fit = fits.emplace_back(door);
        std::tie(fit.side, fit.cell, fit.width) = std::tie(exit.side, exit.cell, exit.width);
    }
    return fits;
}

bool isEntranceAllowed(const Recipe& recipe, const Door& door) {
    return !door.isGate || recipe.rooms[recipe.links[door.link].to].entrance.contains(door.entranceSide());
}

void refitDoors(const Recipe& recipe, Layout& layout, const std::set<int>& rooms) {
    std::vector<Door> detached;
    for (std::vector<Door>* doors : {&layout.doors, &layout.looseDoors}) {
        const auto isTorn = [&rooms](const Door& door) {
            return rooms.contains(door.from) != rooms.contains(door.to);
        };
        std::copy_if(doors->begin(), doors->end(), std::back_inserter(detached), isTorn);
        std::erase_if(*doors, isTorn);
    }
    for (const Door& door : detached) {
        std::vector<Door> fits = fitsOf(recipe, door, layout.rooms[door.from], layout.rooms[door.to]);
        std::erase_if(fits, [&](const Door& fit) {
            return std::any_of(layout.doors.begin(), layout.doors.end(),
                               [&](const Door& other) { return clashes(recipe, fit, other); });
        });
        const auto rankOf = [&](const Door& fit) {
            return std::pair(!isEntranceAllowed(recipe, fit),
                             std::abs(fit.cell.x - door.cell.x) + std::abs(fit.cell.y - door.cell.y));
        };
        if (fits.empty())
            layout.looseDoors.push_back(door);
        else
            layout.doors.push_back(
                *std::min_element(fits.begin(), fits.end(), [&rankOf](const Door& one, const Door& other) {
                    return rankOf(one) < rankOf(other);
                }));
    }
}

std::vector<Door> placesOfDoor(const Recipe& recipe, const Layout& layout, int door) {
    const Door& present = layout.doors[door];
    const std::vector<Door> fits =
        fitsOf(recipe, present, layout.rooms[present.from], layout.rooms[present.to]);
    std::vector<Door> places;
    if (recipe.usesPrefabs()) {
        places = fits;
        addSlides(recipe, layout, present, places);
    } else {
        for (const Door& fit : fits)
            addPositions(recipe, fit, places);
    }
    for (const Door& other : layout.doors)
        if (&other != &present)
            std::erase_if(places, [&](const Door& place) { return clashes(recipe, place, other); });
    return places;
}

Door doorNear(const Recipe& recipe, const Layout& layout, int door, Point tile) {
    const auto distanceOf = [&](const Door& place) {
        const Rect tiles = doorTiles(place, recipe.chunk);
        return std::abs(2 * (tile.x - tiles.x) + 1 - tiles.width) +
               std::abs(2 * (tile.y - tiles.y) + 1 - tiles.height);
    };
    Door nearest = layout.doors[door];
    for (const Door& place : placesOfDoor(recipe, layout, door))
        nearest = distanceOf(place) < distanceOf(nearest) ? place : nearest;
    return nearest;
}

Door doorAfter(const Recipe& recipe, const Layout& layout, int door, Point step) {
    const Point from = doorTiles(layout.doors[door], recipe.chunk).origin();
    Door next = layout.doors[door];
    int least = INT_MAX;
    for (const Door& place : placesOfDoor(recipe, layout, door)) {
        const Point off = doorTiles(place, recipe.chunk).origin() - from;
        if (const int distance = std::abs(off.x) + std::abs(off.y);
            off.x * step.x + off.y * step.y > 0 && distance < least)
            std::tie(next, least) = std::tie(place, distance);
    }
    return next;
}

} // namespace mortar

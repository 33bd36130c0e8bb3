
#include "libcore/edit/room_edits.h"
#include "libcore/model/doors.h"
#include "libcore/model/room_index.h"

namespace mortar {
namespace {

/// Two doors between the same chunks would be one. Others must not share a tile, and stairs not even a
/// corner.
bool clashes(const Layout& layout, const Door& one, const Door& other) {
    if (one.isStairs() || other.isStairs()) {
        const bool shareRoom =
            one.from == other.from || one.from == other.to || one.to == other.from || one.to == other.to;
        return one.isStairs() && other.isStairs() && shareRoom &&
               kingMovesBetween(doorTiles(one, layout.cell()).origin(),
                                doorTiles(other, layout.cell()).origin()) < 2;
    }
    if (layout.maker->traits.isOnGrid)
        return doorTiles(one, oneTile) == doorTiles(other, oneTile);
    return std::minmax(one.from, one.to) == std::minmax(other.from, other.to) &&
           doorTiles(one, oneTile).overlaps(doorTiles(other, oneTile));
}

/// A door of prefabs away from their sockets, as far as both go on beside it.
void addSlides(const Layout& layout, const Door& door, std::vector<Door>& places) {
    const Point along = isHorizontal(door.side) ? Point{1, 0} : Point{0, 1};
    const auto isShared = [&](Point tile) {
        return takesCell(layout, layout.rooms[door.from], tile) &&
               takesCell(layout, layout.rooms[door.to], tile + stepTowards(door.side));
    };
    const Point last{along.x * (door.width - 1), along.y * (door.width - 1)};
    Door slid = door;
    while (isShared(slid.cell - along))
        slid.cell = slid.cell - along;
    for (slid.cell = slid.cell + along; isShared(slid.cell + last + along); slid.cell = slid.cell + along)
        places.push_back(slid);
}

void addPositions(const Layout& layout, Door door, std::vector<Door>& places) {
    if (door.isStairs()) {
        forEachPoint(
            tilesForStairs(layout.cell()).moved(cellAt(door.cell).scaled(layout.cell()).origin()),
            [&](Point tile) { placeDoorAt(places.emplace_back(door), cellAt(tile), layout.cell()); });
        return;
    }
    const Point along = isHorizontal(door.side) ? Point{1, 0} : Point{0, 1};
    door.position = 0;
    const Point cell = door.cell;
    for (Rect tiles = layout.tilesOf(door); placeDoorAt(door, tiles, layout.cell()) && door.cell == cell;
         tiles = tiles.moved(along))
        places.push_back(door);
}

} // namespace

bool isEntranceAllowed(const Layout& layout, const Door& door) {
    return !door.isGate || door.isStairs() ||
           layout.graph->rooms[layout.graph->links[door.link].to].entrance.contains(door.entranceSide());
}

std::vector<Door> freeFitsOf(const Layout& layout, const Door& door) {
    std::vector<Door> fits = fitsOf(layout, door, layout.rooms[door.from], layout.rooms[door.to]);
    std::erase_if(fits, [&](const Door& fit) {
        return std::ranges::any_of(layout.doors,
                                   [&](const Door& other) { return clashes(layout, fit, other); });
    });
    return fits;
}

void refitDoors(Layout& layout, const std::set<int>& rooms) {
    std::vector<Door> detached;
    for (std::vector<Door>* doors : {&layout.doors, &layout.looseDoors}) {
        const auto isTorn = [&rooms](const Door& door) {
            return rooms.contains(door.from) != rooms.contains(door.to);
        };
        std::ranges::copy_if(*doors, std::back_inserter(detached), isTorn);
        std::erase_if(*doors, isTorn);
    }
    for (const Door& door : detached) {
        const std::vector<Door> fits = freeFitsOf(layout, door);
        const auto rankOf = [&](const Door& fit) {
            return std::pair(!isEntranceAllowed(layout, fit), manhattanDistance(fit.cell, door.cell));
        };
        if (fits.empty())
            layout.looseDoors.push_back(door);
        else
            layout.doors.push_back(*std::ranges::min_element(fits, {}, rankOf));
    }
}

std::vector<Door> placesOfDoor(const Layout& layout, int door) {
    const Door& present = layout.doors[door];
    const std::vector<Door> fits =
        fitsOf(layout, present, layout.rooms[present.from], layout.rooms[present.to]);
    std::vector<Door> places;
    if (!layout.maker->traits.isOnGrid) {
        places = fits;
        if (!present.isStairs())
            addSlides(layout, present, places);
    } else {
        for (const Door& fit : fits)
            addPositions(layout, fit, places);
    }
    for (const Door& other : layout.doors)
        if (&other != &present)
            std::erase_if(places, [&](const Door& place) { return clashes(layout, place, other); });
    return places;
}

Door doorNear(const Layout& layout, int door, Point tile) {
    // Stairs may be dragged by either end.
    tile = layout.tileBands().placeOnFloor(tile);
    const auto distanceOf = [&](const Door& place) {
        const Rect tiles = layout.tilesOnFloor(place);
        return std::abs(2 * (tile.x - tiles.x) + 1 - tiles.width) +
               std::abs(2 * (tile.y - tiles.y) + 1 - tiles.height);
    };
    Door nearest = layout.doors[door];
    for (const Door& place : placesOfDoor(layout, door))
        nearest = distanceOf(place) < distanceOf(nearest) ? place : nearest;
    return nearest;
}

Door doorAfter(const Layout& layout, int door, Point step) {
    const Point from = layout.tilesOf(layout.doors[door]).origin();
    Door next = layout.doors[door];
    int least = INT_MAX;
    for (const Door& place : placesOfDoor(layout, door)) {
        const Point off = layout.tilesOf(place).origin() - from;
        if (const int distance = std::abs(off.x) + std::abs(off.y);
            off.x * step.x + off.y * step.y > 0 && distance < least)
            std::tie(next, least) = std::tie(place, distance);
    }
    return next;
}

} // namespace mortar

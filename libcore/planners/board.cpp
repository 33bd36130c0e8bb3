#include "libcore/planners/board.h"

#include <utility>

namespace mortar {
namespace {

/// The fewest chunks that would join two boxes.
int chunksBetween(const Rect& one, const Rect& other) {
    return std::max({0, other.x - one.right() + 1, one.x - other.right() + 1}) +
           std::max({0, other.y - one.bottom() + 1, one.y - other.bottom() + 1}) - 1;
}

std::size_t entriesFor(const Recipe& recipe) {
    std::size_t chunks = 4 * recipe.mostRooms();
    for (const RoomSpec& room : recipe.rooms)
        chunks += room.size.value_or(Size{}).area();
    return std::bit_ceil(std::clamp<std::size_t>(64 * chunks, 1U << 16U, 1U << 22U));
}

} // namespace

// A stride near the golden ratio of the size keeps such chunks furthest apart.
Board::Board(const RoomGraph& graph, const Recipe& recipe)
    : graph_(graph), owners_(entriesFor(recipe), none), stride_(owners_.size() * 618'034 / 1'000'000 | 1U) {}

void Board::reset() {
    for (const Placement& placement : placements_)
        if (placement.footprint != nullptr)
            forEachPoint(placement.box(), [this](Point chunk) { owners_[indexOf(chunk)] = none; });
    placements_.assign(graph_.size(), {});
    doorsToCome_.resize(graph_.size());
    doors_.resize(graph_.joints().size());
}

Probe Board::tryToPlace(int node, const Placement& placement) {
    const RoomToPlace& room = graph_[node];
    const Rect box = placement.box();
    const auto blocked = [&](int other, Obstacle obstacle) {
        return Probe{placement.side, box, other, obstacle};
    };

    if (const int owner = ownerIn(box); owner != none)
        return blocked(owner, Obstacle::Overlap);
    if (const WayBack& way = room.wayBack;
        way.target != none && chunksBetween(box, placements_[way.target].box()) > way.reach)
        return blocked(way.target, Obstacle::OutOfReach);
    for (const int joint : room.earlier) {
        if (joint == room.earlier[0])
            setDoor(joint, node, placement.entry, opposite(placement.side));
        else if (!findDoor(node, joint, placement))
            return blocked(graph_.joints()[joint].earlier(), Obstacle::OutOfReach);
    }

    setStanding(node, placement);
    const int walledIn = isWalledIn(node) ? node : findWalledInNeighbour(box);
    if (walledIn == none)
        return {placement.side, box};
    remove(node);
    return walledIn == node ? blocked(room.anchor, Obstacle::NoWayOn) : blocked(walledIn, Obstacle::WallsIn);
}

void Board::setStanding(int node, const Placement& placement) {
    placements_[node] = placement;
    forEachPoint(placement.box(),
                 [&](Point chunk) { owners_[indexOf(chunk)] = static_cast<std::int16_t>(node); });
    doorsToCome_[node] = static_cast<int>(graph_[node].later.size());
    for (const int joint : graph_[node].earlier)
        --doorsToCome_[graph_.joints()[joint].earlier()];
}

void Board::remove(int node) {
    forEachPoint(placements_[node].box(), [this](Point chunk) { owners_[indexOf(chunk)] = none; });
    placements_[node] = {};
    for (const int joint : graph_[node].earlier)
        ++doorsToCome_[graph_.joints()[joint].earlier()];
}

int Board::ownerIn(const Rect& box) const {
    int owner = none;
    forEachPoint(box, [&](Point chunk) { owner = std::max(owner, ownerOf(chunk)); });
    return owner;
}

void Board::setDoor(int joint, int node, Point chunk, Side side) {
    const Joint& wanted = graph_.joints()[joint];
    doors_[joint] = {node, wanted.earlier(), side, chunk, 0, wanted.link, wanted.locked};
    if (wanted.to == node)
        doors_[joint].reverse();
}

bool Board::findDoor(int node, int joint, const Placement& placement) {
    const Joint& wanted = graph_.joints()[joint];
    const Placement& other = placements_[wanted.earlier()];
    const std::vector<int>& joints = graph_[node].earlier;
    for (const Side side : allSides) {
        for (const Point own : placement.footprint->on(side)) {
            const Point chunk = placement.origin + own;
            const Point beyond = chunk + stepTowards(side);
            const auto isHere = [&](int made) {
                const Door& door = doors_[made];
                return (door.chunk == chunk && door.side == side) ||
                       (door.chunk == beyond && door.side == opposite(side));
            };
            if (wanted.allows(node, side) &&
                other.footprint->takesDoor(beyond - other.origin, opposite(side)) &&
                std::none_of(joints.begin(), std::find(joints.begin(), joints.end(), joint), isHere)) {
                setDoor(joint, node, chunk, side);
                return true;
            }
        }
    }
    return false;
}

bool Board::isWalledIn(int node) const {
    const Placement& placement = placements_[node];
    int missing = doorsToCome_[node];
    for (std::size_t index = 0; index < allSides.size() && missing > 0; ++index)
        for (const Point chunk : placement.footprint->on(allSides[index]))
            missing -= ownerOf(placement.origin + chunk + stepTowards(allSides[index])) == none ? 1 : 0;
    return missing > 0;
}

int Board::findWalledInNeighbour(const Rect& box) const {
    int checked = none;
    for (const Side side : allSides) {
        for (int along = 0; along < lengthOf(box.size(), side); ++along) {
            const int other = ownerOf(box.origin() + cellOnSide(box.size(), side, along) + stepTowards(side));
            if (other != none && std::exchange(checked, other) != other && isWalledIn(other))
                return other;
        }
    }
    return none;
}

} // namespace mortar

#include "libcore/planners/board.h"

#include <utility>

namespace mortar {
namespace {

/// The fewest cells that would join two boxes.
int cellsBetween(const Rect& one, const Rect& other) {
    return std::max({0, other.x - one.right() + 1, one.x - other.right() + 1}) +
           std::max({0, other.y - one.bottom() + 1, one.y - other.bottom() + 1}) - 1;
}

} // namespace

void Board::reset() {
    owners_.clear();
    placements_.assign(graph_.size(), {});
    doorsToCome_.resize(graph_.size());
    doors_.resize(graph_.joints().size());
}

Probe Board::tryToPlace(int node, const Placement& placement) {
    const RoomToPlace& room = graph_[node];
    const Rect box = placement.box();
    const Side side = placement.exit == nullptr ? Side::Top : placement.exit->side;
    const auto blocked = [&](int other, Obstacle obstacle) { return Probe{side, box, other, obstacle}; };

    if (const int owner = owners_.roomOver(*placement.shape, placement.origin); owner != none)
        return blocked(owner, Obstacle::Overlap);
    if (const WayBack& way = room.wayBack;
        way.target != none && cellsBetween(box, placements_[way.target].box()) > way.reach)
        return blocked(way.target, Obstacle::OutOfReach);
    for (const int joint : room.earlier) {
        if (joint == room.earlier[0])
            setDoor(joint, node, *placement.exit);
        else if (!findDoor(node, joint, placement))
            return blocked(graph_.joints()[joint].earlier(), Obstacle::OutOfReach);
    }

    setStanding(node, placement);
    const int walledIn = isWalledIn(node) ? node : findWalledInNeighbour(placement);
    if (walledIn == none)
        return {side, box};
    remove(node);
    return walledIn == node ? blocked(room.anchor, Obstacle::NoWayOn) : blocked(walledIn, Obstacle::WallsIn);
}

void Board::setStanding(int node, const Placement& placement) {
    placements_[node] = placement;
    owners_.add(node, *placement.shape, placement.origin);
    doorsToCome_[node] = static_cast<int>(graph_[node].later.size());
    for (const int joint : graph_[node].earlier)
        --doorsToCome_[graph_.joints()[joint].earlier()];
}

void Board::remove(int node) {
    owners_.remove(*placements_[node].shape, placements_[node].origin);
    placements_[node] = {};
    for (const int joint : graph_[node].earlier)
        ++doorsToCome_[graph_.joints()[joint].earlier()];
}

/// The socket is that of the joint's earlier end.
void Board::setDoor(int joint, int node, const Socket& socket) {
    const Joint& wanted = graph_.joints()[joint];
    const int other = wanted.earlier();
    doors_[joint] = {other,       node,        socket.side,   placements_[other].origin + socket.cell,
                     0,           wanted.link, wanted.isGate, none,
                     socket.width};
    if (wanted.from == node)
        doors_[joint].reverse();
}

bool Board::findDoor(int node, int joint, const Placement& placement) {
    const Joint& wanted = graph_.joints()[joint];
    const Placement& other = placements_[wanted.earlier()];
    const std::vector<int>& joints = graph_[node].earlier;
    for (const Socket& own : placement.shape->sockets()) {
        const Point cell = placement.origin + own.cell;
        const Point beyond = cell + stepTowards(own.side);
        const auto isHere = [&](int made) {
            const Door& door = doors_[made];
            return (door.cell == cell && door.side == own.side) ||
                   (door.cell == beyond && door.side == opposite(own.side));
        };
        for (const Socket& facing : other.shape->on(opposite(own.side))) {
            if (other.origin + facing.cell == beyond && own.mates(facing) && wanted.allows(node, own.side) &&
                std::none_of(joints.begin(), std::find(joints.begin(), joints.end(), joint), isHere)) {
                setDoor(joint, node, facing);
                return true;
            }
        }
    }
    return false;
}

bool Board::isWalledIn(int node) const {
    const Placement& placement = placements_[node];
    int missing = doorsToCome_[node];
    for (const Socket& socket : placement.shape->sockets()) {
        if (missing == 0)
            break;
        missing -= owners_.roomBeyond(socket, placement.origin) == none ? 1 : 0;
    }
    return missing > 0;
}

int Board::findWalledInNeighbour(const Placement& placement) const {
    int checked = none;
    for (const Rect& part : placement.shape->footprint()) {
        for (const Side side : allSides) {
            const Point first =
                placement.origin + part.origin() + cellOnSide(part.size(), side, 0) + stepTowards(side);
            for (int along = 0; along < lengthOf(part.size(), side); ++along) {
                const int other =
                    owners_.roomAt(first + (isHorizontal(side) ? Point{along, 0} : Point{0, along}));
                if (other != none && std::exchange(checked, other) != other && isWalledIn(other))
                    return other;
            }
        }
    }
    return none;
}

} // namespace mortar

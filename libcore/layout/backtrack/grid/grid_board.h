#pragma once

#include "libcore/layout/backtrack/bounds_limit.h"
#include "libcore/layout/backtrack/chains.h"
#include "libcore/layout/occupancy_grid.h"
#include "libcore/layout/planner.h"

namespace mortar {

/// A way to place a room against its anchor.
struct Placement {
    const RoomTemplate* shape = nullptr;
    Point origin;
    /// The anchor's socket, within the anchor's shape. The start has none.
    const Socket* exit = nullptr;

    Rect box() const { return Rect::at(origin, shape->size()); }
};

/// A door that is to be made, the way that its link is laid. Its ends are slots.
struct PendingDoor {
    int from = none;
    /// `none` for no door.
    int to = none;
    LinkStep step;
    /// Those of `from` that it may be on.
    Sides sides = everySide;
};

/// The rooms and doors that stand. Each of the recipe's rooms has a slot, and so has each filler that a link
/// could have. Slots are numbered in the order of the runs.
class GridBoard {
public:
    struct Slot {
        int spec = none;
        int link = none;
        int chain = 0;
        /// It has no shape unless it stands.
        Placement placement;
        int doors = 0;
        int doorsToCome = 0;
    };

    GridBoard(const LayoutProblem& problem, const std::vector<Chain>& chains, std::span<const Room> kept);

    void clear();
    const Slot& operator[](int slot) const { return slots_[slot]; }
    bool isPlaced(int slot) const { return slots_[slot].placement.shape != nullptr; }
    Rect boxOf(int slot) const { return slots_[slot].placement.box(); }
    int slotOf(int spec) const { return slotOfSpec_[spec]; }
    int fillerOf(int link, int index) const { return links_[link].firstFiller + index; }
    int doorsOf(int link) const { return links_[link].made; }
    /// From a room, by its slot.
    std::span<const LinkStep> stepsFrom(int slot) const {
        return slots_[slot].spec == none ? std::span<const LinkStep>() : stepsFrom_[slots_[slot].spec];
    }
    const OccupancyGrid& occupancy() const { return occupancy_; }
    /// How many fillers of each size stand.
    const std::array<int, RoomTemplate::sizeClasses>& fillersOfSize() const { return fillersOfSize_; }

    /// For the first room.
    bool hasSpaceFor(const RoomTemplate& shape) const { return bounds_.allows(Rect::of(shape.size())); }
    /// Whatever is in its way, and with no door.
    void put(int slot, const Placement& placement);
    /// Places the room that `pending` leads to and makes that door, and the one of `closing`, unless the
    /// probe that is returned is blocked. It is blocked by a slot.
    Probe tryToPlace(const PendingDoor& pending, const Placement& placement, const PendingDoor& closing);
    /// Makes a door between two rooms that stand, if they meet.
    bool tryToJoin(const PendingDoor& pending);
    /// The latest of the link's.
    void removeDoor(int link);
    /// It must have no doors.
    void remove(int slot);

    /// Gives the id of each slot's room, or `none`.
    const std::vector<int>& writeLayout(Layout& layout, Random& random);

private:
    struct LinkDoors {
        LinkStep step;
        int firstFiller = 0;
        int firstDoor = 0;
        int made = 0;
    };

    /// At a socket of `from`.
    struct MadeDoor {
        int from = none;
        int to = none;
        const Socket* socket = nullptr;
    };

    void addDoor(const PendingDoor& pending, const Socket& socket);
    bool hasDoorAt(int slot, const Socket& socket) const;
    bool isWalledIn(int slot) const;
    int findWalledInNeighbour(const Placement& placement) const;

    const LayoutProblem& problem_;
    std::vector<std::vector<LinkStep>> stepsFrom_;
    std::vector<Slot> slots_;
    std::vector<int> slotOfSpec_;
    std::vector<LinkDoors> links_;
    /// As they are laid.
    std::vector<int> linkOrder_;
    std::vector<MadeDoor> doors_;
    OccupancyGrid occupancy_;
    const BoundsLimit emptyBounds_;
    BoundsLimit bounds_;
    std::array<int, RoomTemplate::sizeClasses> fillersOfSize_{};
    std::vector<int> idOf_;
};

} // namespace mortar

#pragma once

#include "libcore/layout/backtrack/bounds_limit.h"
#include "libcore/layout/backtrack/chains.h"
#include "libcore/layout/occupancy_grid.h"
#include "libcore/layout/planner.h"

namespace mortar {

/// A template at a place, beside its anchor: the room that it is joined to.
struct Placement {
    const RoomTemplate* shape = nullptr;
    Point origin;
    /// The anchor's socket, within the anchor's shape. The start has none.
    const Socket* exit = nullptr;

    Rect box() const { return Rect::at(origin, shape->size()); }
};

/// A door that is yet to be made, between two slots, in the direction in which its link is being placed.
struct PendingDoor {
    int from = none;
    /// `none` for no door.
    int to = none;
    LinkStep step;
    /// The sides of `from` that it may be on.
    Sides sides = everySide;
};

/// The rooms and doors that are placed. Each room of the graph has a fixed slot, and so has each filler that
/// a link could have. Slots are numbered in the order of the chains.
class GridBoard {
public:
    struct Slot {
        int spec = none;
        int link = none;
        int chain = 0;
        /// Its shape is null unless the room is placed.
        Placement placement;
        // How many doors the room needs in all, and how many of those it still lacks.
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
    /// The links of the room in a slot; none for a filler.
    std::span<const LinkStep> stepsFrom(int slot) const {
        return slots_[slot].spec == none ? std::span<const LinkStep>() : stepsFrom_[slots_[slot].spec];
    }
    const OccupancyGrid& occupancy() const { return occupancy_; }
    /// How many fillers of each size class are placed.
    const std::array<int, RoomTemplate::sizeClasses>& fillersOfSize() const { return fillersOfSize_; }

    /// Whether a first room of this template fits in the problem's box.
    bool hasSpaceFor(const RoomTemplate& shape) const { return bounds_.allows(Rect::of(shape.size())); }
    /// Places a room without any test, and without a door.
    void put(int slot, const Placement& placement);
    /// Places the room that `pending` leads to, and makes that door and the door `closing`, if there is one.
    /// If something is in the way it changes nothing, and the probe is blocked by that slot.
    Probe tryToPlace(const PendingDoor& pending, const Placement& placement, const PendingDoor& closing);
    /// Makes a door between two placed rooms, if two free sockets of theirs meet.
    bool tryToJoin(const PendingDoor& pending);
    /// Removes the link's latest door.
    void removeDoor(int link);
    /// The room must have no doors left.
    void remove(int slot);

    /// Appends the rooms and doors to the layout. Returns the room id for each slot, or `none`.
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
    /// Whether a room has fewer clear sockets than it still needs doors. Such a placement is pruned at
    /// once.
    bool isWalledIn(int slot) const;
    int findWalledInNeighbour(const Placement& placement) const;

    const LayoutProblem& problem_;
    std::vector<std::vector<LinkStep>> stepsFrom_;
    std::vector<Slot> slots_;
    std::vector<int> slotOfSpec_;
    std::vector<LinkDoors> links_;
    /// In the order in which they are placed.
    std::vector<int> linkOrder_;
    std::vector<MadeDoor> doors_;
    OccupancyGrid occupancy_;
    const BoundsLimit emptyBounds_;
    BoundsLimit bounds_;
    std::array<int, RoomTemplate::sizeClasses> fillersOfSize_{};
    std::vector<int> idOf_;
};

} // namespace mortar

#pragma once

#include "libcore/layout/backtrack/bounds_limit.h"
#include "libcore/layout/occupancy_grid.h"
#include "libcore/layout/planner.h"
#include "libcore/layout/backtrack/chains.h"

namespace mortar {

/// A way to place a room against its anchor.
struct Placement {
    const RoomShape* shape = nullptr;
    Point origin;
    /// The anchor's socket, within the anchor's shape. The start has none.
    const Socket* exit = nullptr;

    Rect box() const { return Rect::at(origin, shape->size()); }
};

/// A door that is to be made, the way that its link is laid. Its ends are slots.
struct Joint {
    int from = none;
    /// `none` for no door.
    int to = none;
    LinkStep step;
    /// Those of `from` that it may be on.
    Sides sides = everySide;
};

/// The rooms and doors that stand. Each of the recipe's rooms has a slot, and so has each filler that a link
/// could have. Slots are numbered in the order of the runs.
class Board {
public:
    struct Slot {
        int spec = none;
        int link = none;
        int run = 0;
        /// It has no shape unless it stands.
        Placement placement;
        int doors = 0;
        int doorsToCome = 0;
    };

    Board(const Recipe& recipe, const std::vector<Run>& runs, std::span<const Room> standing);

    void clear();
    const Slot& operator[](int slot) const { return slots_[slot]; }
    bool stands(int slot) const { return slots_[slot].placement.shape != nullptr; }
    Rect boxOf(int slot) const { return slots_[slot].placement.box(); }
    int slotOf(int spec) const { return slotOfSpec_[spec]; }
    int fillerOf(int link, int index) const { return links_[link].firstFiller + index; }
    int doorsOf(int link) const { return links_[link].made; }
    /// From a room, by its slot.
    std::span<const LinkStep> stepsFrom(int slot) const {
        return slots_[slot].spec == none ? std::span<const LinkStep>() : stepsFrom_[slots_[slot].spec];
    }
    const OccupancyGrid& owners() const { return owners_; }
    /// How many fillers of each size stand.
    const std::array<int, RoomShape::sizeClasses>& fillersOfSize() const { return fillersOfSize_; }

    /// For the first room.
    bool hasSpaceFor(const RoomShape& shape) const { return extent_.allows(Rect::of(shape.size())); }
    /// Whatever is in its way, and with no door.
    void put(int slot, const Placement& placement);
    /// Places the room that `joint` leads to and makes that door, and the one of `closing`, unless the probe
    /// that is returned is blocked. It is blocked by a slot.
    Probe tryToPlace(const Joint& joint, const Placement& placement, const Joint& closing);
    /// Makes a door between two rooms that stand, if they meet.
    bool tryToJoin(const Joint& joint);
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

    void addDoor(const Joint& joint, const Socket& socket);
    bool hasDoorAt(int slot, const Socket& socket) const;
    bool isWalledIn(int slot) const;
    int findWalledInNeighbour(const Placement& placement) const;

    const Recipe& recipe_;
    std::vector<std::vector<LinkStep>> stepsFrom_;
    std::vector<Slot> slots_;
    std::vector<int> slotOfSpec_;
    std::vector<LinkDoors> links_;
    /// As they are laid.
    std::vector<int> linkOrder_;
    std::vector<MadeDoor> doors_;
    OccupancyGrid owners_;
    const BoundsLimit noExtent_;
    BoundsLimit extent_;
    std::array<int, RoomShape::sizeClasses> fillersOfSize_{};
    std::vector<int> idOf_;
};

} // namespace mortar

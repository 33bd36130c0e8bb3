#pragma once

#include "libcore/layout/backtrack/bounds_limit.h"
#include "libcore/layout/backtrack/chain_placer.h"
#include "libcore/layout/backtrack/chains.h"
#include "libcore/layout/occupancy_grid.h"
#include "libcore/layout/planner.h"

namespace mortar {

/// A template at a place, beside its anchor: the room that it is joined to.
struct Placement {
    const RoomTemplate* shape = nullptr;
    Point origin;
    /// The anchor's socket, within the anchor's shape. The start has none, and nor has a room that stairs
    /// lead to.
    const Socket* exit = nullptr;

    Rect box() const { return Rect::at(origin, shape->size()); }
    Side side() const { return exit == nullptr ? Side::Top : exit->side; }
    bool isOpenAt(Point cell) const { return shape->room.isOpenAt(cell - origin); }
    /// Whether stairs could join the two, if they lie on neighbouring floors.
    bool linesUpWith(const Placement& other) const {
        bool isShared = false;
        forEachPoint(box().intersected(other.box()),
                     [&](Point cell) { isShared = isShared || (isOpenAt(cell) && other.isOpenAt(cell)); });
        return isShared;
    }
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
        int floor = 0;
        int cellsForStairs = 0;
        /// Its shape is null unless the room is placed.
        Placement placement;
        // How many doors the room needs in all, and how many of those it still lacks. Those of a link
        // with stairs are not counted, since they depend on its number of fillers.
        int doors = 0;
        int doorsToCome = 0;
    };

    explicit GridBoard(const SearchContext& context);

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
    /// Of the slot's floor.
    const OccupancyGrid& occupancyAt(int slot) const {
        return occupancies_[slots_[slot].floor - lowestFloor_];
    }
    bool isStairs(const PendingDoor& door) const { return slots_[door.from].floor != slots_[door.to].floor; }
    /// How many fillers of each size class are placed.
    const std::array<int, RoomTemplate::sizeClasses>& fillersOfSize() const { return fillersOfSize_; }

    /// Whether the template has the sockets and the cells that the start needs, and fits in the problem's
    /// box.
    bool suitsStart(const RoomTemplate& shape) const {
        return shape.socketCount() >= slots_[0].doors &&
               shape.room.openChunks() >= slots_[0].cellsForStairs &&
               bounds_.allows(Rect::of(shape.size()), 0);
    }
    /// Places a room without any test, and without a door.
    void put(int slot, const Placement& placement);
    /// Places the room that `pending` leads to, and makes that door and the door `closing`, if there is one.
    /// If something is in the way it changes nothing, and the probe is blocked by that slot.
    Probe tryToPlace(const PendingDoor& pending, const Placement& placement, const PendingDoor& closing);
    /// Makes a door between two placed rooms, if two free sockets of theirs meet or, for stairs, if they
    /// line up.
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

    /// At a socket of `from`, which is null for stairs.
    struct MadeDoor {
        int from = none;
        int to = none;
        const Socket* socket = nullptr;
    };

    void addDoor(const PendingDoor& pending, const Socket* socket);
    void countDoor(int link, const MadeDoor& door, int change);
    Point drawCellOfStairs(const MadeDoor& stairs, Random& random) const;
    bool hasDoorAt(int slot, const Socket& socket) const;
    /// Whether a room has fewer clear sockets than it still needs doors. Such a placement is pruned at
    /// once.
    bool isWalledIn(int slot) const;
    int findWalledInNeighbour(int slot) const;

    const LayoutProblem& problem_;
    std::vector<std::vector<LinkStep>> stepsFrom_;
    std::vector<Slot> slots_;
    std::vector<int> slotOfSpec_;
    std::vector<LinkDoors> links_;
    /// In the order in which they are placed.
    std::vector<int> linkOrder_;
    std::vector<MadeDoor> doors_;
    int lowestFloor_;
    std::vector<OccupancyGrid> occupancies_;
    const BoundsLimit emptyBounds_;
    BoundsLimit bounds_;
    std::array<int, RoomTemplate::sizeClasses> fillersOfSize_{};
    std::vector<int> idOf_;
};

} // namespace mortar

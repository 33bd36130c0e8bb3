#pragma once

#include "libcore/base/keywords.h"
#include "libcore/plan/room_shape.h"

#include <climits>
#include <memory>

namespace mortar {

/// Why a probe failed. The restart planner knows only the first.
enum class Obstacle : std::uint8_t {
    Overlap,
    /// The other room would be left with fewer free edges than it has doors to come.
    WallsIn,
    /// The room itself would.
    NoWayOn,
    /// The cycle could not be closed from here to the other room.
    OutOfReach,
};

template <>
struct Keywords<Obstacle> {
    static constexpr std::array<std::string_view, 4> all{"overlap", "walls-in", "no-way-on", "out-of-reach"};
};

/// One try at one exit.
struct Probe {
    /// The anchor's side.
    Side side = Side::Top;
    Rect box;
    /// The other room; `none` if the probe fits.
    int blockedBy = none;
    Obstacle obstacle = Obstacle::Overlap;

    bool operator==(const Probe&) const = default;
};

/// A planner's work after some steps. A step is one probe of the restart planner, or all the probes that the
/// backtrack planner makes for one room.
struct Layout {
    Plan plan;
    int steps = 0;
    bool cornered = false;

    // These describe the latest step, if there was one.
    /// The room that was being placed, and the room that it was to be placed against.
    Room room;
    int anchor = none;
    /// Those made for this room, in order.
    std::vector<Probe> probes;
    /// The rooms that the next step will do without.
    std::vector<int> takenBack;

    /// In all steps so far.
    int roomsTakenBack = 0;

    bool hasPlacedRoom() const { return !probes.empty() && probes.back().blockedBy == none; }
    void move(Point by);
    void clear();
};

/// Lays out the rooms of a recipe that `checkRecipe` has passed, by their shapes alone. It keeps a reference
/// to the recipe.
class Planner {
public:
    virtual ~Planner() = default;

    /// Replaces `layout`, using its memory again, and stops early at `lastStep`.
    virtual void layOut(Random random, Layout& layout, int lastStep) = 0;

    /// For the cornered layout that it has just made: every probe that it could have made for the last room.
    virtual std::vector<Probe> possibleProbes(const Layout& layout) const = 0;
};

inline constexpr int toTheEnd = INT_MAX;

std::unique_ptr<Planner> makePlanner(const Recipe& recipe, Shapes shapes);

} // namespace mortar

#pragma once

#include "libcore/base/limits.h"
#include "libcore/base/range.h"
#include "libcore/model/floors.h"
#include "libcore/model/level_graph.h"

namespace mortar {

enum class PlannerKind : std::uint8_t { Restart, Backtrack };

template <>
struct Keywords<PlannerKind> {
    static constexpr std::array<std::string_view, 2> all{"restart", "backtrack"};
};

/// How far a dungeon is to reach. Even a natural one folds up its long chains.
enum class Spread : std::uint8_t { Compact, Natural, Sprawling };

template <>
struct Keywords<Spread> {
    static constexpr std::array<std::string_view, 3> all{"compact", "natural", "sprawling"};
};

/// How many rooms of a dungeon are to be from a pool. Unlike a rule, it steers the planner.
struct Quota {
    Names pool;
    Limits limits;

    bool operator==(const Quota&) const = default;
};

/// A box with one of these sides sets no limit that way.
inline constexpr Size anyBox{limits::boxSide, limits::boxSide};

/// All that a planner is told, but for the room templates: the graph to lay out, and how.
struct LayoutProblem : LevelGraph {
    PlannerKind planner = PlannerKind::Backtrack;
    /// How many places are tried for a room. The backtracker's budget grows with it.
    int exitTries = 10;
    Spread spread = Spread::Natural;
    /// What the layout must fit in, in its cells.
    std::optional<Size> box;
    FloorSpecs floors;
    std::vector<Quota> quotas;
    /// Whether no door may join a prefab to itself.
    bool noRepeats = false;

    bool operator==(const LayoutProblem&) const = default;

    FloorSpec floorSpec(int floor) const { return floors.contains(floor) ? floors.at(floor) : FloorSpec(); }
    std::optional<Size> boxOfFloor(int floor) const {
        return floors.contains(floor) && floors.at(floor).box ? floors.at(floor).box : box;
    }
};

} // namespace mortar

#pragma once

#include "libcore/plan/plan.h"
#include "libcore/progression/proof.h"

namespace mortar {

/// What is known of the keys and doors of one maze.
struct Logic {
    Proof proof;
    /// Only looked for if the recipe takes the proof.
    Steps impassable;
    /// What it took of its budget.
    std::int64_t steps = 0;
};

/// Throws `Stopped` on a stop.
Logic logicOf(const Maze& maze, SoftLocks softLocks, const std::stop_token& stop);

/// The logic of a recipe's graph, told in the doors of a plan that follows the recipe.
Logic logicOnPlan(const Recipe& recipe, const Plan& plan, const Logic& ofLinks);

/// Proves each variant of a recipe once, on the recipe's graph. It keeps a reference to the recipe.
class VariantProofs {
public:
    /// The variant less the rooms that decide nothing, and its logic, whose doors are the recipe's links.
    using Entry = std::pair<const Variant, Logic>;

    explicit VariantProofs(const Recipe& recipe);

    /// It is valid until the next call. Its impassable doors may be links that the variant lacks.
    const Entry& of(const Variant& variant, const std::stop_token& stop);

private:
    const Recipe& recipe_;
    std::vector<bool> idleRooms_;
    std::map<Variant, Logic> known_;
};

} // namespace mortar

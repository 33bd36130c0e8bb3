#pragma once

#include "libcore/recipe/growth.h"

namespace mortar {

/// Gives each attempt of a recipe that grows its plain recipe. It draws graphs until one has the right size,
/// and rooms that can take their doors. It keeps a reference to the recipe, and serves one thread.
class RecipeGrower {
public:
    explicit RecipeGrower(const Recipe& recipe);

    /// A pure function of its first two arguments, whose result is valid until the next call. `steps` gets
    /// the growth step by step, if it is not null. Throws an InputError that says why, if the recipe grows
    /// nothing.
    const Recipe& grow(Seed seed, int attempt, std::vector<GrowthStep>* steps = nullptr);

    // These describe the latest graph.
    const Recipe& plain() const { return plain_; }
    const Derivation& derivation() const { return derivation_; }
    /// Whether all of the attempt's own draws failed, so that it has the graph of seed 0 and attempt 0.
    bool isSubstitute() const { return isSubstitute_; }
    /// The commonest reason for which its draws failed; empty if none did.
    Message describeFailures() const;

    const GrowthBounds& bounds() const { return tables_.bounds; }

private:
    bool drawFrom(Random random, std::vector<GrowthStep>* steps);
    /// Returns why a planner could not take `plain_`; empty if it can.
    Message obstacleToPlanning() const;
    Message describe(const GrowthFailure& failure) const;

    const Recipe& recipe_;
    /// False for a proof, for which the sources are not read.
    bool knowsRooms_;
    GrowthTables tables_;
    Recipe plain_;
    Derivation derivation_;
    bool isSubstitute_ = false;
    std::vector<GrowthFailure> failures_;
    Messages obstacles_;
};

/// About the most rooms, with fillers, that an attempt has. It is exact for a plain recipe. Work is sized by
/// it.
int typicalRooms(const Recipe& recipe);

} // namespace mortar

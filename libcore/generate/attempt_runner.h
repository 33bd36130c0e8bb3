#pragma once

#include "libcore/layout/planner.h"
#include "libcore/verify/judge.h"
#include "libcore/verify/recipe/recipe_grower.h"
#include "libcore/verify/tiles/region_graph.h"
#include "libcore/verify/tiles/room_cache.h"

namespace mortar {

/// Runs attempts one after another, in the same memory. One runner serves one thread, and keeps a
/// reference to the recipe.
class AttemptRunner {
public:
    AttemptRunner(const Recipe& recipe, Seed seed, StopToken stop = {});

    const Recipe& recipe() const { return recipe_; }
    Seed seed() const { return seed_; }
    const StopToken& stop() const { return stop_; }
    /// Its planner's tables and its proofs serve any seed.
    void setSeed(Seed seed) { seed_ = seed; }

    /// For numbers alone it deals only what a rule looks at. With evidence the layout is whole, even if
    /// cornered, and starts at 0, 0. Throws `Stopped` on a stop.
    Outcome run(int number, Detail detail = Detail::Numbers);

    /// Says that so many runs for numbers alone follow, in order (up to `Planner::mostAhead`), which a
    /// planner may make at once.
    void expect(int first, int count) {
        if (!grower_)
            planner_->planAhead(seed_, first, count);
    }

    // These describe the latest run.
    /// The recipe that the layout and the verdict refer to: the grown one, or else the recipe itself.
    const Recipe& plain() const { return grower_ ? grower_->plain() : recipe_; }
    /// Null unless the recipe grows.
    const Derivation* derivation() const { return grower_ ? &grower_->derivation() : nullptr; }
    const PlannerState& state() const { return state_; }
    const Verdict& verdict() const { return verdict_; }
    const Planner& planner() const { return *planner_; }
    const Judge& judge() const { return *judge_; }
    /// As a dungeon would have them. The run must have been with evidence.
    std::vector<MapObject> placeObjects(int number, bool withSpawns = true) const;

private:
    void turnToPlainRecipe();
    void judgeFurnished(int number, Detail detail);

    const Recipe& recipe_;
    Seed seed_;
    StopToken stop_;
    std::unique_ptr<RecipeGrower> grower_;
    /// With a grower, these two are made anew for each attempt.
    std::unique_ptr<Planner> planner_;
    std::optional<Judge> judge_;
    bool searchesMoves_;
    RoomCache<RoomRegions> regions_;
    RoomCache<RoomGround> grounds_;
    PlannerState state_;
    Verdict verdict_;
};

/// How many attempts take a few milliseconds: enough to be worth handing to a thread, few enough to stop
/// promptly.
int attemptsInBatch(const Recipe& recipe);

/// A round number of attempts, up to 100,000, that takes well under a second: for figures that follow a
/// designer's edits.
int attemptsAtAGlance(const Recipe& recipe);

} // namespace mortar

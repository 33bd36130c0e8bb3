#include "libcore/generate/attempt.h"

#include "libcore/generate/attempt_runner.h"

namespace mortar {
namespace {

Cornering describeCornering(const PlannerState& state, const Planner& planner) {
    Cornering cornering{state.room, state.anchor, state.probes, state.openEnd};
    std::set<int> blockers;
    for (const Probe& probe : cornering.probes)
        for (const int room : blockersOf(state.layout, state.anchor, probe))
            blockers.insert(room);
    cornering.blockers.assign(blockers.begin(), blockers.end());

    std::vector<Rect> places;
    for (const Probe& probe : planner.possibleProbes(state)) {
        if (includes(places, probe.box))
            continue;
        places.push_back(probe.box);
        if (probe.blockedBy == none)
            cornering.freePlaces.push_back(probe.box);
    }
    cornering.places = sizeOf(places);
    return cornering;
}

PlannerState replayWith(Planner& planner, const Attempt& attempt, int steps, const StopToken& stop) {
    PlannerState state{{.graph = attempt.layout.graph, .maker = attempt.layout.maker}};
    planner.layOut(Random(attempt.seed, Stream::Layout, attempt.number), state, steps, stop);
    // Planners put the start at 0, 0.
    state.move(attempt.layout.boxOnFloor(attempt.layout.rooms[0]).origin());
    state.separateFloors(false);
    return state;
}

/// Tells when a search had better end before its attempts are used up. It goes by the attempts alone, never
/// by the clock or by what the runner happens to remember, so that a seed fails in the same way everywhere.
class SearchCutoff {
public:
    SearchCutoff(const Recipe& recipe, int maxAttempts)
        : recipe_(recipe), allowed_(stepsForEachAttempt * std::max(maxAttempts, defaultMaxAttempts)) {}

    bool isOver() const { return isProvedUnsafe_ || used_ >= allowed_; }

    void count(const AttemptRunner& runner) {
        const Outcome outcome = runner.verdict().outcome();
        const VariantProofs::Entry* proved = runner.judge().latestProof();
        if (proved != nullptr && !proved->second.proof.passes(recipe_.softLocks)) {
            if (proved->second.proof.verdict == Safety::Undecided)
                undecided_.emplace(proved->first, recipe_.grows() ? sizeOf(undecided_) : 0);
            // Without chance, no other attempt is any safer.
            isProvedUnsafe_ =
                (!recipe_.varies() && !recipe_.grows()) || std::ssize(undecided_) == mostUndecided;
        }
        isHopeless_ = isHopeless_ && outcome.rule() == none && !outcome.isOfProof();
        used_ += isHopeless_ ? stepsOf(runner.state(), outcome) : 0;
    }

private:
    /// One cornered attempt of the backtrack planner may take a second. A search in which no layout gets as
    /// far as the recipe's rules ends after about ten, unless more attempts than usual were asked for.
    static constexpr std::int64_t stepsForEachAttempt = 60;
    /// Each takes about a second.
    static constexpr int mostUndecided = 10;

    /// Its work, counted as if it were all planning.
    std::int64_t stepsOf(const PlannerState& state, Outcome outcome) const {
        if (state.cornered)
            return recipe_.usesRestartPlanner() ? 0 : state.steps * workOfStep(recipe_);
        constexpr int stepsForEachRoom = 10;
        constexpr int tilesInAStep = 30;
        std::int64_t tiles = 0;
        for (const Room& room : state.layout.rooms)
            tiles += outcome == Outcome::missingObject() ? room.box.size().area() * recipe_.chunk.area() : 0;
        return state.steps + stepsForEachRoom * std::ssize(state.layout.rooms) + tiles / tilesInAStep;
    }

    const Recipe& recipe_;
    std::int64_t allowed_;
    std::int64_t used_ = 0;
    bool isHopeless_ = true;
    bool isProvedUnsafe_ = false;
    /// All grown graphs have the same empty variant, so a running number tells them apart.
    std::set<std::pair<Variant, int>> undecided_;
};

} // namespace

Attempt replay(const Recipe& recipe, Seed seed, int number, const StopToken& stop) {
    AttemptRunner runner(recipe, seed, stop);
    return replay(runner, number);
}

Attempt replay(AttemptRunner& runner, int number) {
    runner.run(number, Detail::WithEvidence);
    const PlannerState& state = runner.state();
    return {.seed = runner.seed(),
            .number = number,
            .layout = state.layout,
            .verdict = runner.verdict(),
            .cornering =
                state.cornered ? std::optional(describeCornering(state, runner.planner())) : std::nullopt,
            .steps = state.steps,
            .roomsTakenBack = state.roomsTakenBack,
            .grown =
                runner.derivation() == nullptr ? nullptr : std::make_shared<const Recipe>(runner.plain())};
}

Recipe plainRecipeOf(const Recipe& recipe, Seed seed, int number) {
    return recipe.grows()
               ? RecipeGrower(recipe).grow(seed, number)
               : withoutParameters(withoutChance(recipe, replay(recipe, seed, number).layout.variant));
}

std::optional<PlannerState> replayRoomsOn(const Recipe& recipe, const Attempt& attempt, int steps, int rooms,
                                          const StopToken& stop) {
    const std::unique_ptr<Planner> planner =
        makeRecipePlanner(attempt.plainOf(recipe), *attempt.layout.maker);
    const int direction = rooms < 0 ? -1 : 1;
    while (rooms != 0 && steps + direction >= 0 && !stop.isRequested()) {
        steps += direction;
        if (steps > attempt.steps || replayWith(*planner, attempt, steps, stop).hasPlacedRoom())
            rooms -= direction;
    }
    return steps > attempt.steps ? std::nullopt : std::optional(replayWith(*planner, attempt, steps, stop));
}

Search findAccepted(const Recipe& recipe, Seed seed, int maxAttempts, const StopToken& stop,
                    const std::function<void(int)>& progress) {
    AttemptRunner runner(recipe, seed, stop);
    return findAccepted(runner, maxAttempts, [&](int number) {
        if (progress)
            progress(number);
        return !stop.isRequested();
    });
}

Search findAccepted(AttemptRunner& runner, int maxAttempts, const std::function<bool(int)>& goesOn) {
    Search search;
    SearchCutoff cutoff(runner.recipe(), maxAttempts);
    try {
        for (int number = 0; number < maxAttempts && !search.found && !cutoff.isOver() && goesOn(number);
             ++number) {
            const Outcome outcome = runner.run(number);
            cutoff.count(runner);
            search.found = outcome == Outcome::accepted();
            if (!search.found)
                search.rejected.push_back(outcome);
        }
    } catch (const Stopped&) {
        return search;
    }
    return search;
}

} // namespace mortar

#include "libcore/generate/attempt.h"

#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/varied_planner.h"

#include <set>

namespace mortar {
namespace {

Cornering describeCornering(const Recipe& recipe, const Layout& layout, const Planner& planner) {
    Cornering cornering{layout.room, layout.anchor, layout.probes, layout.openEnd};
    std::set<int> blockers;
    for (const Probe& probe : cornering.probes)
        for (const int room : blockersOf(recipe, layout.plan, layout.anchor, probe))
            blockers.insert(room);
    cornering.blockers.assign(blockers.begin(), blockers.end());

    std::vector<Rect> places;
    for (const Probe& probe : planner.possibleProbes(layout)) {
        if (std::find(places.begin(), places.end(), probe.box) != places.end())
            continue;
        places.push_back(probe.box);
        if (probe.blockedBy == none)
            cornering.freePlaces.push_back(probe.box);
    }
    cornering.places = static_cast<int>(places.size());
    return cornering;
}

Layout replayWith(Planner& planner, const Attempt& attempt, int steps) {
    Layout layout;
    planner.layOut(Random(attempt.seed, Stream::Layout, attempt.number), layout, steps);
    // Planners put the start at 0, 0.
    layout.move(attempt.plan.rooms[0].box.origin());
    return layout;
}

} // namespace

Attempt replay(const Recipe& recipe, Seed seed, int number) {
    AttemptRunner runner(recipe, seed);
    return replay(runner, number);
}

Attempt replay(AttemptRunner& runner, int number) {
    runner.run(number, Detail::WithEvidence);
    const Layout& layout = runner.layout();
    return {.seed = runner.seed(),
            .number = number,
            .plan = layout.plan,
            .verdict = runner.verdict(),
            .cornering = layout.cornered
                             ? std::optional(describeCornering(runner.recipe(), layout, runner.planner()))
                             : std::nullopt,
            .steps = layout.steps,
            .roomsTakenBack = layout.roomsTakenBack};
}

std::optional<Layout> replayRoomsOn(const Recipe& recipe, const Attempt& attempt, int steps, int rooms,
                                    const std::stop_token& stop) {
    const std::unique_ptr<Planner> planner = makeVariedPlanner(recipe);
    const int direction = rooms < 0 ? -1 : 1;
    while (rooms != 0 && steps + direction >= 0 && !stop.stop_requested()) {
        steps += direction;
        if (steps > attempt.steps || replayWith(*planner, attempt, steps).hasPlacedRoom())
            rooms -= direction;
    }
    return steps > attempt.steps ? std::nullopt : std::optional(replayWith(*planner, attempt, steps));
}

Search findAccepted(const Recipe& recipe, Seed seed, int maxAttempts, const std::stop_token& stop,
                    const std::function<void(int)>& progress) {
    AttemptRunner runner(recipe, seed);
    return findAccepted(runner, maxAttempts, [&](int number) {
        if (progress)
            progress(number);
        return !stop.stop_requested();
    });
}

Search findAccepted(AttemptRunner& runner, int maxAttempts, const std::function<bool(int)>& goesOn) {
    const Recipe& recipe = runner.recipe();
    const int undecidedBefore = runner.judge().undecidedProofs();
    Search search;
    const bool varies = recipe.varies();
    // One cornered attempt of the backtrack planner may take a second. A search that finishes no plan at all
    // ends after about ten, unless more attempts than usual were asked for.
    constexpr std::int64_t stepsForEachAttempt = 60;
    std::int64_t stepsLeft = stepsForEachAttempt * std::max(maxAttempts, defaultMaxAttempts);
    bool mayBeHopeless = recipe.planner == PlannerKind::Backtrack || recipe.usesPrefabs();
    for (int number = 0; number < maxAttempts && !search.found && stepsLeft > 0 && goesOn(number); ++number) {
        const Outcome outcome = runner.run(number);
        mayBeHopeless = mayBeHopeless && outcome == Outcome::cornered();
        stepsLeft -= mayBeHopeless ? runner.layout().steps : 0;
        search.found = outcome == Outcome::accepted();
        if (!search.found)
            search.rejected.push_back(outcome);
        // Without chance, no other attempt is any safer. With it, each undecided proof has taken a second.
        constexpr int mostUndecided = 10;
        if (outcome == Outcome::softLock() &&
            (!varies || runner.judge().undecidedProofs() - undecidedBefore >= mostUndecided))
            break;
    }
    return search;
}

} // namespace mortar

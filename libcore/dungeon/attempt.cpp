#include "libcore/dungeon/attempt.h"

#include "libcore/dungeon/attempt_runner.h"
#include "libcore/dungeon/dealing.h"

#include <set>

namespace mortar {
namespace {

Cornering describeCornering(const Unplaced& unplaced, const Plan& plan) {
    Cornering cornering{
        unplaced.room, unplaced.anchor, {plan.probes.end() - unplaced.probes, plan.probes.end()}};
    std::set<int> blockers;
    for (const Probe& probe : cornering.probes)
        blockers.insert(probe.blockedBy);
    cornering.blockers.assign(blockers.begin(), blockers.end());

    for (const Rect& place : placesOf(unplaced, plan)) {
        ++cornering.places;
        if (plan.roomOver(place) == none)
            cornering.freePlaces.push_back(place);
    }
    return cornering;
}

} // namespace

RuleResult judge(const Rule& rule, const Plan& plan) {
    const int measured = rule.measure(plan);
    return {measured, rule.allows(measured), rule.evidence(plan)};
}

std::vector<Outcome> Attempt::violations(const Recipe& recipe) const {
    std::vector<Outcome> reasons;
    if (cornering)
        reasons.push_back(Outcome::cornered());
    for (int index = 0; index < std::ssize(rules); ++index)
        if (recipe.rules[index].enabled && !rules[index].holds)
            reasons.push_back(Outcome::brokenRule(index));
    return reasons;
}

Attempt replay(const Recipe& recipe, Seed seed, int number) {
    AttemptRunner runner(recipe, seed);
    const Outcome outcome = runner.run(number);
    Attempt attempt{seed, number, runner.plan(), outcome};
    Plan& plan = attempt.plan;
    plan.move(-plan.bounds().origin());
    dealPatterns(plan, recipe, Random(seed, Stream::Patterns, number));

    if (runner.unplaced()) {
        // The runner saves the time, since no rule will look at them.
        dealFeatures(plan, recipe.featureChance, Random(seed, Stream::Features, number));
        attempt.cornering = describeCornering(*runner.unplaced(), plan);
        return attempt;
    }
    for (const Rule& rule : recipe.rules)
        attempt.rules.push_back(judge(rule, plan));
    return attempt;
}

Search findAccepted(const Recipe& recipe, Seed seed, int maxAttempts, const std::stop_token& stop) {
    AttemptRunner runner(recipe, seed);
    Search search;
    for (int number = 0; number < maxAttempts && !search.found && !stop.stop_requested(); ++number) {
        const Outcome outcome = runner.run(number);
        search.found = outcome == Outcome::accepted();
        if (!search.found)
            search.rejected.push_back(outcome);
    }
    return search;
}

} // namespace mortar

#include "libcore/generate/judging/variant_proofs.h"

#include "libcore/base/error.h"
#include "libcore/plan/connectivity.h"

namespace mortar {
namespace {

Logic logicOf(const Maze& proved, const Maze& whole, SoftLocks softLocks, const std::stop_token& stop) {
    Budget budget(Budget::usualSteps, stop);
    Logic logic{prove(proved, budget)};
    logic.steps = budget.used();
    if (logic.proof.passes(softLocks))
        logic.impassable = findImpassableDoors(whole, stop);
    throwIfStopped(stop);
    return logic;
}

/// The gates of some links, as far as the plan has them.
Steps gatesOnPlan(const Recipe& recipe, const Plan& plan, const Steps& links) {
    Steps gates;
    for (const Step step : links)
        for (int index = 0; index < std::ssize(plan.doors); ++index)
            if (const Door& door = plan.doors[index]; door.link == step.door && door.isGate)
                gates.push_back({index, step.to == recipe.links[step.door].to ? door.to : door.from});
    return gates;
}

} // namespace

Logic logicOf(const Maze& maze, SoftLocks softLocks, const std::stop_token& stop) {
    return logicOf(maze, maze, softLocks, stop);
}

Logic logicOnPlan(const Recipe& recipe, const Plan& plan, const Logic& ofLinks) {
    const Proof& proof = ofLinks.proof;
    Logic logic{{proof.verdict, proof.canBeWon, walkOnPlan(recipe, plan, proof.walk),
                 gatesOnPlan(recipe, plan, proof.barred)},
                gatesOnPlan(recipe, plan, ofLinks.impassable)};
    if (proof.pickups.empty())
        return logic;
    auto pickup = proof.pickups.begin();
    logic.proof.pickups.push_back(*pickup++);
    for (const Step step : logic.proof.walk)
        logic.proof.pickups.push_back(plan.rooms[step.to].spec == none ? Names() : *pickup++);
    return logic;
}

VariantProofs::VariantProofs(const Recipe& recipe)
    : recipe_(recipe), idleRooms_(recipe.hasChanceRooms() ? idleRooms(recipe) : std::vector<bool>()) {}

const VariantProofs::Entry& VariantProofs::of(const Variant& variant, const std::stop_token& stop) {
    Variant essential = variant;
    for (std::size_t room = 0; room < essential.absent.size(); ++room)
        essential.absent[room] = essential.absent[room] || idleRooms_[room];
    if (const auto known = known_.find(essential); known != known_.end())
        return *known;

    constexpr std::size_t mostKept = 10'000;
    if (known_.size() == mostKept)
        known_.clear();
    // An idle room cannot strand a player, but its door may be one that never opens.
    Variant withIdle = variant;
    for (std::size_t room = 0; room < withIdle.absent.size(); ++room)
        withIdle.absent[room] = withIdle.absent[room] && !idleRooms_[room];
    return *known_
                .emplace(essential, logicOf(Maze::of(recipe_, essential), Maze::of(recipe_, withIdle),
                                            recipe_.softLocks, stop))
                .first;
}

} // namespace mortar

#include "libcore/verify/variant_proofs.h"

#include "libcore/base/error.h"
#include "libcore/verify/connectivity.h"

namespace mortar {
namespace {

LockAnalysis analyseLocks(const LockGraph& proved, const LockGraph& whole, SoftLocks softLocks,
                          const StopToken& stop) {
    Budget budget(Budget::defaultLimit, stop);
    LockAnalysis analysis{prove(proved, budget)};
    analysis.steps = budget.used();
    if (analysis.proof.passes(softLocks))
        analysis.impassable = findImpassableDoors(whole, stop);
    throwIfStopped(stop);
    return analysis;
}

/// The gates of some links, as far as the layout has them.
Steps gatesOnLayout(const Layout& layout, const Steps& links) {
    Steps gates;
    for (const Step step : links)
        for (int index = 0; index < std::ssize(layout.doors); ++index)
            if (const Door& door = layout.doors[index]; door.link == step.door && door.isGate)
                gates.push_back({index, step.to == layout.graph->links[step.door].to ? door.to : door.from});
    return gates;
}

} // namespace

LockAnalysis analyseLocks(const LockGraph& lockGraph, SoftLocks softLocks, const StopToken& stop) {
    return analyseLocks(lockGraph, lockGraph, softLocks, stop);
}

LockAnalysis analysisOnLayout(const Layout& layout, const LockAnalysis& ofLinks) {
    const Proof& proof = ofLinks.proof;
    LockAnalysis analysis{{proof.verdict, proof.canBeWon, walkOnLayout(layout, proof.walk),
                           gatesOnLayout(layout, proof.barred)},
                          gatesOnLayout(layout, ofLinks.impassable)};
    if (proof.pickups.empty())
        return analysis;
    auto pickup = proof.pickups.begin();
    analysis.proof.pickups.push_back(*pickup++);
    for (const Step step : analysis.proof.walk)
        analysis.proof.pickups.push_back(layout.rooms[step.to].spec == none ? Names() : *pickup++);
    return analysis;
}

VariantProofs::VariantProofs(const Recipe& recipe)
    : recipe_(recipe),
      irrelevantRooms_(recipe.hasChanceRooms() ? irrelevantRooms(recipe) : std::vector<bool>()) {}

const VariantProofs::Entry& VariantProofs::of(const Variant& variant, const StopToken& stop) {
    Variant essential = variant;
    for (std::size_t room = 0; room < essential.absent.size(); ++room)
        essential.absent[room] = essential.absent[room] || irrelevantRooms_[room];
    if (const auto known = known_.find(essential); known != known_.end())
        return *known;

    constexpr std::size_t mostKept = 10'000;
    if (known_.size() == mostKept)
        known_.clear();
    // An irrelevant room cannot strand a player, but its door may be one that never opens.
    Variant withIrrelevant = variant;
    for (std::size_t room = 0; room < withIrrelevant.absent.size(); ++room)
        withIrrelevant.absent[room] = withIrrelevant.absent[room] && !irrelevantRooms_[room];
    return *known_
                .emplace(essential,
                         analyseLocks(LockGraph::of(recipe_, essential),
                                      LockGraph::of(recipe_, withIrrelevant), recipe_.softLocks, stop))
                .first;
}

} // namespace mortar

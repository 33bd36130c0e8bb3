#include "libcore/generate/judge.h"

#include "libcore/plan/connectivity.h"

namespace mortar {

namespace {

bool hasItsRooms(const Rule& rule, const Plan& plan) {
    return (plan.variant.absent.empty() && !plan.whereabouts) ||
           std::all_of(rule.values.begin(), rule.values.end(), [&plan](const RuleValue& value) {
               const auto* room = std::get_if<RoomReference>(&value);
               return room == nullptr || plan.roomOfSpec(room->spec) != none;
           });
}

} // namespace

Judge::Judge(const Recipe& recipe)
    : recipe_(recipe), mayStrand_(mayStrand(recipe)),
      idleRooms_(recipe.hasChanceRooms() ? idleRooms(recipe) : std::vector<bool>()) {
    for (const Rule& rule : recipe.rules) {
        const RuleType& type = *types_.emplace_back(&typeOf(rule));
        readsObjects_ = readsObjects_ || type.readsObjects(rule);
        readsPatterns_ = readsPatterns_ || readsObjects_ || type.readsPatterns(rule);
    }
}

const Proof& Judge::proofOf(const Variant& variant) {
    constexpr std::size_t mostKept = 10'000;
    if (proofs_.size() == mostKept)
        proofs_.clear();
    Variant essential = variant;
    for (std::size_t room = 0; room < essential.absent.size(); ++room)
        essential.absent[room] = essential.absent[room] || idleRooms_[room];
    const auto [known, isNew] = proofs_.try_emplace(essential);
    if (isNew) {
        Budget budget;
        known->second = prove(Maze::of(recipe_, essential), budget);
        undecidedProofs_ += known->second.verdict == Safety::Undecided ? 1 : 0;
    }
    return known->second;
}

bool Judge::isSafeEnough(const Plan& plan, Detail detail, Verdict& verdict) {
    if (plan.isChangedByHand()) {
        Budget budget;
        verdict.proof = prove(mazeOf(recipe_, plan), budget);
        return verdict.proof.passes(recipe_.softLocks);
    }
    if (!mayStrand_)
        return true;
    const Proof& proof = proofOf(plan.variant);
    if (detail == Detail::WithEvidence) {
        verdict.proof = {proof.verdict, proof.canBeWon, walkOnPlan(recipe_, plan, proof.walk)};
        for (const Step step : proof.barred)
            for (int index = 0; index < std::ssize(plan.doors); ++index)
                if (const Door& door = plan.doors[index]; door.link == step.door && door.isGate)
                    verdict.proof.barred.push_back(
                        {index, step.to == recipe_.links[step.door].to ? door.to : door.from});
    }
    return proof.passes(recipe_.softLocks);
}

void Judge::judge(const Plan& plan, std::span<const Entity> objects, bool isCornered, Detail detail,
                  Verdict& verdict) {
    if (detail == Detail::WithEvidence)
        verdict.proof = {};
    verdict.violations.clear();
    verdict.measured.clear();
    verdict.evidence.clear();
    if (isCornered) {
        verdict.violations.push_back(Outcome::cornered());
        return;
    }
    if (!isSafeEnough(plan, detail, verdict))
        verdict.violations.push_back(Outcome::softLock());
    for (int index = 0; index < std::ssize(types_); ++index) {
        const Rule& rule = recipe_.rules[index];
        Evidence* evidence = detail == Detail::WithEvidence ? &verdict.evidence.emplace_back() : nullptr;
        verdict.measured.push_back(hasItsRooms(rule, plan)
                                       ? types_[index]->measure({rule, recipe_, plan, objects}, evidence)
                                       : none);
        if (rule.enabled && !rule.allows(verdict.measured.back()))
            verdict.violations.push_back(Outcome::brokenRule(index));
    }
}

} // namespace mortar

#include "libcore/generate/judging/judge.h"

#include "libcore/base/limits.h"
#include "libcore/base/phrases.h"
#include "libcore/generate/judging/missing_objects.h"
#include "libcore/generate/judging/reach_flaws.h"
#include "libcore/plan/connectivity.h"
#include "libcore/plan/plan_words.h"

#include <algorithm>

namespace mortar {
namespace {

bool hasItsRooms(const Rule& rule, const Plan& plan) {
    return (plan.variant.absent.empty() && !plan.whereabouts) ||
           std::all_of(rule.values.begin(), rule.values.end(), [&plan](const RuleValue& value) {
               const auto* room = std::get_if<RoomReference>(&value);
               return room == nullptr || plan.roomOfSpec(room->spec) != none;
           });
}

/// No plan is wider, or higher, than all of its rooms in a row.
bool mayBeTooLarge(const Recipe& recipe) {
    int longest = 2;
    for (const RoomSpec& room : recipe.rooms)
        longest = std::max({longest, room.size.value_or(Size()).width, room.size.value_or(Size()).height});
    for (const PrefabId id : recipe.prefabs())
        longest = std::max({longest, recipe[id].size().width, recipe[id].size().height});
    // Each room may have a cap on either side.
    const int side = longest * recipe.mostRooms() * (recipe.unusedSockets == UnusedSockets::Cap ? 3 : 1);
    return !Judge::fitsOnMap(recipe, {side, side});
}

Flaw flawOfSize(const Recipe& recipe, const Plan& plan) {
    return {Outcome::tooLarge(),
            {Message::tr("The map would be %1 tiles, and the limit is %2 in all.")
                 .with(plan.bounds().scaled(recipe.chunk).size(), withSeparators(limits::mapTiles))},
            {},
            {},
            {},
            Message::tr("Use smaller or fewer rooms, a compact spread, or a box.")};
}

/// The logic of the regions' maze, told in the plan's doors and rooms. Steps through gaps are left out.
Logic logicOnPlan(const RegionGraph& graph, Logic logic) {
    const auto isGap = [&graph](Step step) { return graph.crossings()[step.door].door == none; };
    Proof& proof = logic.proof;
    for (std::size_t index = proof.walk.size(); index-- > 0;) {
        if (!isGap(proof.walk[index]))
            continue;
        const auto after = proof.pickups.begin() + static_cast<std::ptrdiff_t>(index) + 1;
        proof.pickups[index].insert(proof.pickups[index].end(), after->begin(), after->end());
        proof.pickups.erase(after);
    }
    for (Steps* steps : {&proof.walk, &proof.barred, &logic.impassable}) {
        std::erase_if(*steps, isGap);
        for (Step& step : *steps)
            step = {graph.crossings()[step.door].door, graph.roomOf(step.to)};
    }
    return logic;
}

Flaw flawOfImpassable(const Recipe& recipe, const Plan& plan, const Steps& doors) {
    Flaw flaw{Outcome::unreachable()};
    for (const Step step : doors) {
        const Door& door = plan.doors[step.door];
        const Gate& gate = gateOf(recipe, plan, door);
        flaw.sentences.push_back(Message::tr("No player can ever pass the door from %1 to %2 (%3).")
                                     .with(roomName(recipe, plan, door.from), roomName(recipe, plan, door.to),
                                           gateName({gate.lock, gate.way})));
        flaw.tiles.push_back(doorTiles(door, recipe.chunk));
    }
    if (!doors.empty())
        flaw.waypoints = {flaw.tiles[0].centre()};
    return flaw;
}

/// To an attempt, a variant that cannot be won is a soft lock: chance is a move that has lost the game.
Outcome outcomeOf(const Proof& proof) {
    return proof.verdict == Safety::Undecided ? Outcome::undecided() : Outcome::softLock();
}

} // namespace

Judge::Judge(const Recipe& recipe, std::stop_token stop)
    : recipe_(recipe), stop_(std::move(stop)), readsPatterns_(judgesObjects(recipe)),
      readsObjects_(readsPatterns_), mayStrand_(mayStrand(recipe)), mayBeTooLarge_(mayBeTooLarge(recipe)),
      proofs_(recipe) {
    for (const Rule& rule : recipe.rules)
        readsPatterns_ = types_.emplace_back(&typeOf(rule))->readsPatterns(rule) || readsPatterns_;
}

bool Judge::fitsOnMap(const Recipe& recipe, Size cells) {
    return cells.area() <= limits::mapTiles / recipe.chunk.area();
}

void Judge::clear(Verdict& verdict) {
    latestProof_ = nullptr;
    verdict.violations.clear();
    verdict.measured.clear();
    verdict.evidence.clear();
    verdict.flaws.clear();
    if (verdict.proof.verdict != Safety::Safe)
        verdict.proof = {};
}

void Judge::judgeCornered(Verdict& verdict) {
    clear(verdict);
    verdict.violations.push_back(Outcome::cornered());
}

void Judge::judge(const Level& level, Detail detail, Verdict& verdict) {
    clear(verdict);
    const Plan& plan = level.plan;
    const bool fits = !isTooLarge(plan);
    if (fits)
        judgeContents(level, detail, verdict);
    else
        verdict.reject(flawOfSize(recipe_, plan));
    for (int index = 0; index < std::ssize(types_); ++index) {
        const Rule& rule = recipe_.rules[index];
        Evidence* evidence = detail == Detail::WithEvidence ? &verdict.evidence.emplace_back() : nullptr;
        verdict.measured.push_back(
            fits && hasItsRooms(rule, plan)
                ? types_[index]->measure(
                      {rule, recipe_, plan, level.objects.value_or(std::span<const Entity>()), &stop_},
                      evidence)
                : none);
        if (rule.enabled && !rule.allows(verdict.measured.back()))
            verdict.violations.push_back(Outcome::brokenRule(index));
    }
}

void Judge::judgeContents(const Level& level, Detail detail, Verdict& verdict) {
    const Plan& plan = level.plan;
    std::optional<Maze> ofRegions;
    if (level.objects)
        verdict.reject(findMissingObjects(recipe_, plan, *level.objects));
    if (level.regions != nullptr) {
        ReachFindings found = findReachFlaws(recipe_, plan, *level.regions, *level.objects);
        // A wall across a room can put a key behind its own lock.
        if (found.isSplit && found.bypass.sentences.empty() && found.unreachable.sentences.empty())
            ofRegions = mazeOf(recipe_, plan, *level.regions, *level.objects);
        verdict.reject(findMissingWalls(recipe_, plan));
        verdict.reject(std::move(found.bypass));
        verdict.reject(std::move(found.unreachable));
    }
    if (ofRegions)
        judgeLogic(plan, logicOnPlan(*level.regions, logicOf(*ofRegions, recipe_.softLocks, stop_)), verdict);
    else if (plan.isChangedByHand())
        judgeLogic(plan, logicOf(mazeOf(recipe_, plan), recipe_.softLocks, stop_), verdict);
    else if (mayStrand_)
        judgeVariant(plan, detail, verdict);
}

void Judge::judgeLogic(const Plan& plan, Logic logic, Verdict& verdict) const {
    verdict.proof = std::move(logic.proof);
    if (!verdict.proof.passes(recipe_.softLocks))
        verdict.reject(outcomeOf(verdict.proof));
    verdict.reject(flawOfImpassable(recipe_, plan, logic.impassable));
}

void Judge::judgeVariant(const Plan& plan, Detail detail, Verdict& verdict) {
    latestProof_ = &proofs_.of(plan.variant, stop_);
    const Logic& logic = latestProof_->second;
    if (detail == Detail::WithEvidence || !logic.impassable.empty())
        judgeLogic(plan, logicOnPlan(recipe_, plan, logic), verdict);
    else if (!logic.proof.passes(recipe_.softLocks))
        verdict.reject(outcomeOf(logic.proof));
}

bool judgesObjects(const Recipe& recipe) {
    return mayLackObjects(recipe) ||
           std::any_of(recipe.rules.begin(), recipe.rules.end(),
                       [](const Rule& rule) { return typeOf(rule).readsObjects(rule); });
}

std::vector<Outcome> possibleOutcomes(const Recipe& recipe) {
    const bool judgesTiles = recipe.usesPrefabs() && recipe.isWalkable;
    const bool strands = mayStrand(recipe);
    const std::array<std::pair<Outcome, bool>, 9> builtIn{
        {{Outcome::accepted(), true},
         {Outcome::cornered(), true},
         {Outcome::tooLarge(), mayBeTooLarge(recipe)},
         {Outcome::leak(), judgesTiles},
         {Outcome::bypass(), judgesTiles},
         {Outcome::unreachable(), judgesTiles || strands},
         {Outcome::softLock(), judgesTiles || strands},
         {Outcome::undecided(), judgesTiles || strands},
         {Outcome::missingObject(), recipe.usesPrefabs() || judgesObjects(recipe)}}};
    std::vector<Outcome> all;
    for (const auto& [outcome, isPossible] : builtIn)
        if (isPossible)
            all.push_back(outcome);
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule)
        all.push_back(Outcome::brokenRule(rule));
    return all;
}

} // namespace mortar

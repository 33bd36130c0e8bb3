#include "libcore/verify/judge.h"

#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/connectivity.h"
#include "libcore/verify/tiles/move_flaws.h"
#include "libcore/verify/tiles/reach_flaws.h"

namespace mortar {
namespace {

bool hasItsRooms(const Rule& rule, const Layout& layout) {
    return (layout.variant.absent.empty() && !layout.essentials) ||
           std::ranges::all_of(rule.values, [&layout](const RuleValue& value) {
               const auto* room = std::get_if<RoomReference>(&value);
               return room == nullptr || layout.roomOfSpec(room->spec) != none;
           });
}

/// No layout is wider, or higher, than all of its rooms in a row.
bool mayBeTooLarge(const Recipe& recipe) {
    int longest = 2;
    for (const RoomSpec& room : recipe.rooms)
        longest = std::max({longest, room.size.value_or(Size()).width, room.size.value_or(Size()).height});
    for (const PrefabId id : recipe.prefabs())
        longest = std::max({longest, recipe[id].size().width, recipe[id].size().height});
    // Each room may have a cap on either side.
    const int side = longest * recipe.mostRooms() * (recipe.unusedSockets == UnusedSockets::Cap ? 3 : 1);
    // Each floor is as large as all of them together.
    return recipe.hasStairs() || recipe.hasCorridors() || !Judge::fitsOnMap(recipe, {side, side});
}

Flaw flawOfSize(const Layout& layout) {
    return {Outcome::tooLarge(),
            {Message::tr("The map would be %1 tiles, and the limit is %2 in all.")
                 .with(layout.planeBounds().scaled(layout.cell()).size(), withSeparators(limits::mapTiles))},
            {},
            {},
            {},
            Message::tr("Use smaller or fewer rooms, a compact spread, or a bounding box.")};
}

/// The logic of the regions' lock graph, told in the layout's doors and rooms. Steps through gaps are left
/// out.
LockAnalysis analysisOnLayout(const RegionGraph& graph, LockAnalysis analysis) {
    const auto isGap = [&graph](Step step) { return graph.crossings()[step.door].door == none; };
    Proof& proof = analysis.proof;
    for (std::size_t index = proof.walk.size(); index-- > 0;) {
        if (!isGap(proof.walk[index]))
            continue;
        const auto after = proof.pickups.begin() + static_cast<std::ptrdiff_t>(index) + 1;
        proof.pickups[index].insert(proof.pickups[index].end(), after->begin(), after->end());
        proof.pickups.erase(after);
    }
    for (Steps* steps : {&proof.walk, &proof.barred, &analysis.impassable}) {
        std::erase_if(*steps, isGap);
        for (Step& step : *steps)
            step = {graph.crossings()[step.door].door, graph.roomOf(step.to)};
    }
    return analysis;
}

Flaw flawOfImpassable(const Layout& layout, const Steps& doors) {
    Flaw flaw{Outcome::unreachable()};
    for (const Step step : doors) {
        const Door& door = layout.doors[step.door];
        const Gate& gate = gateOf(layout, door);
        flaw.sentences.push_back(
            Message::tr("No player can ever pass the door from %1 to %2 (%3).")
                .with(roomName(layout, door.from), roomName(layout, door.to),
                      gateName({.lock = gate.lock, .way = gate.way, .ability = gate.ability})));
        flaw.tiles.push_back(layout.tilesOf(door));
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

Judge::Judge(const Recipe& recipe, StopToken stop, Keys keys)
    : recipe_(recipe), stop_(std::move(stop)), readsPatterns_(judgesObjects(recipe)),
      readsObjects_(readsPatterns_), mayStrand_(keys == Keys::Unchecked || mayStrand(recipe)),
      mayBeTooLarge_(mayBeTooLarge(recipe)), proofs_(recipe) {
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
    verdict.stuckWalk.clear();
    if (verdict.proof.verdict != Safety::Safe)
        verdict.proof = {};
}

void Judge::judgeCornered(Verdict& verdict) {
    clear(verdict);
    verdict.violations.push_back(Outcome::cornered());
}

void Judge::judge(const Level& level, Detail detail, Verdict& verdict) {
    clear(verdict);
    const Layout& layout = level.layout;
    const bool fits = !isTooLarge(layout);
    if (fits)
        judgeContents(level, detail, verdict);
    else
        verdict.reject(flawOfSize(layout));
    for (int index = 0; index < std::ssize(types_); ++index) {
        const Rule& rule = recipe_.rules[index];
        Evidence* evidence = detail == Detail::WithEvidence ? &verdict.evidence.emplace_back() : nullptr;
        verdict.measured.push_back(
            fits && hasItsRooms(rule, layout)
                ? types_[index]->measure(
                      {rule, recipe_, layout, level.objects.value_or(std::span<const MapObject>()), &stop_},
                      evidence)
                : none);
        if (rule.enabled && !rule.allows(verdict.measured.back()))
            verdict.violations.push_back(Outcome::brokenRule(index));
    }
}

void Judge::judgeContents(const Level& level, Detail detail, Verdict& verdict) {
    const Layout& layout = level.layout;
    std::optional<LockGraph> ofRegions;
    if (level.objects)
        verdict.reject(findMissingObjects(recipe_, layout, *level.objects));
    if (level.regions != nullptr) {
        ReachFindings found = findReachFlaws(layout, *level.regions, *level.objects);
        throwIfStopped(stop_);
        // A wall across a room can put a key behind its own lock.
        if (found.isSplit && found.bypass.sentences.empty() && found.unreachable.sentences.empty())
            ofRegions = lockGraphOf(layout, *level.regions, *level.objects);
        verdict.reject(findMissingWalls(layout));
        verdict.reject(std::move(found.bypass));
        verdict.reject(std::move(found.unreachable));
    }
    if (ofRegions)
        judgeLocks(layout,
                   analysisOnLayout(*level.regions, analyseLocks(*ofRegions, recipe_.softLocks, stop_)),
                   verdict);
    else if (layout.isChangedByHand())
        judgeLocks(layout, analyseLocks(lockGraphOf(layout), recipe_.softLocks, stop_), verdict);
    else if (mayStrand_)
        judgeVariant(layout, detail, verdict);
    if (level.moves != nullptr)
        judgeMoves(level, detail, verdict);
}

void Judge::judgeMoves(const Level& level, Detail detail, Verdict& verdict) const {
    MoveFindings found = findMoveFlaws(level.layout, *level.moves, level.objects.value(), detail, stop_);
    verdict.reject(findMissingWalls(level.layout));
    verdict.reject(std::move(found.bypass));
    verdict.reject(std::move(found.unreachable));
    // A soft lock of the keys is found on the tiles again, and the recipe may allow it.
    const bool hasKeySoftLock = std::ranges::any_of(verdict.violations, &Outcome::isOfProof);
    const bool isAllowed =
        recipe_.softLocks == SoftLocks::Allow && found.canBeWon &&
        (latestProof_ != nullptr ? latestProof_->second.proof : verdict.proof).verdict != Safety::Safe;
    if (hasKeySoftLock || isAllowed)
        verdict.stuckWalk = std::move(found.stuck.walk);
    else
        verdict.reject(std::move(found.stuck));
}

void Judge::judgeLocks(const Layout& layout, LockAnalysis analysis, Verdict& verdict) const {
    verdict.proof = std::move(analysis.proof);
    if (!verdict.proof.passes(recipe_.softLocks))
        verdict.reject(outcomeOf(verdict.proof));
    verdict.reject(flawOfImpassable(layout, analysis.impassable));
}

void Judge::judgeVariant(const Layout& layout, Detail detail, Verdict& verdict) {
    latestProof_ = &proofs_.of(layout.variant, stop_);
    const LockAnalysis& analysis = latestProof_->second;
    if (detail == Detail::WithEvidence || !analysis.impassable.empty())
        judgeLocks(layout, analysisOnLayout(layout, analysis), verdict);
    else if (!analysis.proof.passes(recipe_.softLocks))
        verdict.reject(outcomeOf(analysis.proof));
}

bool judgesTiles(const Recipe& recipe) {
    return recipe.isWalkable && !recipe.traits().clearsWays;
}

bool judgesObjects(const Recipe& recipe) {
    return mayLackObjects(recipe) || std::ranges::any_of(recipe.rules, [](const Rule& rule) {
               return typeOf(rule).readsObjects(rule);
           });
}

std::vector<Outcome> possibleOutcomes(const Recipe& recipe) {
    const bool onTiles = judgesTiles(recipe);
    const bool strands = recipe.grows() || mayStrand(recipe);
    const std::array<std::pair<Outcome, bool>, 9> builtIn{
        {{Outcome::accepted(), true},
         {Outcome::cornered(), true},
         {Outcome::tooLarge(), recipe.grows() || mayBeTooLarge(recipe)},
         {Outcome::leak(), onTiles},
         {Outcome::bypass(), onTiles},
         {Outcome::unreachable(), onTiles || strands},
         {Outcome::softLock(), onTiles || strands},
         {Outcome::undecided(), onTiles || strands},
         {Outcome::missingObject(), !recipe.traits().clearsWays || judgesObjects(recipe)}}};
    std::vector<Outcome> all;
    for (const auto& [outcome, isPossible] : builtIn)
        if (isPossible)
            all.push_back(outcome);
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule)
        all.push_back(Outcome::brokenRule(rule));
    return all;
}

} // namespace mortar

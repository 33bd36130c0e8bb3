#include "libcore/edit/as_it_is.h"

#include "libcore/edit/flaws.h"
#include "libcore/generate/areas.h"

#include <algorithm>

namespace mortar {
namespace {

Whereabouts whereaboutsOfObjects(const Dungeon& dungeon) {
    const auto roomOf = [&dungeon](std::string_view type) {
        const Entity* object = dungeon.objectOf(type);
        return object == nullptr ? none : object->room;
    };
    Whereabouts found{std::vector<Names>(dungeon.plan().rooms.size()), roomOf(playerType), roomOf(exitType)};
    for (const Entity& object : dungeon.map.objects)
        if (object.type == keyType && !object.name.empty())
            found.gifts[object.room].push_back(object.name);
    return found;
}

Whereabouts inOrder(Whereabouts whereabouts) {
    for (Names& gifts : whereabouts.gifts)
        std::sort(gifts.begin(), gifts.end());
    return whereabouts;
}

/// A wall across a room can put a key behind its own lock.
Proof proveByAreas(const Areas& areas, const Maze& maze) {
    Budget budget;
    Proof proof = prove(maze, budget);
    for (Steps* steps : {&proof.walk, &proof.barred})
        for (Step& step : *steps)
            step = {areas.crossing(step.door).door, areas.roomOf(step.to)};
    return proof;
}

} // namespace

void judgeAsItIs(Dungeon& dungeon) {
    const Recipe& recipe = dungeon.recipe;
    Plan& plan = dungeon.attempt.plan;
    const Areas areas(dungeon, recipe.isWalkable);
    std::vector flaws{findOverlap(dungeon, areas.rooms()), findWrongLinks(recipe, plan),
                      findLeaks(dungeon, areas.rooms()), findUnreachable(dungeon, areas.rooms())};
    std::erase_if(flaws, [](const Flaw& flaw) { return flaw.sentences.empty(); });

    // Only a plan that is just as its recipe says may take the recipe's proof.
    const Whereabouts found = whereaboutsOfObjects(dungeon);
    plan.whereabouts.reset();
    if (!flaws.empty() || found.player != 0 || inOrder(found) != inOrder(whereaboutsOf(recipe, plan)) ||
        !findCriticalPath(recipe, plan))
        plan.whereabouts = found;
    dungeon.connectivity = analyseConnectivity(recipe, plan);
    dungeon.trail = findTrail(dungeon, areas);

    Verdict& verdict = dungeon.attempt.verdict;
    Judge(recipe).judge(plan, dungeon.map.objects, false, Detail::WithEvidence, verdict);
    if (const std::optional<Maze>& maze = areas.maze(); maze && flaws.empty() && areas.splitARoom())
        verdict.proof = proveByAreas(areas, *maze);
    std::vector<Outcome> reasons;
    for (const Flaw& flaw : flaws)
        reasons.push_back(flaw.outcome);
    if (!verdict.proof.passes(recipe.softLocks))
        reasons.push_back(verdict.proof.verdict == Safety::Unwinnable ? Outcome::unwinnable()
                                                                      : Outcome::softLock());
    std::erase(verdict.violations, Outcome::softLock());
    verdict.violations.insert(verdict.violations.begin(), reasons.begin(), reasons.end());
    verdict.isOfMap = true;
    verdict.flaws = std::move(flaws);
}

} // namespace mortar

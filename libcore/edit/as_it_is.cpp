#include "libcore/edit/as_it_is.h"

#include "libcore/edit/flaws.h"
#include "libcore/generate/walking/tile_walker.h"
#include "libcore/generate/walking/witnesses.h"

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

Flaw findMissingEnds(const Dungeon& dungeon) {
    Flaw flaw{Outcome::unreachable()};
    if (dungeon.objectOf(exitType) == nullptr && dungeon.plan().roomOfSpec(dungeon.recipe.exitSpec()) != none)
        flaw.sentences.push_back(Message::tr("There is no exit."));
    if (dungeon.objectOf(playerType) == nullptr)
        flaw.sentences.push_back(Message::tr("There is no player."));
    return flaw;
}

} // namespace

void judgeAsItIs(Dungeon& dungeon, const std::stop_token& stop) {
    const Recipe& recipe = dungeon.recipe;
    Plan& plan = dungeon.attempt.plan;
    const RoomIndex rooms(recipe, plan);
    std::vector flaws{findOverlap(dungeon, rooms), findWrongLinks(recipe, plan), findLeaks(dungeon, rooms),
                      findMissingEnds(dungeon)};
    std::erase_if(flaws, [](const Flaw& flaw) { return flaw.sentences.empty(); });

    // Only a plan that is just as its recipe says may take the recipe's proof.
    const Whereabouts found = whereaboutsOfObjects(dungeon);
    plan.whereabouts.reset();
    if (!flaws.empty() || found.player != 0 || inOrder(found) != inOrder(whereaboutsOf(recipe, plan)) ||
        !findCriticalPath(recipe, plan, stop))
        plan.whereabouts = found;
    const RegionGraph regions = regionsOf(dungeon, recipe.isWalkable ? Tiles::Judged : Tiles::Ignored);
    dungeon.connectivity = analyseConnectivity(recipe, plan, stop);
    dungeon.trail = findTrail(dungeon, regions, {}, stop);

    Verdict& verdict = dungeon.attempt.verdict;
    Judge(recipe, stop)
        .judge({plan, dungeon.map.objects, recipe.isWalkable ? &regions : nullptr}, Detail::WithEvidence,
               verdict);
    verdict.isOfMap = true;
    for (Flaw& flaw : flaws)
        verdict.reject(std::move(flaw));
    if (verdict.proof.verdict == Safety::Unwinnable)
        std::replace(verdict.violations.begin(), verdict.violations.end(), Outcome::softLock(),
                     Outcome::unwinnable());
    if (dungeon.collage && !dungeon.byHand.isEdited)
        for (Flaw& flaw : verdict.flaws)
            if (flaw.outcome == Outcome::unreachable())
                flaw.advice =
                    Message::tr("If these are rooms of a side-on game, give the recipe \"walkable\": false.");
    traceWitnesses(dungeon, regions, stop);
}

} // namespace mortar

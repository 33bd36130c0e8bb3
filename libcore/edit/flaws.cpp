
#include "libcore/edit/flaws.h"

#include "libcore/generate/walking/tile_walker.h"

namespace mortar {
namespace {

EssentialRooms essentialsOfObjects(const Dungeon& dungeon) {
    const auto roomOf = [&dungeon](std::string_view type) {
        const MapObject* object = dungeon.objectOf(type);
        return object == nullptr ? none : object->room;
    };
    EssentialRooms found{std::vector<Names>(dungeon.layout().rooms.size()), roomOf(playerType),
                         roomOf(exitType)};
    for (const MapObject& object : dungeon.contents.objects)
        if (object.type == keyType && !object.name.empty())
            found.keys[object.room].push_back(object.name);
    return found;
}

EssentialRooms inOrder(EssentialRooms essentials) {
    for (Names& keys : essentials.keys)
        std::ranges::sort(keys);
    return essentials;
}

Flaw findMissingEnds(const Dungeon& dungeon) {
    Flaw flaw{Outcome::unreachable()};
    if (dungeon.objectOf(exitType) == nullptr &&
        dungeon.layout().roomOfSpec(dungeon.recipe.exitSpec()) != none)
        flaw.sentences.push_back(Message::tr("There is no exit."));
    if (dungeon.objectOf(playerType) == nullptr)
        flaw.sentences.push_back(Message::tr("There is no player."));
    return flaw;
}

} // namespace

void judgeDungeon(Dungeon& dungeon, const StopToken& stop) {
    const Recipe& recipe = dungeon.recipe;
    Layout& layout = dungeon.attempt.layout;
    attach(recipe, layout);
    const RoomIndex rooms(layout);
    std::vector flaws{findOverlap(dungeon, rooms), findWrongLinks(layout), findLeaks(dungeon, rooms),
                      findMissingEnds(dungeon)};
    std::erase_if(flaws, [](const Flaw& flaw) { return flaw.sentences.empty(); });

    // Only a layout that is just as its recipe says may take the recipe's proof.
    const EssentialRooms found = essentialsOfObjects(dungeon);
    layout.essentials.reset();
    if (!flaws.empty() || found.player != 0 || inOrder(found) != inOrder(essentialsOf(layout)) ||
        !findCriticalPath(layout, stop))
        layout.essentials = found;
    const std::optional<MoveGraph> moves =
        recipe.searchesMoves() ? std::optional(moveGraphOf(dungeon, stop)) : std::nullopt;
    const RegionGraph regions =
        regionsOf(dungeon, recipe.isWalkable && !moves ? Tiles::Judged : Tiles::Ignored);
    dungeon.connectivity = analyseConnectivity(layout, stop);
    dungeon.exitPath =
        moves ? findExitPath(dungeon, *moves, {}, stop) : findExitPath(dungeon, regions, {}, stop);

    Verdict& verdict = dungeon.attempt.verdict;
    Judge(recipe, stop)
        .judge({layout, dungeon.contents.objects, regions.isOfTiles() ? &regions : nullptr,
                moves ? &*moves : nullptr},
               Detail::WithEvidence, verdict);
    verdict.isOfMap = true;
    for (Flaw& flaw : flaws)
        verdict.reject(std::move(flaw));
    if (verdict.proof.verdict == Safety::Unwinnable)
        std::ranges::replace(verdict.violations, Outcome::softLock(), Outcome::unwinnable());
    if (dungeon.ownArt && !dungeon.edits.isEdited && !moves)
        for (Flaw& flaw : verdict.flaws)
            if (flaw.outcome == Outcome::unreachable())
                flaw.advice =
                    Message::tr("If these are rooms of a side-on game, give the recipe a \"movement\".");
    traceWitnesses(dungeon, regions, stop);
}

} // namespace mortar

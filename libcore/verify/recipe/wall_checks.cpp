#include "libcore/verify/recipe/checks.h"

namespace mortar {

bool checkWalls(const Recipe& recipe, Findings& findings) {
    if (!recipe.isWalkable)
        return true;
    const Pool fillers(recipe.fillerPool);
    bool hasWalls = false;
    Messages unwalled;
    Messages uncrossable;
    for (const PrefabId id : recipe.prefabs()) {
        const Prefab& prefab = recipe[id];
        if (!prefab.isUsable())
            continue;
        hasWalls = hasWalls || prefab.walls == Walls::Found;
        if (prefab.walls == Walls::Missing)
            unwalled.emplace_back(prefab.name);
        else if (prefab.parts.size() > 1 && prefab.parts.size() == prefab.sockets.size() &&
                 fillers.holds(prefab))
            uncrossable.emplace_back(prefab.name);
    }
    if (!hasWalls) {
        findings.push_back(
            {Message::tr("nothing is solid in any prefab, so Mortar cannot tell where a player can walk. Say "
                         "what the walls are with the source's \"solid\", or give the recipe \"walkable\": "
                         "false, so that tiles are not checked.")});
        return false;
    }
    if (!unwalled.empty())
        findings.push_back(warning(Message::tr("nothing is solid in %1. A room without walls is not used.")
                                       .with(listSome(unwalled))));
    if (!uncrossable.empty() && !recipe.searchesMoves() && recipe.allowsFillers())
        findings.push_back(warning(
            Message::tr(
                "walls separate all sockets of %1. A room that cannot be crossed is not used as a filler.")
                .with(listSome(uncrossable))));
    return true;
}

} // namespace mortar

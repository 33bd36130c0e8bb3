#include "libcore/serialize/recipe/recipe_bounds.h"

#include "libcore/base/error.h"
#include "libcore/verify/rules/rule_type.h"

namespace mortar {

void requireReadable(const Recipe& recipe) {
    const auto check = [](std::size_t count, int most) {
        if (static_cast<int>(count) > most)
            throw InputError(Message::tr("there are %1, and the limit is %2.").with(count, most));
    };
    check(recipe.rooms.size(), limits::rooms);
    check(recipe.links.size(), limits::links);
    check(recipe.rules.size(), limits::rules);
    check(recipe.quotas.size(), limits::rules);
    check(recipe.sources.size(), limits::sources);
    check(keyNames(recipe).size(), limits::keys);
    check(recipe.propertyTypes.size(), limits::properties);
    check(recipe.own.tiles.own.size(), limits::tileKinds);
    for (const RoomSpec& room : recipe.rooms)
        check(room.gives.size(), limits::keysInOnePlace);
    for (const Link& link : recipe.links)
        check(link.gate.lock.size(), limits::keysInOnePlace);
    for (const auto& table : recipe.spawnTables)
        check(table.second.entries.size(), limits::drawings);
    if (std::ranges::any_of(recipe.rules, isBlank))
        throw InputError(Message::tr("at least one must stay chosen."));
    for (const Quota& quota : recipe.quotas)
        if (quota.pool.empty())
            throw InputError(Message::tr("at least one must stay chosen."));
    for (const std::size_t drawings : {recipe.own.templates.size(), recipe.own.patterns.size(),
                                       recipe.own.objectTypes.size(), recipe.spawnTables.size()})
        check(drawings, limits::drawings);
    for (const std::size_t patterns : {recipe.smallPatterns.size(), recipe.largePatterns.size()}) {
        check(patterns, 2 * limits::drawings);
        if (patterns == 0)
            throw InputError(Message::tr("a bag must keep at least one pattern."));
    }
}

} // namespace mortar

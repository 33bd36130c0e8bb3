#include "libcore/base/text/spelling.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {

namespace {

/// The most spots for a spawn table that one room has.
int mostSpotsOf(const Recipe& recipe, const std::string& name) {
    const auto spotsIn = [&name](const Template& drawing) {
        return static_cast<int>(std::ranges::count(drawing.spots, name, &Spot::table));
    };
    int most = 0;
    for (const auto& drawing : recipe.own.templates)
        most = std::max(most, spotsIn(drawing.second));
    // A pattern is repeated in each open chunk of a filler, of which an L has three.
    constexpr int chunksOfAnL = 3;
    const int chunks = std::min(chunksOfAnL, static_cast<int>(recipe.fillerSizes.back().area()));
    for (const auto& drawing : recipe.own.patterns)
        most = std::max(most, spotsIn(drawing.second) *
                                  (includes(recipe.largePatterns, drawing.first) ? chunks : 1));
    for (const PrefabId id : recipe.prefabs()) {
        int markers = 0;
        if (recipe[id].fault.empty())
            forEachObjectOf(recipe, {.prefab = id},
                            [&](const MapObject& object, const Rect& /*tiles*/, const MapLayer& /*layer*/) {
                                markers +=
                                    tableMarkedBy(recipe, object) == &recipe.spawnTables.at(name) ? 1 : 0;
                            });
        most = std::max(most, markers);
    }
    return most;
}

} // namespace

void checkBudgets(const Recipe& recipe, Findings& findings) {
    for (const auto& [name, table] : recipe.spawnTables) {
        const int spots = table.budget ? mostSpotsOf(recipe, name) : 0;
        std::int64_t dearest = 0;
        for (const SpawnEntry& entry : table.entries)
            if (!entry.type.empty() && (entry.weight > 0 || entry.count.isTooLow(0)))
                dearest = std::max<std::int64_t>(dearest, entry.cost);
        if (spots > 0 && *table.budget > spots * dearest)
            findings.push_back(
                warning(Message::tr("the spawn table %1 has a budget of %2, but no room can spend more than "
                                    "%3 on its %n {spot|spots}. Add spots, or entries that cost more.",
                                    nullptr, spots)
                            .with(name, *table.budget, spots * dearest)));
    }
}

void checkNames(const Recipe& recipe, Findings& findings) {
    const auto checkAmong = [&](const Names& names, Names (*list)(const Recipe&), const Message& complaint,
                                const std::string& owner, const Finding& about) {
        const Names known = names.empty() ? Names() : list(recipe);
        for (const std::string& name : names)
            if (findName(known, name) == none)
                findings.emplace_back(about).message = Message::pattern("%1: %2").with(
                    owner, complaint.with(name, suggestInsteadOf(name, known)));
    };
    const Message noTag = Message::tr("no room has the tag \"%1\". %2");
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule) {
        const auto [objects, tags] = countedNames(recipe.rules[rule]);
        const Finding about{.rules = {rule}, .kind = Finding::Kind::Warning};
        checkAmong(objects, objectTypeNames, Message::tr("there is no object type \"%1\". %2"),
                   recipe.rules[rule].id, about);
        checkAmong(tags, tagNames, noTag, recipe.rules[rule].id, about);
    }
    for (const auto& [name, table] : recipe.spawnTables) {
        for (const SpawnEntry& entry : table.entries)
            checkAmong(entry.tags, tagNames, noTag, name, warning({}));
        if (mostSpotsOf(recipe, name) == 0)
            findings.push_back(warning((recipe.traits().hasOwnArt
                                            ? Message::tr("no prefab has a marker for the spawn table %1.")
                                            : Message::tr("no template has a spot for the spawn table %1."))
                                           .with(name)));
    }
}

} // namespace mortar

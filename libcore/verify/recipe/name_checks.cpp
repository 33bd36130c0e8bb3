#include "libcore/base/spelling.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {

namespace {

bool isDrawnFrom(const Recipe& recipe, const std::string& name) {
    for (const auto* drawings : {&recipe.own.templates, &recipe.own.patterns})
        for (const auto& drawing : *drawings)
            if (includes(drawing.second.spots, name, &Spot::table))
                return true;
    bool isMarked = false;
    for (const PrefabId id : recipe.prefabs())
        if (recipe[id].fault.empty())
            forEachObjectOf(recipe, {.prefab = id},
                            [&](const MapObject& object, const Rect& /*tiles*/, const MapLayer& /*layer*/) {
                                isMarked =
                                    isMarked || tableMarkedBy(recipe, object) == &recipe.spawnTables.at(name);
                            });
    return isMarked;
}

} // namespace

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
        if (!isDrawnFrom(recipe, name))
            findings.push_back(
                warning((recipe.traits().hasOwnArt
                             ? Message::tr("no prefab has a marker for the spawn table %1.")
                             : Message::tr("no template or pattern has a spot for the spawn table %1."))
                            .with(name)));
    }
}

} // namespace mortar

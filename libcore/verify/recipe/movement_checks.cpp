#include "libcore/base/text/spelling.h"
#include "libcore/verify/recipe/checks.h"

namespace mortar {
namespace {

Message describeUnknownAbility(const Recipe& recipe, const Message& subject, const std::string& name) {
    const Names known = namesIn(recipe.movement.abilities);
    return Message::tr("%1 needs \"%2\", which is not among the movement's abilities. %3")
        .with(subject, name, known.empty() ? Message() : suggestInsteadOf(name, known));
}

void checkGates(const Recipe& recipe, Findings& findings) {
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        if (link.gate.ability.empty())
            continue;
        const Message subject = Message::tr("the gate on the link from %1").with(linkName(recipe, index));
        if (recipe.movement.gaitOf(link.gate.ability) == none) {
            findings.push_back({describeUnknownAbility(recipe, subject, link.gate.ability), {}, index});
            continue;
        }
        const Message fault =
            recipe.sources.empty()
                ? Message::tr(
                      "%1 needs a prefab that only \"%2\" gets across. Chunk rooms have none; use a lock.")
            : link.mostFillers == 0
                ? Message::tr("%1 needs a filler that only \"%2\" gets across, and the link allows none.")
                : Message();
        if (!fault.empty())
            findings.push_back({fault.with(subject, link.gate.ability), {}, index});
    }
}

void checkDeclaredWays(const Recipe& recipe, const Prefab& prefab, Findings& findings) {
    const Message subject = Message::tr("a declared way in %1").with(prefab.name);
    for (const DeclaredWay& way : prefab.ways) {
        if (recipe.movement.gaitOf(way.needs) == none)
            findings.push_back({describeUnknownAbility(recipe, subject, way.needs)});
        for (const Point end : {way.from, way.to})
            if (!isOpenTerrain(prefab.ground.valueOr(end, Terrain::Outside)))
                findings.push_back(
                    warning(Message::tr("%1 has an end in the wall at %2, %3, and so has no effect.")
                                .with(subject, end.x, end.y)));
    }
}

} // namespace

void checkMovement(const Recipe& recipe, Findings& findings) {
    const Movement& movement = recipe.movement;
    if (recipe.traits().clearsWays && recipe.isWalkable &&
        (movement.view == Viewpoint::Side || movement.gait.size != oneTile))
        findings.push_back(
            {Message::tr("chunk rooms are made for a player of one tile, seen from above. Other "
                         "movement needs rooms of your own, in \"sources\".")});
    const Names keys = keyNames(recipe);
    for (const std::string& ability : namesIn(movement.abilities)) {
        if (recipe.keySpec(ability).spent)
            findings.push_back(
                {Message::tr("\"%1\" is an ability, and so cannot be a key that is used up.").with(ability)});
        else if (!includes(keys, ability))
            findings.push_back(warning(Message::tr("no room gives the ability \"%1\".").with(ability)));
    }
    checkGates(recipe, findings);
    for (const PrefabId id : recipe.prefabs())
        checkDeclaredWays(recipe, recipe[id], findings);
}

} // namespace mortar

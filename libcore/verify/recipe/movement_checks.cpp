#include "libcore/base/spelling.h"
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
        const Message fault =
            recipe.movement.gaitOf(link.gate.ability) == none
                ? describeUnknownAbility(recipe, subject, link.gate.ability)
            : recipe.sources.empty()
                ? Message::tr(
                      "%1 needs a prefab that only \"%2\" gets across. Chunk rooms have none; use a lock.")
            : link.mostFillers == 0
                ? Message::tr("%1 needs a filler that only \"%2\" gets across, and the link allows none.")
                : Message();
        if (!fault.empty())
            findings.push_back({fault.with(subject, link.gate.ability), {}, index});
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
                {Message::tr("\"%1\" is an ability, and so cannot be a key that is spent.").with(ability)});
        else if (!includes(keys, ability))
            findings.push_back(warning(Message::tr("no room gives the ability \"%1\".").with(ability)));
    }
    checkGates(recipe, findings);
    for (const PrefabId id : recipe.prefabs())
        for (const DeclaredWay& way : recipe[id].ways)
            if (movement.gaitOf(way.needs) == none)
                findings.push_back({describeUnknownAbility(
                    recipe, Message::tr("a way in %1").with(recipe[id].name), way.needs)});
}

} // namespace mortar

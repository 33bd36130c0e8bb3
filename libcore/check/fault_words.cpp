#include "libcore/check/fault_words.h"

#include "libcore/base/limits.h"
#include "libcore/rules/rule_words.h"

namespace mortar {

QString linkName(const Recipe& recipe, int link) {
    return phrase(Text::tr("%1 to %2", "two rooms"), recipe.rooms[recipe.links[link].from].name,
                  recipe.rooms[recipe.links[link].to].name);
}

QString describeFault(const Recipe& recipe, const RecipeFault& fault) {
    QStringList names;
    for (const int room : fault.rooms)
        names.push_back(toText(recipe.rooms[room].name));
    QStringList ids;
    for (const int rule : fault.rules)
        ids.push_back(toText(recipe.rules[rule].id));
    QStringList places;
    for (const Point tile : fault.tiles)
        places.push_back(phrase("(%1, %2)", tile.x, tile.y));
    const QString rooms = listSome(names);
    const QString rules = listAll(ids);
    switch (fault.kind) {
    case RecipeFault::Kind::SelfLink:
        return phrase(
            Text::tr("the link from %1 leads straight back into its room. Give it fillers, or remove it."),
            linkName(recipe, fault.link));
    case RecipeFault::Kind::NotFlat:
        return phrase(
            Text::tr(
                "the graph cannot lie flat: the ways between %1 would have to cross. Remove one of them."),
            listAll(names));
    case RecipeFault::Kind::OddRing:
        return phrase(Text::tr("%1 form a ring with an odd number of 1x1 rooms, which no grid can hold. Make "
                               "one larger, or add a filler."),
                      listAll(names));
    case RecipeFault::Kind::TooManySharedDoors:
        return phrase(Text::tr("%1 must touch with %n door(s) between them, but their walls and entrances "
                               "allow only %2. Put a filler on a link.",
                               nullptr, fault.needed),
                      rooms, fault.possible);
    case RecipeFault::Kind::NoWayIn:
        return phrase(
            ids.isEmpty()
                ? Text::tr("%n link(s) must enter %1, but its entrance sides (%3) have room for %2.", nullptr,
                           fault.needed)
                : Text::tr("%n link(s) must enter %1, but the sides left by %3 have room for %2.", nullptr,
                           fault.needed),
            rooms, fault.possible,
            ids.isEmpty() ? listAll(sideNames(recipe.rooms[fault.rooms[0]].entrance)) : rules);
    case RecipeFault::Kind::RuleNeverMet:
        return phrase(fault.needed > fault.possible
                          ? Text::tr("the rule %1 can never be met: it asks for at least %2 (%3), and no "
                                     "plan has more than %4.")
                          : Text::tr("the rule %1 can never be met: it allows at most %2 (%3), and no plan "
                                     "has fewer than %4."),
                      rules, fault.needed, measuredName(recipe, fault.rules[0]), fault.possible);
    case RecipeFault::Kind::RulesContradict:
        return phrase(Text::tr("the rules %1 contradict each other: no plan can keep them all."), rules);
    case RecipeFault::Kind::IdleLock:
        return phrase(Text::tr("the lock on the link from %1 guards nothing: the player gets to both sides "
                               "without looking for \"%2\"."),
                      linkName(recipe, fault.link), recipe.links[fault.link].lock);
    case RecipeFault::Kind::IdleKey:
        return phrase(Text::tr("the key \"%1\" in %2 opens nothing."), recipe.rooms[fault.rooms[0]].gives,
                      rooms);
    case RecipeFault::Kind::TemplateBlocksDoor:
        return phrase(Text::tr("the template %1 could block a door at %2. A way will be cleared there, "
                               "unless that edge takes no doors."),
                      fault.drawing, listSome(places));
    case RecipeFault::Kind::PatternBlocksDoor:
        return phrase(Text::tr("the pattern %1 could block a door at %2. A way will be cleared there."),
                      fault.drawing, listSome(places));
    case RecipeFault::Kind::TooManyRooms:
        return phrase(Text::tr("with its fillers the recipe has up to %1 rooms, and the limit is %2."),
                      recipe.mostRooms(), limits::rooms);
    case RecipeFault::Kind::CutOff:
        return phrase(Text::tr("no links lead from the start, %1, to %2."), recipe.rooms[0].name, rooms);
    case RecipeFault::Kind::Cycle:
        return phrase(Text::tr("the link from %1 closes a cycle. The restart planner cannot lay out cycles; "
                               "that takes backtrack."),
                      linkName(recipe, fault.link));
    case RecipeFault::Kind::TooManyDoors:
        return phrase(
            Text::tr("%1 needs %2 doors, but has only %3 chunk edges. Make it larger, or move a link."),
            rooms, fault.needed, fault.possible);
    case RecipeFault::Kind::LockWithoutKey:
        return phrase(Text::tr("the link from %1 is locked with \"%2\", but no room gives that key."),
                      linkName(recipe, fault.link), recipe.links[fault.link].lock);
    case RecipeFault::Kind::KeyOutOfReach:
        return phrase(Text::tr("the link from %1 is locked with \"%2\", but that key lies in %3, which "
                               "cannot be reached first."),
                      linkName(recipe, fault.link), recipe.links[fault.link].lock, rooms);
    }
    return {};
}

QString fillerRange(const Link& link) {
    return link.leastFillers == link.mostFillers ? toText(link.leastFillers)
                                                 : describeLimits({link.leastFillers, link.mostFillers});
}

} // namespace mortar

#include "libcore/verify/recipe/fault_words.h"

#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/base/spelling.h"
#include "libcore/base/unicode.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/rules/rule_type.h"

namespace mortar {
namespace {

Message describeMissingKey(const Recipe& recipe, int link, const std::string& lock) {
    Message sentence = Message::tr("the link from %1 is locked with \"%2\", but no room gives that key.")
                           .with(linkName(recipe, link), lock);
    for (const RoomSpec& room : recipe.rooms)
        for (const std::string& gift : room.gives)
            if (folded(trimmed(gift)) == folded(trimmed(lock)))
                return joined({sentence, suggestInsteadOf(trimmed(lock), {gift})}, " ");
    return sentence;
}

} // namespace

Message linkName(const Recipe& recipe, int link) {
    return Message::tr("%1 to %2", "two rooms")
        .with(recipe.rooms[recipe.links[link].from].name, recipe.rooms[recipe.links[link].to].name);
}

Message describeFault(const Recipe& recipe, const RecipeFault& fault) {
    Messages names;
    for (const int room : fault.rooms)
        names.emplace_back(recipe.rooms[room].name);
    Messages ids;
    for (const int rule : fault.rules)
        ids.emplace_back(recipe.rules[rule].id);
    Messages places;
    for (const Point tile : fault.tiles)
        places.push_back(Message::pattern("(%1, %2)").with(tile.x, tile.y));
    const Message rooms = listSome(names);
    const Message rules = listAll(ids);
    switch (fault.kind) {
    case RecipeFault::Kind::BadSource:
    case RecipeFault::Kind::Worded:
    case RecipeFault::Kind::WordedWarning: return fault.words;
    case RecipeFault::Kind::SelfLink:
        return Message::tr(
                   "the link from %1 leads straight back into its room. Give it fillers, or remove it.")
            .with(linkName(recipe, fault.link));
    case RecipeFault::Kind::NotPlanar:
        return Message::tr(
                   "the graph cannot lie flat: the ways between %1 would have to cross. Remove one of them.")
            .with(listAll(names));
    case RecipeFault::Kind::OddRing:
        return Message::tr("%1 form a ring with an odd number of 1x1 rooms, which no grid can hold. Make one "
                           "larger, or add a filler.")
            .with(listAll(names));
    case RecipeFault::Kind::TooManySharedDoors:
        return Message::tr("%1 must touch with %n {door|doors} between them, but their walls and entrances "
                           "allow only %2. Put a filler on a link.",
                           nullptr, fault.needed)
            .with(rooms, fault.possible);
    case RecipeFault::Kind::NoWayIn:
        return (ids.empty()
                    ? Message::tr(
                          "%n {link|links} must enter %1, but its entrance sides (%3) have room for %2.",
                          nullptr, fault.needed)
                    : Message::tr("%n {link|links} must enter %1, but the sides left by %3 have room for %2.",
                                  nullptr, fault.needed))
            .with(rooms, fault.possible,
                  ids.empty() ? listAll(sideNames(recipe.rooms[fault.rooms[0]].entrance)) : rules);
    case RecipeFault::Kind::RuleNeverMet:
        return (fault.needed > fault.possible ? Message::tr("the rule %1 can never be met: it asks for at "
                                                            "least %2 (%3), and no plan has more than %4.")
                                              : Message::tr("the rule %1 can never be met: it allows at most "
                                                            "%2 (%3), and no plan has fewer than %4."))
            .with(rules, fault.needed, measuredName(recipe, fault.rules[0]), fault.possible);
    case RecipeFault::Kind::RulesContradict:
        return Message::tr("the rules %1 contradict each other: no plan can keep them all.").with(rules);
    case RecipeFault::Kind::IdleLock:
        return Message::tr("the lock on the link from %1 guards nothing: the player gets to both sides "
                           "without looking for \"%2\".")
            .with(linkName(recipe, fault.link), keysName(recipe.links[fault.link].gate.lock));

    case RecipeFault::Kind::TemplateBlocksDoor:
        return Message::tr("the template %1 could block a door at %2. A way will be cleared there, unless "
                           "that edge takes no doors.")
            .with(fault.drawing, listSome(places));
    case RecipeFault::Kind::PatternBlocksDoor:
        return Message::tr("the pattern %1 could block a door at %2. A way will be cleared there.")
            .with(fault.drawing, listSome(places));
    case RecipeFault::Kind::TooManyRooms:
        return Message::tr("with its fillers the recipe has up to %1 rooms, and the limit is %2.")
            .with(recipe.mostRooms(), limits::rooms);
    case RecipeFault::Kind::CutOff:
        return Message::tr("no links lead from the start, %1, to %2.").with(recipe.rooms[0].name, rooms);
    case RecipeFault::Kind::Cycle:
        return Message::tr("the link from %1 closes a cycle. The restart planner cannot lay out cycles; that "
                           "takes backtrack.")
            .with(linkName(recipe, fault.link));
    case RecipeFault::Kind::TooManyDoors:
        return Message::tr("%1 needs %2 doors, but has only %3 chunk edges. Make it larger, or move a link.")
            .with(rooms, fault.needed, fault.possible);
    case RecipeFault::Kind::LockWithoutKey: return describeMissingKey(recipe, fault.link, fault.key);
    case RecipeFault::Kind::KeyOutOfReach:
        return Message::tr("the link from %1 is locked with \"%2\", but that key lies in %3, which cannot be "
                           "reached first.")
            .with(linkName(recipe, fault.link), fault.key, rooms);
    }
    return {};
}

Message fillerRange(const Link& link) {
    return link.leastFillers == link.mostFillers ? Message(link.leastFillers)
                                                 : describeLimits({link.leastFillers, link.mostFillers});
}

} // namespace mortar

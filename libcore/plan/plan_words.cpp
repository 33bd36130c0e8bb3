#include "libcore/plan/plan_words.h"

#include "libcore/base/phrases.h"

#include <span>

namespace mortar {

Message roomName(const Recipe& recipe, const Plan& plan, int room) {
    const int spec = plan.rooms[room].spec;
    if (spec != none)
        return Message(recipe.rooms[spec].name);
    return (plan.rooms[room].isCap ? Message::tr("cap %1") : Message::tr("filler %1")).with(room);
}

Message sideName(Side side) {
    const Messages names{Message::tr("top"), Message::tr("right"), Message::tr("bottom"),
                         Message::tr("left")};
    return names[static_cast<int>(side)];
}

Messages sideNames(Sides sides) {
    Messages names;
    for (const Side side : membersOf(sides))
        names.push_back(sideName(side));
    return names;
}

Message socketName(Side side, int width, const std::string& kind) {
    return (kind.empty() ? Message::tr("%1, %2 wide") : Message::tr("%1, %2 wide, of the kind \"%3\""))
        .with(sideName(side), width, kind);
}

Message poolName(const Names& tags) {
    return tags.empty()
               ? Message::tr("any prefab")
               : joined(messagesOf(std::span(tags).first(std::min<std::size_t>(tags.size(), 6))), ", ");
}

} // namespace mortar

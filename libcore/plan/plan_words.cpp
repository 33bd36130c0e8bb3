#include "libcore/plan/plan_words.h"

namespace mortar {

Message roomName(const Recipe& recipe, const Plan& plan, int room) {
    const int spec = plan.rooms[room].spec;
    return spec == none ? Message::tr("filler %1").with(room) : Message(recipe.rooms[spec].name);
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

} // namespace mortar

#include "libcore/rules/no_repeat_rule.h"

#include "libcore/recipe/recipe.h"

namespace mortar {
namespace {

bool joinsTwins(const Recipe& recipe, const Plan& plan, const Door& door) {
    const Room& from = plan.rooms[door.from];
    const Room& to = plan.rooms[door.to];
    return from.isFiller && to.isFiller && recipe.patternOf(from) == recipe.patternOf(to);
}

} // namespace

int NoRepeatRule::measure(const Recipe& recipe, const Plan& plan) const {
    return static_cast<int>(std::count_if(plan.doors.begin(), plan.doors.end(),
                                          [&](const Door& door) { return joinsTwins(recipe, plan, door); }));
}

Evidence NoRepeatRule::evidence(const Recipe& recipe, const Plan& plan) const {
    Evidence found;
    for (int index = 0; index < std::ssize(plan.doors); ++index) {
        if (const Door& door = plan.doors[index]; joinsTwins(recipe, plan, door)) {
            found.doors.push_back(index);
            found.rooms.insert(found.rooms.end(), {door.from, door.to});
        }
    }
    return found;
}

} // namespace mortar

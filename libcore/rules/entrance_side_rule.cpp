#include "libcore/rules/entrance_side_rule.h"

namespace mortar {

int EntranceSideRule::measure(const Recipe& /*recipe*/, const Plan& plan) const {
    return static_cast<int>(std::count_if(plan.doors.begin(), plan.doors.end(), [&](const Door& door) {
        return plan.rooms[door.to].spec == room && forbid.contains(door.entranceSide());
    }));
}

Evidence EntranceSideRule::evidence(const Recipe& /*recipe*/, const Plan& plan) const {
    const int id = plan.roomOfSpec(room);
    Evidence found{.rooms = {id}};
    for (int door = 0; door < std::ssize(plan.doors); ++door)
        if (plan.doors[door].to == id)
            found.doors.push_back(door);
    return found;
}

} // namespace mortar

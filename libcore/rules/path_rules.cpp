#include "libcore/rules/path_rules.h"

#include "libcore/plan/connectivity.h"

namespace mortar {

int CriticalPathRule::measure(const Recipe& recipe, const Plan& plan) const {
    return static_cast<int>(evidence(recipe, plan).walk.size()) - 1;
}

Evidence CriticalPathRule::evidence(const Recipe& recipe, const Plan& plan) const {
    return {.walk = findCriticalPath(recipe, plan)};
}

int DistanceRule::measure(const Recipe& recipe, const Plan& plan) const {
    return static_cast<int>(evidence(recipe, plan).walk.size()) - 1;
}

Evidence DistanceRule::evidence(const Recipe& recipe, const Plan& plan) const {
    const int start = plan.roomOfSpec(from);
    const int end = plan.roomOfSpec(to);
    return {.rooms = {start, end}, .walk = findShortestWay(recipe, plan, start, end)};
}

} // namespace mortar

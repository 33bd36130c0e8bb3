#include "libcore/verify/connectivity.h"
#include "libcore/verify/locks/shortest_walk.h"
#include "libcore/verify/rules/all_rule_types.h"

#include <climits>

namespace mortar {
namespace {

/// Limits the doors passed on the critical path.
class CriticalPathRule : public RuleType {
public:
    CriticalPathRule() : RuleType({"critical-path", Message::tr("Length of the critical path")}) {}

    int measure(const Trial& trial, Evidence* evidence) const override {
        const std::optional<Steps> walk =
            findCriticalPath(trial.layout, trial.stop == nullptr ? StopToken() : *trial.stop);
        if (evidence != nullptr && walk)
            *evidence = {.marks = marks::Route{startRoomOf(trial.layout), *walk}};
        return walk ? static_cast<int>(walk->size()) : none;
    }

    Message nameMeasure(const Rule& /*rule*/, const Recipe& /*recipe*/) const override {
        return Message::tr("doors on the critical path");
    }

    std::optional<Possible> bound(const Trial& smallest, const Trial& largest) const override {
        // A walk that is not the shortest may shrink when a filler is added.
        if (!findsShortestWalk(LockGraph::of(smallest.recipe)))
            return Possible{fewestDoorsToExit(lockGraphOf(smallest.layout)), INT_MAX};
        if (measure(smallest, nullptr) == none)
            return std::nullopt;
        return Possible{measure(smallest, nullptr), measure(largest, nullptr)};
    }
};

} // namespace

const RuleType& criticalPathRule() {
    static const CriticalPathRule type;
    return type;
}

} // namespace mortar

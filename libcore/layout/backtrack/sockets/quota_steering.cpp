#include "libcore/layout/backtrack/sockets/quota_steering.h"

namespace mortar {

QuotaSteering::QuotaSteering(const LayoutProblem& problem, const TemplateSet& templates,
                             const SocketBoard& board)
    : problem_(problem), templates_(templates), board_(board) {
    for (int quota = 0; quota < std::ssize(problem.quotas); ++quota) {
        if (!problem.quotas[quota].limits.isTooLow(0))
            continue;
        Demand& demand = demands_.emplace_back(Demand{quota});
        for (const TemplatePool& pool : templates.pools)
            demand.pools.push_back(std::ranges::any_of(
                pool, [&](const RoomTemplate& shape) { return Preference{quota}.isMetBy(shape); }));
        demand.hasOtherWays = demand.pools[templates.capPool] ||
                              (demand.pools[templates.fillerPool] && problem.allowsFillers());
    }
}

void QuotaSteering::reset() {
    roomsLeft_ = 0;
    for (Demand& demand : demands_)
        demand.roomsLeft = 0;
    for (int spec = 0; spec < std::ssize(problem_.rooms); ++spec)
        count(spec, -1);
}

void QuotaSteering::count(int spec, int change) {
    roomsLeft_ -= change;
    for (Demand& demand : demands_)
        demand.roomsLeft -= demand.pools[templates_.poolOfSpec[spec]] ? change : 0;
}

QuotaSteering::Preference QuotaSteering::preferenceFor(int spec, Random& random) const {
    Preference preference;
    for (const Demand& demand : demands_) {
        const int lack = lackOf(demand);
        if (lack <= 0 || !demand.pools[spec == none ? templates_.fillerPool : templates_.poolOfSpec[spec]])
            continue;
        if (spec != none && !demand.hasOtherWays && lack >= demand.roomsLeft)
            return {demand.quota, true};
        if (preference.quota == none &&
            random.below(std::max(1, spec == none ? roomsLeft_ : demand.roomsLeft)) < lack)
            preference.quota = demand.quota;
    }
    return preference;
}

int QuotaSteering::unmet() const {
    const auto found =
        std::ranges::find_if(demands_, [this](const Demand& demand) { return lackOf(demand) > 0; });
    return found == demands_.end() ? none : found->quota;
}

} // namespace mortar

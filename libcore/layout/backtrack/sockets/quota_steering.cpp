#include "libcore/layout/backtrack/sockets/quota_steering.h"

namespace mortar {

QuotaSteering::QuotaSteering(const Recipe& recipe, const PrefabShapes& shapes, const PieceBoard& board)
    : recipe_(recipe), shapes_(shapes), board_(board) {
    for (int quota = 0; quota < std::ssize(recipe.quotas); ++quota) {
        if (!recipe.quotas[quota].limits.isTooLow(0))
            continue;
        Demand& demand = demands_.emplace_back(Demand{quota});
        for (const ShapeList& pool : shapes.pools)
            demand.pools.push_back(std::any_of(
                pool.begin(), pool.end(), [&](int shape) { return Urge{quota}.isMetBy(shapes.all[shape]); }));
        demand.hasOtherWays = demand.pools[shapes.capPool] || (demand.pools[shapes.fillerPool] &&
                                                               recipe.mostRooms() > std::ssize(recipe.rooms));
    }
}

void QuotaSteering::reset() {
    roomsLeft_ = 0;
    for (Demand& demand : demands_)
        demand.roomsLeft = 0;
    for (int spec = 0; spec < std::ssize(recipe_.rooms); ++spec)
        count(spec, -1);
}

void QuotaSteering::count(int spec, int change) {
    roomsLeft_ -= change;
    for (Demand& demand : demands_)
        demand.roomsLeft -= demand.pools[shapes_.poolOfSpec[spec]] ? change : 0;
}

QuotaSteering::Urge QuotaSteering::urgeFor(int spec, Random& random) const {
    Urge urge;
    for (const Demand& demand : demands_) {
        const int lack = lackOf(demand);
        if (lack <= 0 || !demand.pools[spec == none ? shapes_.fillerPool : shapes_.poolOfSpec[spec]])
            continue;
        if (spec != none && !demand.hasOtherWays && lack >= demand.roomsLeft)
            return {demand.quota, true};
        if (urge.quota == none &&
            random.below(std::max(1, spec == none ? roomsLeft_ : demand.roomsLeft)) < lack)
            urge.quota = demand.quota;
    }
    return urge;
}

int QuotaSteering::unmet() const {
    const auto found = std::find_if(demands_.begin(), demands_.end(),
                                    [this](const Demand& demand) { return lackOf(demand) > 0; });
    return found == demands_.end() ? none : found->quota;
}

} // namespace mortar

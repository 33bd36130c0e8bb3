#include "tests/support/on_foot.h"

namespace mortar::test {

Walk::Event walkTo(Walk& walk, Point goal) {
    const Furnishing& map = walk.dungeon().map;
    Grid<std::optional<Side>> towardsGoal(map.tiles.size());
    std::vector queue{goal};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const Side side : allSides) {
            if (const Point next = queue[head] + stepTowards(side); map.isSafe(next) && !towardsGoal[next]) {
                towardsGoal[next] = opposite(side);
                queue.push_back(next);
            }
        }
    }
    Walk::Event event = Walk::Event::Moved;
    while (walk.position() != goal && event != Walk::Event::Locked && event != Walk::Event::WrongWay)
        event = walk.step(towardsGoal[walk.position()].value());
    return event;
}

Point placeOf(const Dungeon& dungeon, std::string_view type) {
    return std::find_if(dungeon.map.objects.begin(), dungeon.map.objects.end(),
                        [type](const Entity& object) { return object.type == type; })
        ->box.origin();
}

} // namespace mortar::test

#include "tests/support/on_foot.h"

namespace mortar::test {

Walk::Event walkTo(Walk& walk, Point goal) {
    const LevelContents& map = walk.dungeon().contents;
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
    return std::find_if(dungeon.contents.objects.begin(), dungeon.contents.objects.end(),
                        [type](const MapObject& object) { return object.type == type; })
        ->box.origin();
}

} // namespace mortar::test

#include "libcore/layout/planner.h"

#include "libcore/rooms/chunks/chunk_templates.h"
#include "libcore/model/room_index.h"
#include "libcore/layout/backtrack/grid/grid_placer.h"
#include "libcore/layout/backtrack/sockets/socket_placer.h"
#include "libcore/layout/restart/restart_planner.h"

namespace mortar {

std::vector<int> blockersOf(const Recipe& recipe, const Layout& layout, int anchor, const Probe& probe) {
    const Room tried{.box = probe.box, .orientation = probe.orientation, .prefab = probe.prefab};
    std::vector<int> blockers;
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        const Room& room = layout.rooms[id];
        bool blocks = id == probe.blockedBy;
        if (probe.obstacle == Obstacle::Overlap && room.box.overlaps(tried.box))
            forEachPoint(room.box.intersected(tried.box), [&](Point cell) {
                blocks = blocks || (takesCell(recipe, room, cell) && takesCell(recipe, tried, cell));
            });
        if (blocks)
            blockers.push_back(id);
    }
    const auto distanceOf = [&](int id) {
        return cellsBetween(layout.rooms[id].box, layout.rooms[anchor].box);
    };
    std::stable_sort(blockers.begin(), blockers.end(),
                     [&distanceOf](int one, int other) { return distanceOf(one) < distanceOf(other); });
    return blockers;
}

void PlannerState::move(Point by) {
    layout.move(by);
    for (Probe& probe : probes)
        probe.box = probe.box.moved(by);
    if (openEnd)
        openEnd->move(by);
}

void PlannerState::clear() {
    layout.rooms.clear();
    layout.doors.clear();
    probes.clear();
    takenBack.clear();
    openEnd.reset();
    steps = roomsTakenBack = 0;
    cornered = false;
    anchor = none;
}

std::unique_ptr<Planner> makePlanner(const Recipe& recipe, Shapes shapes) {
    return recipe.planner == PlannerKind::Restart ? makeRestartPlanner(recipe, std::move(shapes))
                                                  : makeBacktrackPlanner(recipe, std::move(shapes));
}

std::unique_ptr<Planner> makePlanner(const Recipe& recipe) {
    return recipe.usesPrefabs() ? makePrefabPlanner(recipe) : makePlanner(recipe, chunkShapes(recipe));
}

std::unique_ptr<Planner> makePlannerAround(const Recipe& recipe, const Layout& standing) {
    return recipe.usesPrefabs()
               ? makePrefabPlanner(recipe, standing)
               : makeBacktrackPlanner(recipe, chunkShapes(recipe, standing.rooms), standing.rooms);
}

} // namespace mortar

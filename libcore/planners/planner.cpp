#include "libcore/planners/planner.h"

#include "libcore/plan/chunk_shapes.h"
#include "libcore/plan/room_index.h"
#include "libcore/planners/chunks/backtrack_planner.h"
#include "libcore/planners/jigsaw/prefab_planner.h"
#include "libcore/planners/restart/restart_planner.h"

namespace mortar {

std::vector<int> blockersOf(const Recipe& recipe, const Plan& plan, int anchor, const Probe& probe) {
    const Room tried{.box = probe.box, .orientation = probe.orientation, .prefab = probe.prefab};
    std::vector<int> blockers;
    for (int id = 0; id < std::ssize(plan.rooms); ++id) {
        const Room& room = plan.rooms[id];
        bool blocks = id == probe.blockedBy;
        if (probe.obstacle == Obstacle::Overlap && room.box.overlaps(tried.box))
            forEachPoint(room.box.intersected(tried.box), [&](Point cell) {
                blocks = blocks || (takesCell(recipe, room, cell) && takesCell(recipe, tried, cell));
            });
        if (blocks)
            blockers.push_back(id);
    }
    const auto distanceOf = [&](int id) { return cellsBetween(plan.rooms[id].box, plan.rooms[anchor].box); };
    std::stable_sort(blockers.begin(), blockers.end(),
                     [&distanceOf](int one, int other) { return distanceOf(one) < distanceOf(other); });
    return blockers;
}

void Layout::move(Point by) {
    plan.move(by);
    for (Probe& probe : probes)
        probe.box = probe.box.moved(by);
    if (openEnd)
        openEnd->move(by);
}

void Layout::clear() {
    plan.rooms.clear();
    plan.doors.clear();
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

std::unique_ptr<Planner> makePlannerAround(const Recipe& recipe, const Plan& standing) {
    return recipe.usesPrefabs()
               ? makePrefabPlanner(recipe, standing)
               : makeBacktrackPlanner(recipe, chunkShapes(recipe, standing.rooms), standing.rooms);
}

} // namespace mortar

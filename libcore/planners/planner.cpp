#include "libcore/planners/planner.h"

#include "libcore/plan/chunk_shapes.h"
#include "libcore/planners/backtrack_planner.h"
#include "libcore/planners/jigsaw/prefab_planner.h"
#include "libcore/planners/restart_planner.h"

namespace mortar {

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

#include "libcore/layout/planner.h"

#include "libcore/model/room_index.h"

#include <cassert>

namespace mortar {

std::vector<int> blockersOf(const Layout& layout, int anchor, const Probe& probe) {
    const Room tried{.box = probe.box, .orientation = probe.orientation, .prefab = probe.prefab};
    std::vector<int> blockers;
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        const Room& room = layout.rooms[id];
        bool blocks = id == probe.blockedBy;
        if (probe.obstacle == Obstacle::Overlap && room.box.overlaps(tried.box))
            forEachPoint(room.box.intersected(tried.box), [&](Point cell) {
                blocks = blocks || (takesCell(layout, room, cell) && takesCell(layout, tried, cell));
            });
        if (blocks)
            blockers.push_back(id);
    }
    const auto distanceOf = [&](int id) {
        return cellsBetween(layout.rooms[id].box, layout.rooms[anchor].box);
    };
    std::ranges::stable_sort(blockers, {}, distanceOf);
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

std::unique_ptr<Planner> makePlanner(const LayoutProblem& problem, TemplateSet templates,
                                     const Layout& kept) {
    if (problem.planner != PlannerKind::Restart || !templates.isOnGrid)
        return makeBacktracker(problem, std::move(templates), kept);
    assert(kept.rooms.empty());
    return makeRestartPlanner(problem, std::move(templates));
}

} // namespace mortar

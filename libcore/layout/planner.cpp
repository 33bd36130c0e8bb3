#include "libcore/layout/planner.h"

#include "libcore/model/room_index.h"

#include <cassert>

namespace mortar {

namespace {

/// Moves what a state has beside its layout, by an offset for each floor.
template <typename OffsetOf>
void moveMarks(PlannerState& state, OffsetOf offsetOf) {
    for (Probe& probe : state.probes)
        probe.box = probe.box.moved(offsetOf(probe.floor));
    if (std::optional<OpenEnd>& end = state.openEnd) {
        end->socket.cell = end->socket.cell + offsetOf(end->floor);
        if (end->goal)
            end->goal->cell = end->goal->cell + offsetOf(end->floorOfGoal);
        for (Rect& box : end->reached)
            box = box.moved(offsetOf(end->floorOfSearch));
    }
}

} // namespace

std::vector<int> blockersOf(const Layout& layout, int anchor, const Probe& probe) {
    const Room tried{.box = probe.box, .orientation = probe.orientation, .prefab = probe.prefab};
    std::vector<int> blockers;
    for (int id = 0; id < std::ssize(layout.rooms); ++id) {
        const Room& room = layout.rooms[id];
        bool blocks = id == probe.blockedBy;
        if (probe.obstacle == Obstacle::Overlap && room.floor == probe.floor && room.box.overlaps(tried.box))
            forEachPoint(room.box.intersected(tried.box), [&](Point cell) {
                blocks = blocks || (takesCell(layout, room, cell) && takesCell(layout, tried, cell));
            });
        if (blocks)
            blockers.push_back(id);
    }
    const auto distanceOf = [&](int id) {
        return cellsBetween(layout.boxOnFloor(layout.rooms[id]), layout.boxOnFloor(layout.rooms[anchor]));
    };
    std::ranges::stable_sort(blockers, {}, distanceOf);
    return blockers;
}

void PlannerState::move(Point by) {
    layout.move(by);
    moveMarks(*this, [by](int /*floor*/) { return by; });
}

void PlannerState::separateFloors(bool isLast) {
    if (!layout.floors.areSeveral())
        return;
    Rect area = layout.bounds();
    // The bands of a finished layout follow from its rooms alone, so that it has the same ones when it is
    // read again.
    for (const Probe& probe : isLast && !cornered ? std::span<Probe>() : std::span(probes))
        area = area.united(probe.box);
    layout.setBands(layout.bandsFor(area));
    moveMarks(*this, [this](int floor) { return layout.floors.offsetOf(floor); });
}

void PlannerState::clear() {
    layout.rooms.clear();
    layout.doors.clear();
    layout.floors = {};
    probes.clear();
    takenBack.clear();
    openEnd.reset();
    steps = roomsTakenBack = 0;
    cornered = false;
    anchor = none;
}

std::unique_ptr<Planner> makePlanner(const LayoutProblem& problem, TemplateSet templates,
                                     const Layout& kept) {
    if (problem.planner != PlannerKind::Restart || !templates.isOnGrid || problem.hasStairs())
        return makeBacktracker(problem, std::move(templates), kept);
    assert(kept.rooms.empty());
    return makeRestartPlanner(problem, std::move(templates));
}

} // namespace mortar

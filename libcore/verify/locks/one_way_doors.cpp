#include "libcore/verify/locks/searches.h"

namespace mortar {
namespace {

/// Whether any player can take the step, whatever they hold or have opened.
bool isAlwaysOpen(const LockGraph& graph, Step step) {
    const LockGraph::Passage& door = graph.doors()[step.door];
    return door.lock.empty() && (door.way == Way::Both || step.to == door.to);
}

bool isEverOpen(const LockGraph& graph, Step step) {
    return graph.doors()[step.door].way != Way::Forward || step.to == graph.doors()[step.door].to;
}

/// The rooms from which open steps lead to one of `goals`, by a breadth-first search backwards.
std::vector<bool> roomsLeadingTo(const LockGraph& graph, std::vector<int> goals,
                                 bool (*isOpen)(const LockGraph&, Step), Budget& budget) {
    std::vector<bool> found(graph.rooms());
    for (const int room : goals)
        found[room] = true;
    for (std::size_t head = 0; head < goals.size(); ++head)
        for (const Step back : graph.stepsFrom(goals[head]))
            if (!found[back.to] && isOpen(graph, {back.door, goals[head]}))
                found[goals.emplace_back(back.to)] = true;
    budget.spend(4 * goals.size());
    return found;
}

} // namespace

std::vector<bool> findRiskyOneWayDoors(const LockGraph& graph, Budget& budget) {
    std::vector<bool> found;
    for (const LockGraph::Passage& door : graph.doors())
        found.push_back(door.way == Way::Forward);
    if (graph.exit == none || !includes(found, true))
        return found;

    const std::vector<bool> reachesExitFreely = roomsLeadingTo(graph, {graph.exit}, isAlwaysOpen, budget);
    std::vector<int> withoutFreeExit;
    for (int room = 0; room < graph.rooms(); ++room)
        if (!reachesExitFreely[room])
            withoutFreeExit.push_back(room);
    const std::vector<bool> leadsToSuchRoom = roomsLeadingTo(graph, withoutFreeExit, isEverOpen, budget);
    for (std::size_t index = 0; index < found.size() && !budget.isExhausted(); ++index) {
        const LockGraph::Passage& door = graph.doors()[index];
        found[index] = found[index] && leadsToSuchRoom[door.to] &&
                       !roomsLeadingTo(graph, {door.from}, isAlwaysOpen, budget)[door.to];
    }
    return found;
}

} // namespace mortar

#include "libcore/verify/locks/proof.h"

namespace mortar {
namespace {

void removeOne(Names& names, const std::string& name) {
    if (const auto found = std::ranges::find(names, name); found != names.end())
        names.erase(found);
}

} // namespace

Progress progressAfter(const LockGraph& graph, const Proof& proof, int steps) {
    Progress progress;
    const auto enter = [&](int room, int step) {
        Names& lying = progress.lying.try_emplace(room, graph.namesOf(graph.keysIn(room))).first->second;
        progress.room = room;
        for (const std::string& key : step < std::ssize(proof.pickups) ? proof.pickups[step] : Names()) {
            progress.held.push_back(key);
            removeOne(lying, key);
        }
    };
    enter(graph.start, 0);
    for (int index = 0; index < steps; ++index) {
        const Step step = proof.walk[index];
        if (const LockGraph::Passage& door = graph.doors()[step.door];
            door.spendsKeys && progress.paidDoors.insert(step.door).second)
            for (const auto [key, count] : door.lock)
                for (int copy = 0; copy < count && graph.keys()[key].isSpent; ++copy)
                    removeOne(progress.held, graph.keys()[key].name);
        enter(step.to, index + 1);
    }
    std::erase_if(progress.lying, [](const auto& entry) { return entry.second.empty(); });
    return progress;
}

std::vector<LyingKey> keysLeftBehind(const LockGraph& graph, const Proof& proof) {
    const Progress end = progressAfter(graph, proof, sizeOf(proof.walk));
    std::set<std::string> missed;
    for (const Step step : proof.barred)
        for (const std::string& key : graph.namesOf(graph.doors()[step.door].lock))
            missed.insert(key);
    std::vector<LyingKey> keys;
    for (const auto& [room, names] : end.lying)
        for (const std::string& name : std::set(names.begin(), names.end()))
            if (room != end.room && missed.contains(name))
                keys.push_back({name, room});
    return keys;
}

} // namespace mortar

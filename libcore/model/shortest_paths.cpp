#include "libcore/model/shortest_paths.h"

namespace mortar {

ShortestPaths::ShortestPaths(const Layout& layout, int source, OneWayDoors oneWayDoors)
    : distance(layout.rooms.size(), none), back_(layout.rooms.size()) {
    std::vector<Steps> stepsFrom(layout.rooms.size());
    for (int door = 0; door < std::ssize(layout.doors); ++door) {
        stepsFrom[layout.doors[door].from].push_back({door, layout.doors[door].to});
        stepsFrom[layout.doors[door].to].push_back({door, layout.doors[door].from});
    }
    std::vector<int> queue{source};
    distance[source] = 0;
    for (const bool ignoresWays : {false, oneWayDoors == OneWayDoors::LastResort}) {
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const int room = queue[head];
            for (const Step step : stepsFrom[room]) {
                const Door& door = layout.doors[step.door];
                if (distance[step.to] != none ||
                    (!ignoresWays && step.to == door.from && gateOf(layout, door).way != Way::Both))
                    continue;
                distance[step.to] = distance[room] + 1;
                back_[queue.emplace_back(step.to)] = {step.door, room};
            }
        }
    }
}

Steps ShortestPaths::to(int room) const {
    Steps path;
    for (; distance[room] > 0; room = back_[room].to)
        path.push_back({back_[room].door, room});
    return {path.rbegin(), path.rend()};
}

std::vector<int> depthsOf(const Layout& layout) {
    return ShortestPaths(layout, startRoomOf(layout), OneWayDoors::LastResort).distance;
}

} // namespace mortar

#include "libcore/verify/room_progress.h"

#include <cmath>
#include <functional>
#include <map>

namespace mortar {
namespace {

/// Calls `relax(from, to, gate)` for each way through a door, until it changes nothing.
void relaxDoors(const Layout& layout, const StopToken& stop,
                const std::function<bool(int, int, const Gate&)>& relax) {
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (std::size_t turn = 0; const Door& door : layout.doors) {
            throwIfStopped(stop, turn++);
            const Gate& gate = gateOf(layout, door);
            hasChanged |= relax(door.from, door.to, gate);
            hasChanged |= gate.way == Way::Both && relax(door.to, door.from, gate);
        }
    }
}

std::vector<int> namedDepthsOf(const Layout& layout, const StopToken& stop) {
    std::vector<int> depths(layout.rooms.size(), none);
    depths[startRoomOf(layout)] = 0;
    relaxDoors(layout, stop, [&](int from, int to, const Gate& /*gate*/) {
        const int depth = depths[from] + (layout.rooms[to].spec == none ? 0 : 1);
        const bool isLess = depths[from] != none && (depths[to] == none || depth < depths[to]);
        depths[to] = isLess ? depth : depths[to];
        return isLess;
    });
    return depths;
}

constexpr double never = 2;

/// The share of the path at which it first enters each room. Each stretch between two named rooms counts
/// alike.
std::vector<double> sharesOnPath(const Layout& layout, const Steps& path) {
    std::vector<std::size_t> ends{0};
    for (std::size_t step = 1; step <= path.size(); ++step)
        if (layout.rooms[path[step - 1].to].spec != none || step == path.size())
            ends.push_back(step);
    std::vector<double> shares(layout.rooms.size(), never);
    shares[startRoomOf(layout)] = 0;
    for (int stretch = 0; stretch + 1 < sizeOf(ends); ++stretch) {
        const auto length = static_cast<double>(ends[stretch + 1] - ends[stretch]);
        for (std::size_t step = ends[stretch]; step < ends[stretch + 1]; ++step) {
            const double within = static_cast<double>(step + 1 - ends[stretch]) / length;
            shares[path[step].to] = std::min(shares[path[step].to], (stretch + within) / (sizeOf(ends) - 1));
        }
    }
    // The path may pass the exit's room before it has all that it needs.
    if (!path.empty())
        shares[path.back().to] = 1;
    return shares;
}

} // namespace

RoomProgress progressOfRooms(const Layout& layout, const Steps& criticalPath, const StopToken& stop) {
    const std::vector<double> onPath = sharesOnPath(layout, criticalPath);
    std::vector<double> shares = onPath;
    std::multimap<std::string, int> roomsOfKey;
    for (int room = 0; room < sizeOf(layout.rooms); ++room)
        for (const std::string& key : keysIn(layout, room))
            roomsOfKey.emplace(key, room);
    // A room off the path opens once the room before it has, and a room with each key that its door takes.
    relaxDoors(layout, stop, [&](int from, int to, const Gate& gate) {
        if (onPath[to] != never || shares[from] >= shares[to])
            return false;
        double share = shares[from];
        for (const std::string& key : gate.keys()) {
            double found = never;
            for (auto [place, end] = roomsOfKey.equal_range(key); place != end; ++place)
                found = std::min(found, shares[place->second]);
            share = std::max(share, found);
        }
        return std::exchange(shares[to], std::min(shares[to], share)) > share;
    });
    constexpr double thousandths = 1000;
    for (double& share : shares)
        share = std::round(std::min(share, 1.0) * thousandths) / thousandths;
    return {namedDepthsOf(layout, stop), std::move(shares)};
}

} // namespace mortar

#include "libcore/rooms/prefabs/prefab_ways.h"

namespace mortar {
namespace {

std::optional<GaitSet> fewestGaitsFor(const PrefabMoves& moves, int from, int to) {
    const auto leads = [&](GaitSet gaits) { return moves.leads(from, to, 1U << from | 1U << to, gaits); };
    GaitSet gaits = moves.graph().movement().allGaits();
    if (!leads(gaits))
        return std::nullopt;
    for (int gait = sizeOf(moves.graph().movement().abilities); gait > 0; --gait)
        gaits &= leads(gaits & ~(1U << gait)) ? ~(1U << gait) : ~0U;
    return gaits;
}

} // namespace

std::vector<SocketWay> socketWaysOf(const PrefabMoves& moves) {
    std::vector<SocketWay> ways;
    for (int from = 0; from < std::ssize(moves.sockets()); ++from)
        for (int to = 0; to < std::ssize(moves.sockets()); ++to)
            if (const std::optional<GaitSet> gaits =
                    from == to ? std::nullopt : fewestGaitsFor(moves, from, to))
                ways.push_back({from, to, *gaits});
    return ways;
}

} // namespace mortar

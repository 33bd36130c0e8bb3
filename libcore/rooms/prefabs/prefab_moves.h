#pragma once

#include "libcore/model/moves/move_graph.h"
#include "libcore/rooms/sources/prefab.h"

namespace mortar {

/// What a player can do in one prefab as it lies, whichever of its sockets are sealed. A set of sockets is a
/// bit mask, by their positions in `sockets`.
class PrefabMoves {
public:
    struct Result {
        /// Whether every door can be used as its role says, and nothing is a trap.
        bool works = false;
        /// The places that can be come back to from everywhere in the room, so that objects may lie there.
        int floor = 0;
        /// By vertex.
        std::vector<bool> isFloor;
    };

    PrefabMoves(const Prefab& prefab, Orientation orientation, const Movement& movement);

    /// The same, but worked out only once for the movements that were last asked for.
    static std::shared_ptr<const PrefabMoves> of(const Prefab& prefab, Orientation orientation,
                                                 const Movement& movement);

    /// In the order of a `RoomTemplate`'s.
    const std::vector<Socket>& sockets() const { return sockets_; }
    std::uint32_t allSockets() const { return static_cast<std::uint32_t>((1ULL << sockets_.size()) - 1); }
    /// The prefab is its room 0.
    const MoveGraph& graph() const { return graph_; }

    /// The sockets that are not `open` are sealed.
    Result play(const DoorRoles& doors, std::uint32_t open, GaitSet gaits) const;
    bool isFloor(const Result& result, int ledge) const { return result.isFloor[vertexOf_[ledge]]; }
    /// Whether a player who comes in by one socket can leave by another.
    bool leads(int from, int to, std::uint32_t open, GaitSet gaits) const;
    /// For each ledge, whether it can be reached from one of them, with all sockets open.
    std::vector<bool> reachableFrom(int ledge, GaitSet gaits) const;

    /// For each ledge, whether a player can get there from a socket, and then to none. All sockets are open.
    std::vector<bool> traps(GaitSet gaits) const;

private:
    struct Arc {
        int from = none;
        int to = none;
        int gait = 0;
        /// The sockets that must be open for it, and those that must be sealed.
        std::uint32_t open = 0;
        std::uint32_t sealed = 0;

        auto operator<=>(const Arc&) const = default;
    };

    Digraph digraphOf(const DoorRoles& doors, std::uint32_t open, GaitSet gaits) const;

    std::vector<Socket> sockets_;
    MoveGraph graph_;
    /// The graph with its strongly connected components contracted. The first vertices are the places beyond
    /// the sockets.
    std::vector<int> vertexOf_;
    std::vector<Arc> arcs_;
    /// By vertex: its places for the plain gait, and for the others.
    std::vector<std::array<int, 2>> places_;
};

/// The ground that a player finds on a prefab's sockets when they are open.
Terrain terrainInDoorway(Terrain drawn);
/// A prefab's declared ways, once it is mirrored and turned.
std::vector<DeclaredWay> waysOf(const Prefab& prefab, Orientation orientation);

} // namespace mortar

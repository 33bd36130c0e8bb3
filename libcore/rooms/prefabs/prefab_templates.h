#pragma once

#include "libcore/model/room_template.h"
#include "libcore/model/link_steps.h"

#include <climits>

namespace mortar {

/// Sockets of one width and kind that face one way. Ports are numbered from 0, four for each width and kind.
using Port = int;

constexpr Port mateOf(Port port) {
    return port ^ 2;
}
constexpr Side sideOf(Port port) {
    return static_cast<Side>(port & 3);
}

/// For each port, whether it is one of the set.
using Ports = std::vector<bool>;

/// A prefab in one orientation, with the sockets of one of its parts. So a planner that joins any two sockets
/// of a shape joins none that a wall keeps apart. The sockets of the other parts are sealed, or kept.
struct PrefabShape {
    RoomShape shape;
    /// Of the prefab, whatever the number of its orientations.
    float weight = 1;
    /// For each of the shape's sockets.
    std::vector<Port> ports;
    /// The recipe's quotas that it counts for.
    std::vector<int> quotas;
    /// As `PrefabPart::floor`.
    int floor = 0;
    /// Whether it has all of the prefab's sockets.
    bool isWhole = true;

    PrefabId prefab() const { return shape.room().prefab; }
    int sockets() const { return static_cast<int>(ports.size()); }
};

/// Places in `PrefabShapes::all`.
using ShapeList = std::vector<int>;

/// The shapes of a recipe's prefabs, and which of them each of its rooms can be.
class PrefabShapes {
public:
    explicit PrefabShapes(const Recipe& recipe, const Layout& kept = {})
        : PrefabShapes(recipe, kept, recipe.prefabs()) {}
    /// As if the recipe had only these prefabs.
    PrefabShapes(const Recipe& recipe, const Layout& kept, std::span<const PrefabId> prefabs);

    /// Of the prefabs that can be used, have a weight, and are not ruled out by a quota.
    std::vector<PrefabShape> all;
    /// One for each of the rooms that stand already, with the part that its doors lead into. No pool has
    /// them.
    std::vector<PrefabShape> standing;
    /// Each holds what a pool's tags name, as far as it has sockets for a number of doors, no more than can
    /// be left unused, and floor for the player, the keys and the exit.
    std::vector<ShapeList> pools;
    std::vector<int> poolOfSpec;
    int fillerPool = none;
    /// Empty unless unused sockets are capped.
    int capPool = none;
    /// For each of the recipe's rooms.
    std::vector<int> doorsOfSpec;

    int ports() const { return 4 * static_cast<int>(types_.size()); }
    int widthOf(Port port) const { return types_[port / 4].first; }
    const std::string& kindOf(Port port) const { return types_[port / 4].second; }
    /// Whether a socket needs no door.
    bool mayStayUnused(Port port) const { return mayStayUnused_[port]; }

    /// Of a pool's sockets on these sides.
    Ports portsOf(int pool, Sides sides = everySide) const;

    /// For each number of fillers that a link has laid: the sockets that the next room or filler may be
    /// entered by, so that the link can still end in one of `ends`.
    std::vector<Ports> entriesAlong(const Link& link, const Ports& ends) const;

private:
    void addShapes(const Recipe& recipe, PrefabId id, const std::vector<Pool>& quotas);
    PrefabShape shapeOf(const Recipe& recipe, const Room& room, const PrefabPart& part,
                        const std::vector<Rect>& upright, const std::vector<Pool>& quotas);
    int poolFor(const Recipe& recipe, const Names& tags, int doors, int floor);
    /// The sockets by which a filler is entered that has another which mates one of `ahead`.
    Ports throughFiller(const Ports& ahead) const;

    std::vector<std::pair<int, std::string>> types_;
    Ports mayStayUnused_;
    /// Of all shapes. Rooms that ask for no more share their pools.
    int leastFloor_ = INT_MAX;
    std::map<std::tuple<Names, int, int>, int> knownPools_;
    /// The ports of each two sockets of one filler.
    std::set<std::pair<Port, Port>> passages_;
};

/// The tiles of floor that one of the recipe's rooms needs: one for each of the player, the keys and the
/// exit, and at least one in a dead end, which would otherwise be a mere doorway.
int floorNeededBy(const Recipe& recipe, int spec, int doors);

/// Those that some room, filler or cap can be, in order. The planner sees no others, so that a pack can leave
/// them out and still give the same dungeons.
std::vector<PrefabId> drawablePrefabs(const Recipe& recipe);

// The sides of a link's first and last room that its doors may be on.
Sides sidesAtStart(const Recipe& recipe, LinkStep step);
Sides sidesAtEnd(const Recipe& recipe, LinkStep step);

} // namespace mortar

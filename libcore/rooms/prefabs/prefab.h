#pragma once

#include "libcore/base/terrain.h"
#include "libcore/base/unicode.h"
#include "libcore/model/map/room_kit.h"

namespace mortar {

/// A straight run of a prefab's tiles where a door may be.
struct PrefabSocket {
    Side side = Side::Top;
    /// The first, from the top or the left.
    Point cell;
    int width = 1;
    /// Only sockets of one kind make a door. Most have none.
    std::string kind;
    /// The objects that mark it, each as a place in its room's layers and a place in that.
    std::vector<std::pair<int, int>> markers;
    /// Whether a door here opens the wall, if there is one.
    bool carves = false;

    bool operator==(const PrefabSocket&) const = default;
    Rect tiles() const { return Rect::at(cell, isHorizontal(side) ? Size{width, 1} : Size{1, width}); }
    bool liesAt(const PrefabSocket& other) const { return side == other.side && cell == other.cell; }

    /// In a room of `size` that is mirrored and turned.
    PrefabSocket oriented(Orientation orientation, Size size) const {
        PrefabSocket moved = *this;
        moved.side = orientation.of(side);
        moved.cell = orientation.of(tiles(), size).origin();
        return moved;
    }
};

/// Sockets of a prefab between which a player can walk.
struct PrefabPart {
    /// Places in `Prefab::sockets`.
    std::vector<int> sockets;
    /// The open tiles that they lead to, without their own.
    int floor = 0;
};

/// Whether a prefab has solid tiles. Without any, it needs none only if its whole edge is sockets.
enum class Walls : std::uint8_t { Found, NotNeeded, Missing };

/// A room of a source, as a planner may use it.
struct Prefab {
    std::string name;
    /// A place in its kit's rooms.
    int room = none;
    /// Its name is the first.
    Names tags;
    double weight = 1;
    /// What it takes, and where it can be walked.
    Grid<Terrain> ground;
    std::vector<PrefabSocket> sockets;
    /// Those that the designer has closed. They are always sealed.
    std::vector<PrefabSocket> closed;
    /// As its source has them, before any correction.
    std::vector<PrefabSocket> found;
    // These two follow from the ground and the sockets, by `analyseGround`.
    std::vector<PrefabPart> parts;
    Walls walls = Walls::Found;
    /// Why it cannot be used; empty if it can.
    Message fault;

    Size size() const { return ground.size(); }
};

/// The prefabs that have any of some tags, in any letter case. Without tags it holds them all.
class Pool {
public:
    explicit Pool(const Names& tags) {
        for (const std::string& tag : tags)
            tags_.insert(folded(trimmed(tag)));
    }

    bool holds(const Prefab& prefab) const {
        return tags_.empty() ||
               std::any_of(prefab.tags.begin(), prefab.tags.end(),
                           [this](const std::string& tag) { return tags_.contains(folded(tag)); });
    }

private:
    std::set<std::string> tags_;
};

} // namespace mortar

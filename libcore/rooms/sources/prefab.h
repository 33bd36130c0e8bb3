#pragma once

#include "libcore/base/terrain.h"
#include "libcore/base/text/unicode.h"
#include "libcore/model/map/room_kit.h"
#include "libcore/model/room_maker.h"

namespace mortar {

struct PrefabMovesCache;

std::shared_ptr<PrefabMovesCache> makePrefabMovesCache();

/// Sockets of a prefab between which a player can walk.
struct PrefabPart {
    /// Positions in `Prefab::sockets`.
    std::vector<int> sockets;
    /// The open tiles that they lead to, without their own.
    int floor = 0;
};

/// A room of a source, as a planner may use it.
struct Prefab {
    std::string name;
    /// A position in its kit's rooms.
    int room = none;
    /// Its name is the first.
    Names tags;
    double weight = 1;
    /// What it takes, and where it can be walked.
    Grid<Terrain> ground;
    std::vector<Socket> sockets;
    /// Those that the designer has closed. They are always sealed.
    std::vector<Socket> closed;
    /// As its source has them, before any correction.
    std::vector<Socket> found;
    std::vector<DeclaredWay> ways;
    // These three follow from the ground and the sockets, by `analyseGround`.
    std::vector<PrefabPart> parts;
    std::shared_ptr<PrefabMovesCache> moves;
    Walls walls = Walls::Found;
    /// Why it cannot be used; empty if it can.
    Message fault;
    // These two follow from its art and its ground, by `analyseStyle`.
    /// Its commonest tile. Prefabs that share it are taken to be of one style.
    std::pair<int, TileId> usualTile{none, noTile};
    /// How many different corners and sides its walls show, which is how good an example it is.
    int wallExamples = 0;

    Size size() const { return ground.size(); }
    bool isUsable() const { return fault.empty() && weight > 0; }
};

void analyseStyle(Prefab& prefab, const DrawnRoom& drawn);

/// The prefabs that have any of some tags, in any letter case. Without tags it holds them all.
class Pool {
public:
    explicit Pool(const Names& tags) {
        for (const std::string& tag : tags)
            tags_.insert(folded(trimmed(tag)));
    }

    bool holds(const Prefab& prefab) const {
        return tags_.empty() || std::ranges::any_of(prefab.tags, [this](const std::string& tag) {
                   return tags_.contains(folded(tag));
               });
    }

private:
    std::set<std::string> tags_;
};

} // namespace mortar

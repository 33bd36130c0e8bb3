#pragma once

#include "libcore/base/geometry/geometry.h"
#include "libcore/base/positions.h"
#include "libcore/base/range.h"
#include "libcore/base/text/keywords.h"
#include "libcore/base/text/names.h"
#include "libcore/model/corridor.h"
#include "libcore/model/properties/property.h"

#include <map>
#include <optional>

namespace mortar {

/// The outlines that Mortar can generate for a chunk room.
enum class RoomShape : std::uint8_t { Box, Round, Cross, Hall, Chasm, Cave };
using RoomShapes = EnumSet<RoomShape>;

template <>
struct Keywords<RoomShape> {
    static constexpr std::array<std::string_view, 6> all{"box", "round", "cross", "hall", "chasm", "cave"};
};

struct RoomSpec {
    std::string name;
    /// In chunks. Without it the room is a filler.
    std::optional<Size> size;
    /// Empty for a bare room.
    std::string templateName;
    /// The keys that lie here. A name may repeat.
    Names gives;
    /// The sides that the planner may try to enter it from.
    Sides entrance = everySide;
    /// Where the designer put it in the editor's graph. It has no effect on any dungeon.
    std::optional<Point> at;
    /// The tags of the prefabs that it may be. For a chunk room: templates, of which it takes one.
    Names pool;
    /// That it is there. Within a group it is a weight.
    double chance = 1;
    /// Of the rooms with the same group, each attempt has one.
    std::string group;
    /// For spawn tables and rules.
    Names tags;
    Properties properties;
    /// In a grown graph, the part that made it. It has no effect on any dungeon.
    std::string part;
    /// Each attempt generates its tiles in one of these. Its template then gives only the objects.
    RoomShapes shapes;

    bool operator==(const RoomSpec&) const = default;

    bool isCertain() const { return chance >= 1 && group.empty(); }
};

/// A shortcut is forward until it has been passed once.
enum class Way : std::uint8_t { Both, Forward, Shortcut };

template <>
struct Keywords<Way> {
    static constexpr std::array<std::string_view, 3> all{"both", "forward", "shortcut"};
};

/// What a link's door into `to` is like. Its other doors are plain.
struct Gate {
    /// The keys that it takes, all of them, from either side.
    Names lock;
    Way way = Way::Both;
    /// For the game.
    std::string label;
    Properties properties;
    /// The ability without which the link's fillers cannot be crossed; may be empty. It locks no door.
    std::string ability;

    bool operator==(const Gate&) const = default;
    /// All that a player must hold to get through. The proof makes no difference between the two kinds.
    Names keys() const {
        Names all = lock;
        if (!ability.empty() && !includes(all, ability))
            all.push_back(ability);
        return all;
    }
    /// Whether nobody ever needs to turn back on its link, so that the fillers may be a drop.
    bool isDrop() const { return way == Way::Forward && lock.empty() && ability.empty(); }
    /// Whether anyone can pass it, either way.
    bool isOpen() const { return lock.empty() && ability.empty() && way == Way::Both; }
};

/// How files spell a rise of 1 and of -1.
inline constexpr std::array<std::string_view, 2> stairsKeywords{"up", "down"};
constexpr std::string_view keywordOfRise(int rise) {
    return stairsKeywords[rise > 0 ? 0 : 1];
}

struct Link {
    /// Positions in `LevelGraph::rooms`.
    int from = none;
    int to = none;
    int leastFillers = 0;
    int mostFillers = 0;
    Gate gate;
    /// 1 if the door into `to` is stairs up, and -1 if it is stairs down. The fillers are on the floor of
    /// `from`.
    int rise = 0;
    // Only a recipe that grows has these, and a grown graph never does.
    /// The parts of which the link becomes a row, and how many it takes.
    Names via;
    Range count{1, 1};
    /// That it is there.
    double chance = 1;

    /// Its own routed corridor; or, if it `refusesCorridor`, none whatever the graph says.
    std::optional<CorridorSpec> corridor;
    bool refusesCorridor = false;

    bool operator==(const Link&) const = default;
    /// No room has a door into itself, and it takes a filler to ask for an ability.
    int fewestFillers() const { return std::max(leastFillers, from == to || !gate.ability.empty() ? 1 : 0); }
};

/// How a player comes by a key. One that is picked up lies on a tile, and may be walked past.
enum class Taken : std::uint8_t { PickedUp, OnEntering };

template <>
struct Keywords<Taken> {
    static constexpr std::array<std::string_view, 2> all{"picked-up", "on-entering"};
};

/// A key that has none is kept, and lies only where rooms give it.
struct KeySpec {
    /// A lock uses one up, and then stays open.
    bool spent = false;
    /// Positions in `LevelGraph::rooms`. Each attempt puts one key in one of them.
    std::vector<int> in;
    Taken taken = Taken::PickedUp;

    bool operator==(const KeySpec&) const = default;
};

using KeySpecs = std::map<std::string, KeySpec>;

enum class SoftLocks : std::uint8_t { Refuse, Allow };

template <>
struct Keywords<SoftLocks> {
    static constexpr std::array<std::string_view, 2> all{"refuse", "allow"};
};

/// The rooms of a level, the links between them, and its keys. The first room is the start, and the last is
/// the exit. A room is known by its position in `rooms`, which the code calls its `spec`.
struct LevelGraph {
    std::vector<RoomSpec> rooms;
    std::vector<Link> links;
    KeySpecs keys;
    /// If it is set, links are routed corridors in the place of their fillers.
    std::optional<CorridorSpec> corridors;

    bool operator==(const LevelGraph&) const = default;

    bool hasChanceRooms() const { return !std::ranges::all_of(rooms, &RoomSpec::isCertain); }
    bool hasStairs() const {
        return std::ranges::any_of(links, [](const Link& link) { return link.rise != 0; });
    }
    bool hasMovingKeys() const;
    /// Whether attempts differ in their rooms, or in where keys lie.
    bool varies() const { return hasChanceRooms() || hasMovingKeys(); }
    KeySpec keySpec(const std::string& key) const { return keys.contains(key) ? keys.at(key) : KeySpec(); }
    int exitSpec() const { return sizeOf(rooms) - 1; }
    /// The number of rooms if each link has as many fillers as it allows.
    int mostRooms() const;
    /// Whether any link may have fillers that are not routed.
    bool allowsFillers() const;
    /// Null if the link is made of fillers. Only a drawn piece can ask for an ability.
    const CorridorSpec* corridorOf(const Link& link) const {
        const std::optional<CorridorSpec>& spec = link.corridor ? link.corridor : corridors;
        return spec && !link.refusesCorridor && link.gate.ability.empty() ? &*spec : nullptr;
    }
    bool hasCorridors() const;
    /// How many rooms lie between a link's ends. A routed corridor is one.
    Range fillersOf(const Link& link) const {
        return corridorOf(link) != nullptr ? Range{1, 1} : Range{link.leastFillers, link.mostFillers};
    }
};

/// A link, and the end that it is followed from.
struct LinkStep {
    int link = none;
    /// Whether it is followed from its `to` to its `from`.
    bool backwards = false;

    int start(const LevelGraph& graph) const {
        return backwards ? graph.links[link].to : graph.links[link].from;
    }
    int end(const LevelGraph& graph) const {
        return backwards ? graph.links[link].from : graph.links[link].to;
    }
    /// How many floors higher it ends than it starts.
    int rise(const LevelGraph& graph) const {
        return backwards ? -graph.links[link].rise : graph.links[link].rise;
    }
    /// The sides of the room that it starts at, and of the one that it ends at, which may have its doors.
    Sides sidesAtStart(const LevelGraph& graph) const {
        return backwards && rise(graph) == 0 ? graph.rooms[start(graph)].entrance : everySide;
    }
    Sides sidesAtEnd(const LevelGraph& graph) const {
        return backwards || rise(graph) != 0 ? everySide : graph.rooms[end(graph)].entrance;
    }
};

/// The adjacency lists: for each room, the links that touch it, followed away from it.
std::vector<std::vector<LinkStep>> stepsFromEachRoom(const LevelGraph& graph);
Names roomNames(const LevelGraph& graph);
/// Every key that is given, asked for or described, once and in alphabetical order.
Names keyNames(const LevelGraph& graph);

} // namespace mortar

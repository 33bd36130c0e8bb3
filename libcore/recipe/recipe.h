#pragma once

#include "libcore/base/keywords.h"
#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/rooms/prefabs/source.h"
#include "libcore/recipe/rule.h"
#include "libcore/rooms/spawn_table.h"
#include "libcore/rooms/chunks/templates.h"

#include <algorithm>
#include <functional>

namespace mortar {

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

    bool operator==(const Gate&) const = default;
    /// Whether anyone can pass it, either way.
    bool isOpen() const { return lock.empty() && way == Way::Both; }
};

struct Link {
    /// Places in `Recipe::rooms`.
    int from = none;
    int to = none;
    int leastFillers = 0;
    int mostFillers = 0;
    Gate gate;

    bool operator==(const Link&) const = default;
    /// No room has a door into itself.
    int fewestFillers() const { return std::max(leastFillers, from == to ? 1 : 0); }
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
    /// Places in `Recipe::rooms`. Each attempt puts one key in one of them.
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

enum class PlannerKind : std::uint8_t { Restart, Backtrack };

template <>
struct Keywords<PlannerKind> {
    static constexpr std::array<std::string_view, 2> all{"restart", "backtrack"};
};

/// How far a dungeon is to reach. Even a natural one folds up its long chains.
enum class Spread : std::uint8_t { Compact, Natural, Sprawling };

template <>
struct Keywords<Spread> {
    static constexpr std::array<std::string_view, 3> all{"compact", "natural", "sprawling"};
};

/// What becomes of a prefab's sockets that get no door.
enum class UnusedSockets : std::uint8_t { Seal, Cap, Keep, Forbid };
template <>
struct Keywords<UnusedSockets> {
    static constexpr std::array<std::string_view, 4> all{"seal", "cap", "keep", "forbid"};
};

/// How many rooms of a dungeon are to be from a pool. Unlike a rule, it steers the planner.
struct Quota {
    Names pool;
    Limits limits;

    bool operator==(const Quota&) const = default;
};

/// Places in `Recipe::sources`, and in that source's prefabs.
struct PrefabId {
    std::int16_t source = none;
    std::int16_t index = none;

    auto operator<=>(const PrefabId&) const = default;
};

/// A recipe of prefabs plans on tiles.
inline constexpr Size oneTile{1, 1};

inline constexpr std::array<Size, 4> allFillerSizes{{{1, 1}, {2, 1}, {1, 2}, {2, 2}}};

/// With this size if it was missing, and otherwise without.
inline std::vector<Size> withSizeFlipped(const std::vector<Size>& sizes, Size size) {
    std::vector<Size> flipped;
    for (const Size other : allFillerSizes)
        if ((std::find(sizes.begin(), sizes.end(), other) != sizes.end()) != (other == size))
            flipped.push_back(other);
    return flipped;
}

/// A box with one of these sides sets no limit that way.
inline constexpr Size anyBox{limits::boxSide, limits::boxSide};

/// The designer's input. The first room is the start, and the last the exit.
struct Recipe {
    std::string name;
    PlannerKind planner = PlannerKind::Backtrack;
    /// In tiles.
    Size chunk{16, 9};
    int exitTries = 10;
    Spread spread = Spread::Natural;
    /// What the layout must fit in, in its cells.
    std::optional<Size> box;
    double featureChance = 0.15;
    /// At least one, in the order of `allFillerSizes`.
    std::vector<Size> fillerSizes{allFillerSizes.begin(), allFillerSizes.end()};
    std::vector<RoomSpec> rooms;
    std::vector<Link> links;
    std::vector<Rule> rules;
    KeySpecs keys;
    SoftLocks softLocks = SoftLocks::Refuse;
    PropertyTypes propertyTypes;
    SpawnTables spawnTables;
    /// On their chunk's edge.
    bool centredDoors = false;
    /// Whether tiles are walked as seen from above. In a side-on game they are not judged.
    bool isWalkable = true;
    /// The bags of pattern names, for fillers of one chunk and for larger ones.
    std::vector<std::string> smallPatterns;
    std::vector<std::string> largePatterns;
    /// What a seed draws its look from; empty for the built-in ones.
    std::vector<std::string> palettes;
    std::vector<std::string> tileSets;
    /// The designer's own. They take the place of built-in ones of the same name.
    Drawings own;

    /// With any, all rooms are prefabs, and the chunk is `oneTile`.
    std::vector<Source> sources;
    Names fillerPool;
    Names capPool;
    UnusedSockets unusedSockets = UnusedSockets::Seal;
    std::vector<Quota> quotas;
    /// Whether no door may join a prefab to itself.
    bool noRepeats = false;

    // Not inline, or each file would compile them again.
    Recipe();
    Recipe(const Recipe& other);
    Recipe(Recipe&& other) noexcept;
    Recipe& operator=(const Recipe& other);
    Recipe& operator=(Recipe&& other) noexcept;
    ~Recipe();
    bool operator==(const Recipe& other) const;

    bool usesPrefabs() const { return !sources.empty(); }
    const Prefab& operator[](PrefabId id) const { return sources[id.source].read->prefabs[id.index]; }
    /// With those that cannot be used.
    std::vector<PrefabId> prefabs() const {
        std::vector<PrefabId> all;
        for (std::size_t source = 0; source < sources.size(); ++source)
            for (std::size_t index = 0; index < sources[source].read->prefabs.size(); ++index)
                all.push_back({static_cast<std::int16_t>(source), static_cast<std::int16_t>(index)});
        return all;
    }
    bool hasChanceRooms() const {
        return !std::all_of(rooms.begin(), rooms.end(), std::mem_fn(&RoomSpec::isCertain));
    }
    bool hasMovingKeys() const {
        return std::any_of(keys.begin(), keys.end(), [](const auto& key) { return !key.second.in.empty(); });
    }
    /// Whether attempts differ in their rooms, or in where keys lie.
    bool varies() const { return hasChanceRooms() || hasMovingKeys(); }

    KeySpec keySpec(const std::string& key) const { return keys.contains(key) ? keys.at(key) : KeySpec(); }
    int exitSpec() const { return static_cast<int>(rooms.size()) - 1; }
    /// With as many fillers as the links allow.
    int mostRooms() const {
        auto count = static_cast<int>(rooms.size());
        for (const Link& link : links)
            count += link.mostFillers;
        return count;
    }
};

inline Names roomNames(const Recipe& recipe) {
    Names names;
    for (const RoomSpec& room : recipe.rooms)
        names.push_back(room.name);
    return names;
}

/// Every key that is given, asked for or described, once and in order.
inline Names keyNames(const Recipe& recipe) {
    std::set<std::string> names;
    for (const RoomSpec& room : recipe.rooms)
        names.insert(room.gives.begin(), room.gives.end());
    for (const Link& link : recipe.links)
        names.insert(link.gate.lock.begin(), link.gate.lock.end());
    for (const auto& key : recipe.keys)
        names.insert(key.first);
    return {names.begin(), names.end()};
}

} // namespace mortar

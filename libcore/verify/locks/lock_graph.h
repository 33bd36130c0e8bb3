#pragma once

#include "libcore/model/layout.h"
#include "libcore/model/variety.h"

#include <climits>

namespace mortar {

// The rules of keys, locks and door directions. Nothing outside this folder decides whether a door opens.

/// A position in a lock graph's keys.
using Key = int;

struct KeyCount {
    Key key = none;
    int count = 0;

    auto operator<=>(const KeyCount&) const = default;
};

using KeyCounts = std::vector<KeyCount>;

/// A state of the game: where the player is, and all that they have changed.
struct Player {
    int room = 0;
    /// For each key, how many are in hand; for each room, whether its keys have been taken; and for each
    /// door, whether it has been opened for good.
    std::vector<int> held;
    std::vector<bool> taken;
    std::vector<bool> opened;
};

enum class Barrier : std::uint8_t { None, Lock, WrongWay };

/// Which keys a player may walk past: none, all those of a room together, or each by itself.
enum class Skipping : std::uint8_t { None, WholeRooms, SingleKeys };

/// A level as a game of keys and locks: rooms with keys in them, and doors with a lock and a direction
/// (`Way`). A key is either kept, and then opens any number of locks, or spent by the lock that it opens. A
/// player takes a room's keys on entering it; `withSideRooms` models one who need not.
class LockGraph {
public:
    struct KeyKind {
        std::string name;
        bool isSpent = false;
        /// The game hands it over, so it cannot be walked past.
        bool isHandedOver = false;
        /// The most copies of it that any one lock takes.
        int needed = 0;
    };

    struct Passage {
        int from = none;
        int to = none;
        KeyCounts lock;
        Way way = Way::Both;
        /// Whether opening it uses a key up.
        bool spendsKeys = false;

        /// Whether passing it once changes it.
        bool staysOpen() const { return spendsKeys || way == Way::Shortcut; }
    };

    /// A graph with no rooms yet.
    explicit LockGraph(KeySpecs specs) : specs_(std::move(specs)) {}
    /// The level's rooms and links, without fillers. Each keeps its number, whether the variant has it or
    /// not.
    static LockGraph of(const LevelGraph& level, const Variant& variant = {});

    void addRoom(const Names& keys) { rooms_.push_back({countKeys(keys)}); }
    void addDoor(int from, int to, const Gate& gate);

    /// The same lock graph, in which the exit and the keys that may be skipped each lie in a new dead end
    /// behind a plain door. Entering such a side room is stepping on the object's tile, so a player may also
    /// walk past it. The other rooms and doors keep their numbers.
    LockGraph withSideRooms(Skipping skipping) const;
    bool isSideRoom(int room) const { return room >= firstSideRoom_; }
    /// The same graph with a new exit, which can be reached if and only if this door can be passed.
    LockGraph withExitBehind(int door) const;

    int start = 0;
    /// The searches stop here; `withSideRooms` models a player who walks on. `none` if there is no exit.
    int exit = none;

    int rooms() const { return sizeOf(rooms_); }
    const std::vector<KeyKind>& keys() const { return keys_; }
    const std::vector<Passage>& doors() const { return doors_; }
    const KeyCounts& keysIn(int room) const { return rooms_[room].keys; }
    /// In the order in which the doors were added, and whichever way they may be passed.
    const Steps& stepsFrom(int room) const { return rooms_[room].steps; }
    int startOf(Step step) const {
        return doors_[step.door].to == step.to ? doors_[step.door].from : doors_[step.door].to;
    }
    /// Whether any move cannot be undone: spending a key, or passing a one-way door.
    bool hasIrreversibleMoves() const { return hasIrreversibleMoves_; }

    /// At the start, with its keys taken.
    Player newPlayer() const;
    Barrier barrier(const Player& player, Step step) const;
    bool isWrongWay(const Player& player, Step step) const;
    /// Whether a room has a key that the player has not taken, and could use.
    bool hasUsefulKey(const Player& player, int room) const;
    /// Whether the step would open a door for good, or take such a key.
    bool changes(const Player& player, Step step) const {
        return (doors_[step.door].staysOpen() && !player.opened[step.door]) || hasUsefulKey(player, step.to);
    }
    /// Makes the step, which must have no barrier.
    void pass(Player& player, Step step) const;
    /// Puts the player in a room, and takes its keys.
    void enter(Player& player, int room) const;
    /// The state after a walk from the start.
    Player after(std::span<const Step> walk) const;
    /// The names of what the player holds, each as often as they hold it.
    Names keysOf(const Player& player) const;
    Names namesOf(const KeyCounts& counts) const;

private:
    struct Node {
        KeyCounts keys;
        Steps steps;
    };

    KeyCounts countKeys(const Names& names);
    void addPassage(const Passage& passage);
    int addSideRoom(int room, KeyCounts keys);

    KeySpecs specs_;
    std::map<std::string, Key> keyByName_;
    std::vector<KeyKind> keys_;
    std::vector<Node> rooms_;
    std::vector<Passage> doors_;
    bool hasIrreversibleMoves_ = false;
    int firstSideRoom_ = INT_MAX;
};

/// False only if `checkRecipe` alone shows that no player can get stuck: nothing is left to chance, no key is
/// spent, and every door goes both ways.
bool mayStrand(const LevelGraph& level);

} // namespace mortar

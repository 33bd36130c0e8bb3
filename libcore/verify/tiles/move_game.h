#pragma once

#include "libcore/model/moves/move_walker.h"
#include "libcore/model/room_maker.h"
#include "libcore/verify/locks/lock_graph.h"

namespace mortar {

/// The moves on a layout whose rooms have this ground. Its rooms and doors keep their numbers.
MoveGraph moveGraphOf(const Layout& layout, const std::vector<std::shared_ptr<const RoomGround>>& grounds,
                      const Movement& movement, const StopToken& stop = {});

/// An object's place, if a player were to stand where it does.
inline Point placeOf(const MapObject& object) {
    return {object.box.x, object.box.bottom() - 1};
}

/// A level's moves as a game of keys and locks, for the same proof that judges a recipe. An ability is a key
/// like any other there. It keeps references to its arguments.
class MoveGame {
public:
    /// A player who follows walks through the lock graph on the tiles.
    class Follower {
    public:
        Follower(const MoveGame& game, int ledge, Point start)
            : game_(game), walker_(game.graph_, ledge, start) {}

        const MoveWalker& walker() const { return walker_; }
        /// Gives the player what a step opens, without taking it.
        void unlock(Step step);
        void take(Step step);
        /// Goes to a key of this name in the player's room of the lock graph, unless all have been taken.
        void fetch(const std::string& key);
        void goTo(const MapObject& object);

    private:
        void goToLedge(int ledge);

        const MoveGame& game_;
        MoveWalker walker_;
        GaitSet gaits_ = plainGait;
        std::set<int> openDoors_;
        std::set<const MapObject*> taken_;
    };

    MoveGame(const Layout& layout, const MoveGraph& graph, std::span<const MapObject> objects);

    /// The gaits that the level's keys give.
    GaitSet gaits() const { return gaits_; }
    /// The first of each type; null if there is none.
    const MapObject* player() const { return player_; }
    const MapObject* exit() const { return exit_; }
    /// `none` if nobody can stand there.
    int ledgeOf(const MapObject& object) const;

    /// Without any room unless the player can stand.
    const LockGraph& lockGraph() const { return lockGraph_; }
    /// The room of the lock graph; `none` if no player can get to the ledge.
    int roomOf(int ledge) const { return ledge == none ? none : roomOf_[ledge]; }
    /// A door that stays open once it is passed, and that leads to several places. The lock graph would open
    /// each of those by itself, so its proof says nothing. `none` if there is no such door.
    int ambiguousDoor() const { return ambiguousDoor_; }

private:
    /// Edges of the move graph that join the same two rooms of the lock graph, and need the same.
    struct Transition {
        int from = none;
        int to = none;
        GaitSet gaits = plainGait;
        /// The layout's doors that must be open.
        std::vector<int> doors;
        bool takesShortcutBack = false;

        auto operator<=>(const Transition&) const = default;
    };
    /// Each with a ledge that it ends on.
    using Transitions = std::map<Transition, int>;

    /// What lies behind a door of the lock graph.
    struct Passage {
        Transition forward;
        int ledgeAtTo = none;
        int ledgeAtFrom = none;
    };

    int findRooms();
    Transitions findTransitions() const;
    void addPassages(const Transitions& transitions);
    void addPassage(const Passage& passage, Way way);
    bool staysOpen(int door) const;

    const Layout& layout_;
    const MoveGraph& graph_;
    std::span<const MapObject> objects_;
    const MapObject* player_ = nullptr;
    const MapObject* exit_ = nullptr;
    GaitSet gaits_ = plainGait;
    std::vector<int> roomOf_;
    LockGraph lockGraph_;
    std::vector<Passage> passages_;
    std::map<int, int> passagesOfDoor_;
    int ambiguousDoor_ = none;
};

} // namespace mortar

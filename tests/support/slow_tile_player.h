#pragma once

#include "libcore/generate/dungeon.h"

#include <QString>

namespace mortar::test {

/// Every state that a player can reach on a dungeon's map, one tile at a time. It looks only at the tiles,
/// the objects and the doors' boxes, and knows nothing of regions or of the prover.
class SlowTilePlayer {
public:
    explicit SlowTilePlayer(const Dungeon& dungeon);

    /// The first thing that must be true of an accepted dungeon's tiles, and is not; otherwise empty.
    QString brokenPromise() const;
    bool reaches(Point tile) const { return reached_[tile] != 0; }

    enum class Ending : std::uint8_t { Illegal, Open, Stuck };

    /// Of a walk from the player that takes each key which it steps on.
    Ending after(const std::vector<Point>& walk) const;

private:
    struct State {
        int x = 0;
        int y = 0;
        /// A bit for each of `keys_`, and for each of `gates_`.
        std::uint32_t taken = 0;
        std::uint32_t opened = 0;

        auto operator<=>(const State&) const = default;
    };

    struct GatedDoor {
        Door door;
        Gate gate;
        Rect tiles;
    };

    std::optional<State> step(State state, Point to) const;
    std::optional<State> takeStairs(State state) const;
    State pickUp(State state) const;
    bool holds(const State& state, const Names& lock) const;
    std::set<int> freelyJoinedTo(int room) const;
    QString findBypass() const;

    const Dungeon& dungeon_;
    std::vector<MapObject> keys_;
    std::vector<GatedDoor> gates_;
    std::map<State, bool> canWin_;
    Grid<std::uint8_t> reached_;
};

} // namespace mortar::test

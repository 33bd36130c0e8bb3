#pragma once

#include "libcore/progression/proof.h"

namespace mortar::test {

/// Every state that a player of a recipe with no chances can reach, one door at a time. It knows nothing of
/// the prover.
class SlowPlayer {
public:
    explicit SlowPlayer(const Recipe& recipe);

    Safety verdict() const;
    /// `none` if there is no way.
    int doorsToExit() const;

    enum class Ending : std::uint8_t { Illegal, Won, Open, Stuck };
    Ending after(const Steps& walk) const;

private:
    struct State {
        int room = 0;
        std::set<int> gifts;
        std::set<int> opened;
        auto operator<=>(const State&) const = default;
    };
    struct Node {
        State state;
        int doors = 0;
        std::map<std::pair<int, int>, int> next;
        bool canWin = false;
    };

    bool isSpent(const std::string& key) const {
        return recipe_.keys.contains(key) && recipe_.keys.at(key).spent;
    }
    std::optional<State> pass(State state, int link, bool forward) const;

    Recipe recipe_;
    std::vector<Node> nodes_;
};

/// A tree with a few more links, with spent and kept keys, locks of several, and doors of each way.
Recipe randomPuzzle(Seed seed, int mostRooms = 9);

/// Rooms in a row. Each has three side rooms with a small key, two locked ones, and a lock into the next.
Recipe wingsOf(int wings);

} // namespace mortar::test

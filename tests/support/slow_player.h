#pragma once

#include "libcore/verify/locks/proof.h"

namespace mortar::test {

/// Every state that a player of a recipe with no chances can reach, one door or one key at a time. It knows
/// nothing of the prover. The recipe may have up to 64 keys lying about, and 64 links.
class SlowPlayer {
public:
    /// A careful player takes each key on entering its room. A careless one may walk past any that is not
    /// handed over.
    enum class Care : std::uint8_t { Careful, Careless };

    explicit SlowPlayer(const Recipe& recipe, Care care = Care::Careless);

    Safety verdict() const;
    /// For a careful player; `none` if there is no way.
    int distanceToExit() const;
    /// The links that are passed in some way of playing.
    std::set<int> passedLinks() const { return passedLinks_; }

    enum class Ending : std::uint8_t { Illegal, Won, Open, Stuck };

    /// With the keys that are picked up at the start and after each step.
    Ending after(const Steps& walk, const std::vector<Names>& pickups = {}) const;

private:
    struct State {
        int room = 0;
        /// A bit for each of `gifts_`, and for each link.
        std::uint64_t taken = 0;
        std::uint64_t opened = 0;

        auto operator<=>(const State&) const = default;
    };

    struct Node {
        State state;
        int moves = 0;
        std::vector<int> before;
        bool canWin = false;
    };

    struct Gift {
        int room = 0;
        std::string key;
        bool isForced = false;
    };

    State enter(State state, int room) const;
    int countHeld(const State& state, const std::string& key) const;
    std::optional<State> pass(State state, int link, bool forward) const;
    void markWinners();

    Recipe recipe_;
    std::vector<Gift> gifts_;
    std::vector<Node> nodes_;
    std::map<State, int> numbers_;
    std::set<int> passedLinks_;
};

/// A tree with a few more links, with spent, kept and handed keys, locks of several, and doors of each way.
Recipe randomPuzzle(Seed seed, int mostRooms = 9);

/// Rooms in a row. Each has three side rooms with a small key, two locked ones, and a lock into the next.
Recipe wingsOf(int wings);

/// A corridor with so many closets, each of which trades a spent key for one of the other kind. The closets
/// differ only in their names, but lead on to a further room, which hides that from the prover.
Recipe tradingClosets(int closets);

} // namespace mortar::test

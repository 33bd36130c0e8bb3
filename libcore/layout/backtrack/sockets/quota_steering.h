#pragma once

#include "libcore/layout/backtrack/sockets/socket_board.h"

namespace mortar {

/// Brings a layout up to the least numbers of its quotas, by selection sampling: a room prefers a quota with
/// the chance of what is lacking divided by the rooms that are left, which spreads those pieces over the
/// layout.
class QuotaSteering {
public:
    /// A quota that the next piece should count for.
    struct Preference {
        int quota = none;
        /// Whether the quota can be met only if this piece counts for it.
        bool isLastChance = false;

        bool isMetBy(const RoomTemplate& shape) const { return includes(shape.quotas, quota); }

        /// How much likelier a template becomes: so much that it is nearly always tried first.
        float factorFor(const RoomTemplate& shape) const {
            return quota != none && isMetBy(shape) ? 1000 : 1;
        }
    };

    QuotaSteering(const LayoutProblem& problem, const TemplateSet& templates, const SocketBoard& board);

    void reset();
    /// Keeps count of the graph's rooms that are placed. `change` is 1 or -1.
    void count(int spec, int change);
    /// For the room `spec`, or for a filler if that is `none`.
    Preference preferenceFor(int spec, Random& random) const;
    /// A quota that the board falls short of, or `none`.
    int unmet() const;

private:
    struct Demand {
        int quota = none;
        /// For each pool, whether any of its templates counts for the quota.
        std::vector<bool> pools;
        /// Whether a filler or a cap can count for it.
        bool hasOtherWays = false;
        /// The graph rooms that could count for it, and are not placed yet.
        int roomsLeft = 0;
    };

    int lackOf(const Demand& demand) const {
        return *problem_.quotas[demand.quota].limits.min - board_.countOf(demand.quota);
    }

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    const SocketBoard& board_;
    std::vector<Demand> demands_;
    int roomsLeft_ = 0;
};

} // namespace mortar

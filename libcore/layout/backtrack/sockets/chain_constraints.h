#pragma once

#include "libcore/layout/backtrack/chains.h"
#include "libcore/layout/backtrack/sockets/reach_table.h"

namespace mortar {

/// What the next piece must meet, after some number of fillers on one link.
struct PieceConstraints {
    /// The ports that its next piece may be entered by.
    const Ports* entries = nullptr;
    /// Null unless the chain closes a cycle, and is near enough to its end.
    const ReachTable* reach = nullptr;
    /// The moves of the filler that may come next; null if the link has its most.
    const MoveTable* fillers = nullptr;
};

/// One link of a chain, with all that the search looks up about it.
struct LinkConstraints {
    LinkStep step;
    /// The room that it ends at; `none` if it closes the cycle, so that this room is placed already.
    int spec = none;
    int leastFillers = 0;
    Sides lastSides;
    const MoveTable* rooms = nullptr;
    /// By the number of fillers that the link has so far, up to its most.
    std::vector<PieceConstraints> stages;
    /// Null unless it is routed.
    const CorridorSpec* corridor = nullptr;
};

/// One for each link of a chain.
using ChainConstraints = std::vector<LinkConstraints>;

/// The constraints of all chains, each worked out when it is first needed.
class ConstraintCache {
public:
    ConstraintCache(const LayoutProblem& problem, const TemplateSet& templates, Moves& moves)
        : problem_(problem), templates_(templates), moves_(moves), reach_(templates, moves) {}

    /// `goal` is the port at which a chain that closes a cycle is to end, and otherwise `none`.
    const ChainConstraints& of(const Chain& chain, Port goal);
    /// May forget them all, to keep within its memory.
    void trim();

private:
    const std::vector<Ports>& entriesOf(LinkStep step, Port goal);

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    Moves& moves_;
    ReachTableCache reach_;
    std::map<std::pair<const Chain*, Port>, ChainConstraints> known_;
    std::map<std::tuple<int, int, int, int, int, Ports>, std::vector<Ports>> entries_;
};

} // namespace mortar

#pragma once

#include "libcore/layout/backtrack/chains.h"
#include "libcore/layout/backtrack/sockets/reach_table.h"

namespace mortar {

/// What a chain can still do after some fillers of one of its links.
struct Stage {
    /// The ports that its next piece may be entered by.
    const Ports* entries = nullptr;
    /// Null unless it closes a cycle soon enough.
    const ReachTable* reach = nullptr;
};

/// One link of a run, with all that the search looks up about it.
struct RouteLeg {
    LinkStep step;
    /// The room that it ends at; `none` if that stands already.
    int spec = none;
    int leastFillers = 0;
    Sides lastSides;
    const MoveTable* rooms = nullptr;
    /// By the number of fillers that it has laid, up to the most.
    std::vector<Stage> stages;
};

using Route = std::vector<RouteLeg>;

/// Works out each route when it is first needed.
class Routes {
public:
    Routes(const LayoutProblem& problem, const TemplateSet& templates, Moves& moves)
        : problem_(problem), templates_(templates), moves_(moves), reach_(templates, moves) {}

    /// `goal` is the port at which a run that closes a cycle is to end, and otherwise `none`.
    const Route& of(const Chain& chain, Port goal);
    /// May forget them all, to keep within its memory.
    void trim();

private:
    const std::vector<Ports>& entriesOf(LinkStep step, Port goal);

    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    Moves& moves_;
    ReachTableCache reach_;
    std::map<std::pair<const Chain*, Port>, Route> routes_;
    std::map<std::tuple<int, int, Ports>, std::vector<Ports>> entries_;
};

} // namespace mortar

#pragma once

#include "libcore/layout/backtrack/sockets/reach_table.h"
#include "libcore/layout/backtrack/chains.h"

namespace mortar {

/// What a chain can still do after some fillers of one of its links.
struct Stage {
    /// The ports that its next piece may be entered by.
    const Ports* entries = nullptr;
    /// Null unless it closes a cycle soon enough.
    const Reach* reach = nullptr;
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
    Routes(const Recipe& recipe, const PrefabShapes& shapes, Moves& moves)
        : recipe_(recipe), shapes_(shapes), moves_(moves), reach_(shapes, moves) {}

    /// `goal` is the port at which a run that closes a cycle is to end, and otherwise `none`.
    const Route& of(const Run& run, Port goal);
    /// May forget them all, to keep within its memory.
    void tidy();

private:
    const std::vector<Ports>& entriesOf(LinkStep step, Port goal);

    const Recipe& recipe_;
    const PrefabShapes& shapes_;
    Moves& moves_;
    ReachTables reach_;
    std::map<std::pair<const Run*, Port>, Route> routes_;
    std::map<std::tuple<int, int, Ports>, std::vector<Ports>> entries_;
};

} // namespace mortar

// For each lock, and for each gate, it compares two searches from the start that do without it: one through
// the layout's doors, and one through the player's moves. A room that only the second enters shows a way
// round. Every other key counts as held in both.

#include "libcore/model/model_words.h"
#include "libcore/verify/tiles/move_flaws.h"

namespace mortar {
namespace {

class BypassFinder {
public:
    BypassFinder(const Layout& layout, const MoveGraph& graph, const MoveGame& game, Detail detail)
        : layout_(layout), graph_(graph), game_(game), detail_(detail), start_(game.ledgeOf(*game.player())) {
    }

    Flaw find() && {
        for (int door = 0; door < std::ssize(layout_.doors) && flaw_.sentences.empty(); ++door) {
            if (!gateAt(door).lock.empty())
                judgeLock(door);
            if (!gateAt(door).ability.empty() && flaw_.sentences.empty())
                judgeGate(door);
        }
        return std::move(flaw_);
    }

private:
    using Edge = MoveGraph::Edge;

    const Gate& gateAt(int door) const { return gateOf(layout_, layout_.doors[door]); }

    std::vector<bool> roomsReachedWithout(const std::function<bool(int)>& isBarred) const {
        std::vector<Digraph::Arc> arcs;
        for (int index = 0; index < std::ssize(layout_.doors); ++index) {
            const Door& door = layout_.doors[index];
            if (isBarred(index))
                continue;
            arcs.emplace_back(door.from, door.to);
            if (gateAt(index).way != Way::Forward)
                arcs.emplace_back(door.to, door.from);
        }
        return Digraph(sizeOf(layout_.rooms), std::move(arcs)).reachableFrom({graph_[start_].room});
    }

    void judgeLock(int door) {
        const std::vector<bool> rooms = roomsReachedWithout([door](int other) { return other == door; });
        GaitSet gaits = plainGait;
        for (int room = 0; room < std::ssize(rooms) && game_.gaits() != plainGait; ++room)
            gaits |= rooms[room] ? graph_.movement().gaitsOf(keysIn(layout_, room)) : 0;
        search(door, start_, rooms, [&](const Edge& edge) {
            return graph_.suits(edge, gaits) && !includes(graph_.doorsOf(edge), door, &DoorUse::door);
        });
    }

    void judgeGate(int door) {
        const std::string& ability = gateAt(door).ability;
        const GaitSet gaits = game_.gaits() & gaitsWithout(*layout_.graph, graph_.movement(), ability);
        search(door, start_, roomsReachedWithout([&](int other) { return gateAt(other).ability == ability; }),
               [&](const Edge& edge) { return graph_.suits(edge, gaits); });
        // The link itself must bar the way too, even if the graph has another way round it.
        const int link = layout_.doors[door].link;
        if (link == none || layout_.graph->links[link].from == layout_.graph->links[link].to)
            return;
        std::vector<bool> rooms(layout_.rooms.size(), true);
        rooms[layout_.doors[door].to] = false;
        const auto staysOnLink = [&](const Edge& edge) {
            return graph_.suits(edge, gaits) && liesOnLink(layout_, graph_[edge.to].room, link);
        };
        for (int ledge = 0; ledge < graph_.size() && flaw_.sentences.empty(); ++ledge)
            if (layout_.rooms[graph_[ledge].room].spec == layout_.graph->links[link].from &&
                graph_[ledge].gait == 0 && game_.roomOf(ledge) != none)
                search(door, ledge, rooms, staysOnLink);
    }

    /// Notes a flaw if the edges lead from a ledge into a room that is not among `rooms`.
    void search(int index, int from, const std::vector<bool>& rooms, const MoveGraph::EdgeFilter& isUsable) {
        const auto isBeyond = [&](int ledge) { return !rooms[graph_[ledge].room]; };
        const std::vector<bool> isReached = graph_.digraphOf(isUsable).reachableFrom({from});
        int beyond = 0;
        while (beyond < graph_.size() && !(isReached[beyond] && isBeyond(beyond)))
            ++beyond;
        if (beyond == graph_.size())
            return;
        const Door& door = layout_.doors[index];
        flaw_.rooms = flaw_.blamed = {door.from, door.to};
        flaw_.tiles = {layout_.tilesOf(door)};
        flaw_.sentences = {
            Message::tr(
                "A player can get from %1 to %2 without the key or ability that this should need (%3).")
                .with(roomName(layout_, door.from), roomName(layout_, door.to),
                      gateName({.lock = gateAt(index).lock, .ability = gateAt(index).ability}))};
        if (detail_ == Detail::Numbers)
            return;
        MoveWalker walker(graph_, from, from == start_ ? placeOf(*game_.player()) : graph_.placeOf(from));
        walker.goTo(isBeyond, isUsable);
        flaw_.walk = walker.places();
        flaw_.tiles.push_back(cellAt(flaw_.walk.back()));
    }

    const Layout& layout_;
    const MoveGraph& graph_;
    const MoveGame& game_;
    Detail detail_;
    int start_;
    Flaw flaw_{Outcome::bypass()};
};

} // namespace

bool liesOnLink(const Layout& layout, int room, int link) {
    const int spec = layout.rooms[room].spec;
    return spec == none ? layout.rooms[room].link == link
                        : spec == layout.graph->links[link].from || spec == layout.graph->links[link].to;
}

Flaw findMoveBypass(const Layout& layout, const MoveGraph& graph, const MoveGame& game, Detail detail) {
    return BypassFinder(layout, graph, game, detail).find();
}

} // namespace mortar

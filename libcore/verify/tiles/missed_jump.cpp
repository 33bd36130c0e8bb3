// Measures by how much a jump falls short, by searching the map again with ever higher jumps, and then with
// ever longer ones. The first edge of the new path that leaves what could be reached before is the jump.

#include "libcore/model/model_words.h"
#include "libcore/verify/tiles/move_flaws.h"

namespace mortar {
namespace {

Movement withJumpGrown(Movement movement, int higher, int longer) {
    movement.gait.jumpHeight += higher;
    movement.gait.jumpLength += longer;
    for (auto& entry : movement.abilities) {
        Ability& ability = entry.second;
        if (ability.jumpHeight)
            *ability.jumpHeight += higher;
        if (ability.jumpLength)
            *ability.jumpLength += longer;
    }
    return movement;
}

} // namespace

std::optional<MissedJump> findMissedJump(const MoveGraph& graph, const MoveWalker& walker, GaitSet gaits,
                                         const std::function<bool(int)>& isGoal) {
    // A jump that misses by more is no near miss, and each try searches the whole map.
    constexpr int mostMissed = 6;
    const auto isUsable = [&](const MoveGraph::Edge& edge) { return graph.suits(edge, gaits); };
    const std::vector<bool> isReached = graph.digraphOf(isUsable).reachableFrom({walker.ledge()});
    const auto tryJump = [&](int higher, int longer) -> std::optional<MissedJump> {
        const MoveGraph stronger = graph.with(withJumpGrown(graph.movement(), higher, longer));
        const auto path =
            MoveWalker(stronger, walker.ledge(), walker.places().back()).pathTo(isGoal, isUsable);
        if (!path)
            return std::nullopt;
        const auto last = std::find_if(path->rbegin(), path->rend(),
                                       [&](const MoveGraph::Edge& edge) { return isReached[edge.from]; });
        if (last == path->rend() || isReached[last->to])
            return std::nullopt;
        MoveWalker jumper(stronger, last->from, graph.placeOf(last->from));
        jumper.take(*last);
        const auto takeOff = std::find_if(jumper.places().rbegin(), jumper.places().rend(), [&](Point place) {
            return graph.ledgeAt(graph[last->from].gait, graph.map().cellAt(place)) == last->from;
        });
        return MissedJump{*takeOff, jumper.places().back(), last->from, graph[last->from].room, higher,
                          longer};
    };
    for (const bool isHigher : {true, false}) {
        if (isHigher ? graph.movement().view == Viewpoint::Top || !tryJump(mostMissed, 0)
                     : !tryJump(0, mostMissed))
            continue;
        for (int more = 1; more <= mostMissed; ++more)
            if (std::optional<MissedJump> jump = tryJump(isHigher ? more : 0, isHigher ? 0 : more))
                return jump;
    }
    return std::nullopt;
}

Message describeMissedJump(const Layout& layout, const MissedJump& jump) {
    const Point from = layout.tileBands().placeOnFloor(jump.from);
    const Point to = layout.tileBands().placeOnFloor(jump.to);
    return (jump.tooHigh > 0
                ? Message::tr("In %1, the jump from %2, %3 to %4, %5 is %n {tile|tiles} too high.", nullptr,
                              jump.tooHigh)
                : Message::tr("In %1, the jump from %2, %3 to %4, %5 is %n {tile|tiles} too long.", nullptr,
                              jump.tooLong))
        .with(roomName(layout, jump.room), from.x, from.y, to.x, to.y);
}

} // namespace mortar

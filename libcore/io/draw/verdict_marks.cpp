#include "libcore/explain/verdict_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/layout_drawing.h"
#include "libcore/io/draw/marks.h"

#include <QPainterPath>

namespace mortar {
namespace {

/// Shows the room that stairs miss on the probe's floor, and the probe on that room's.
void drawMissedStairs(Sketch& sketch, const Layout& layout, const Probe& probe) {
    const Room& other = layout.rooms[probe.blockedBy];
    const Point across = layout.floors.offsetOf(probe.floor) - layout.floors.offsetOf(other.floor);
    const QRectF missed = sketch.ofChunks(other.box.moved(across));
    sketch.frame(missed, colours::blocker, 2, Qt::DashLine, colours::faded(colours::blocker, 30));
    sketch.arrow({sketch.ofChunks(probe.box).center(), missed.center()}, colours::blocker, 1.5);
    sketch.frame(sketch.ofChunks(probe.box.moved(-across)), colours::fault, 1.5, Qt::DotLine);
}

void drawProbes(Sketch& sketch, const Layout& layout, int anchor, std::span<const Probe> probes) {
    sketch.frame(sketch.ofChunks(layout.rooms[anchor].box), colours::path, 3);
    sketch.explain(colours::path, Message::tr("Placing beside %1").with(roomName(layout, anchor)));
    if (!probes.empty() && probes.back().blockedBy == none) {
        const Probe& last = probes.back();
        sketch.frame(sketch.ofChunks(last.box), colours::good, 3);
        sketch.label(sketch.ofChunks(last.box).center(), Message::tr("%1: fits").with(probes.size()),
                     colours::good, Sketch::Weight::Loud);
        probes = probes.first(probes.size() - 1);
    }
    if (!probes.empty()) {
        sketch.explain(colours::fault, Message::tr("Failed probes, numbered"));
        sketch.explain(colours::blocker, Message::tr("In the way"));
    }

    // Probes often pick the same place; one ghost then carries all their numbers.
    std::vector<std::pair<const Probe*, Messages>> ghosts;
    for (std::size_t index = 0; index < probes.size(); ++index) {
        const auto same = std::ranges::find_if(
            ghosts, [&](const auto& ghost) { return ghost.first->box == probes[index].box; });
        (same == ghosts.end() ? ghosts.emplace_back(&probes[index], Messages()) : *same)
            .second.emplace_back(index + 1);
    }
    const std::size_t mostGhosts = layout.maker->traits.isOnGrid ? 12 : 4;
    ghosts.resize(std::min(ghosts.size(), mostGhosts));
    for (const auto& ghost : ghosts)
        for (const int room : blockersOf(layout, anchor, *ghost.first))
            sketch.frame(sketch.ofChunks(layout.rooms[room].box), colours::blocker, 2);
    if (const auto miss = std::ranges::find_if(
            ghosts, [&layout](const auto& ghost) { return missesStairs(layout, *ghost.first); });
        miss != ghosts.end()) {
        const int room = miss->first->blockedBy;
        const Rect box =
            layout.boxOnFloor(layout.rooms[room]).moved(layout.floors.offsetOf(miss->first->floor));
        sketch.label(sketch.ofChunks(box).center(),
                     Message::tr("%1, on floor %2").with(roomName(layout, room), layout.rooms[room].floor),
                     colours::blocker, Sketch::Weight::Loud);
    }
    int drawn = 0;
    for (const auto& ghost : ghosts) {
        const Probe& probe = *ghost.first;
        // Ghosts are set in by different amounts, so that overlapping ones can be told apart.
        const double inset = std::min(3.0 + 3 * (drawn++ % 3), sketch.pixelsPerTile() * 1.5);
        const QRectF box = sketch.ofChunks(probe.box).adjusted(inset, inset, -inset, -inset);
        sketch.frame(box, colours::fault, 1.5, Qt::DashLine, colours::faded(colours::fault, 38));
        const Message cause = labelOf(layout, probe);
        sketch.label(box.center(),
                     cause.empty() ? joined(ghost.second, ",")
                                   : Message::pattern("%1: %2").with(joined(ghost.second, ","), cause),
                     colours::fault, Sketch::Weight::Loud);
        if (missesStairs(layout, probe))
            drawMissedStairs(sketch, layout, probe);
        for (const int room : blockersOf(layout, anchor, probe)) {
            const Rect other = layout.rooms[room].box;
            const QPointF hit =
                sketch.ofChunks(probe.box.overlaps(other) ? probe.box.intersected(other) : other).center();
            if (QLineF(box.center(), hit).length() > 1)
                sketch.arrow({box.center(), hit}, colours::blocker, 1.5);
        }
    }
}

void drawOpenEnd(Sketch& sketch, const std::optional<OpenEnd>& end) {
    if (!end)
        return;
    const auto markSocket = [&sketch](const Socket& socket, const QColor& colour) {
        const Point step = stepTowards(socket.side);
        const QRectF box = sketch.ofTiles(socket.tiles());
        sketch.frame(box, colour, 2, Qt::SolidLine, colours::faded(colour, 140));
        if (!socket.isStairs)
            sketch.arrow({box.center(), box.center() + QPointF(step.x, step.y) *
                                                           std::max(14.0, 1.5 * sketch.pixelsPerTile())},
                         colour, 2);
    };
    QPainterPath swept;
    swept.setFillRule(Qt::WindingFill);
    for (const Rect& box : end->reached)
        swept.addRect(sketch.ofTiles(box));
    sketch.painter().fillPath(swept, colours::faded(colours::path, 70));
    if (!end->reached.empty())
        sketch.explain(colours::faded(colours::path, 130), Message::tr("As far as a corridor could get"));
    markSocket(end->socket, colours::path);
    if (!end->goal)
        return;
    markSocket(*end->goal, colours::good);
    sketch.explain(colours::good, Message::tr("The socket that closes the cycle"));
}

std::optional<int> floorOfVerdict(const Dungeon& dungeon, Outcome rule) {
    const Verdict& verdict = dungeon.attempt.verdict;
    const Flaw* flaw = verdict.flawOf(rule);
    if (flaw != nullptr && !flaw->tiles.empty())
        return dungeon.contents.floors.floorAt(flaw->tiles[0].origin());
    const std::vector<int> rooms = flaw != nullptr       ? flaw->rooms
                                   : rule.rule() != none ? verdict.evidence[rule.rule()].rooms
                                   : rule.isOfProof() && !verdict.proof.walk.empty()
                                       ? std::vector{verdict.proof.walk.back().to}
                                       : std::vector<int>();
    return rooms.empty() || rooms[0] == none ? std::nullopt
                                             : std::optional(dungeon.layout().rooms[rooms[0]].floor);
}

} // namespace

void drawStep(Sketch& sketch, const PlannerState& state) {
    for (const int room : state.takenBack)
        sketch.frame(sketch.ofChunks(state.layout.rooms[room].box), colours::detour, 2, Qt::SolidLine,
                     QBrush(colours::faded(colours::detour, 190), Qt::BDiagPattern));
    if (!state.takenBack.empty())
        sketch.explain(colours::detour, Message::tr("Hatched: removed to try again"));
    if (state.anchor != none)
        drawProbes(sketch, state.layout, state.anchor, state.probes);
    drawOpenEnd(sketch, state.openEnd);
}

void drawVerdict(Sketch& sketch, const Dungeon& dungeon, Outcome rule) {
    const Attempt& attempt = dungeon.attempt;
    if (attempt.cornering) {
        drawProbes(sketch, attempt.layout, attempt.cornering->anchor, attempt.cornering->probes);
        drawOpenEnd(sketch, attempt.cornering->openEnd);
        for (const Rect& place : attempt.cornering->freePlaces) {
            sketch.frame(sketch.ofChunks(place), colours::good, 2, Qt::DashLine,
                         colours::faded(colours::good, 30));
            sketch.label(sketch.ofChunks(place).center(), Message::tr("free, never tried"), colours::good,
                         Sketch::Weight::Loud);
        }
        return;
    }
    if (rule.rule() != none)
        drawEvidence(sketch, dungeon, rule.rule());
    else if (const Flaw* flaw = attempt.verdict.flawOf(rule))
        drawFlaw(sketch, dungeon, *flaw, true);
}

Focus verdictFocus(const Dungeon& dungeon, Outcome rule) {
    const Attempt& attempt = dungeon.attempt;
    const Layout& layout = attempt.layout;
    // In tiles, a room is no margin to see it by.
    const int margin = dungeon.ownArt ? 5 : 0;
    Focus focus;
    const auto include = [&](const Rect& cells) {
        focus.floor = focus.floor.value_or(layout.floors.floorAt(cells.origin()));
        focus.cells = focus.cells.united(Rect::at(layout.floors.placeOnFloor(cells.origin()), cells.size()));
    };
    if (attempt.cornering) {
        for (const Probe& probe : attempt.cornering->probes)
            include(probe.box);
        for (const int room : attempt.cornering->blockers)
            include(layout.rooms[room].box);
        std::ranges::for_each(attempt.cornering->freePlaces, include);
        include(layout.rooms[attempt.cornering->anchor].box);
        return {focus.cells.grown(margin), focus.floor};
    }
    if (rule.rule() != none)
        for (const int index : attempt.verdict.evidence[rule.rule()].doors)
            include(cellAt(cellHolding(layout.farTilesOf(layout.doors[index]).origin(), layout.cell())));
    return focus.floor ? Focus{focus.cells.grown(1 + 2 * margin), focus.floor}
                       : Focus{layout.bounds(), floorOfVerdict(dungeon, rule)};
}

} // namespace mortar

#include "libcore/draw/verdict_marks.h"

#include "libcore/draw/colours.h"
#include "libcore/draw/plan_drawing.h"
#include "libcore/words/verdict_words.h"

namespace mortar {
namespace {

constexpr auto loud = Sketch::Weight::Loud;

/// With too few features there may be nothing to point at, so this shows the chunks that could have held one.
void markMissedChances(Sketch& sketch, const Plan& plan) {
    for (const Room& room : plan.rooms)
        forEachPoint(room.box, [&](Point chunk) {
            if (room.isFiller && room.contentAt(chunk) == Content::Plain)
                sketch.frame(sketch.ofChunks(cellAt(chunk)).adjusted(2, 2, -2, -2), colours::fault, 1.5,
                             Qt::DashLine);
        });
    sketch.explain(colours::fault, Message::tr("Dashed: a filler's chunk that stayed plain"));
}

void markRule(Sketch& sketch, const Dungeon& dungeon, const CountRule& rule, const RuleResult& result) {
    const Limits& limits = rule.limits;
    const bool tooFew = limits.isTooLow(result.measured);
    const int limit = tooFew || !limits.max ? limits.min.value_or(0) : *limits.max;
    sketch.explain(colours::good,
                   Message::tr("Counted: %1 (%2)").with(result.measured, describeLimits(limits)));
    if (tooFew)
        markMissedChances(sketch, dungeon.plan());
    if (limits.isTooHigh(result.measured))
        sketch.explain(colours::fault, Message::tr("Over the limit"));
    int counted = 0;
    for (const Point chunk : result.evidence.chunks) {
        const QRectF box = sketch.ofChunks(cellAt(chunk));
        const bool over = limits.isTooHigh(++counted);
        const QColor colour = over ? colours::fault : colours::good;
        sketch.frame(box, colour, over ? 3 : 2, Qt::SolidLine, colours::faded(colour, 45));
        sketch.label({box.center().x(), box.bottom()}, Message::tr("%1 of %2").with(counted, limit), colour,
                     loud);
    }
}

void markRule(Sketch& sketch, const Dungeon& dungeon, const EntranceSideRule& rule,
              const RuleResult& result) {
    const Plan& plan = dungeon.plan();
    const Size chunk = dungeon.recipe.chunk;
    sketch.frame(sketch.ofChunks(plan.rooms[result.evidence.rooms[0]].box),
                 result.holds ? colours::good : colours::blocker, 2);
    for (const int index : result.evidence.doors) {
        const Door& door = plan.doors[index];
        const QColor colour = rule.forbid.contains(door.entranceSide()) ? colours::fault : colours::good;
        const Rect gap = doorTiles(door, chunk);
        const Point step = stepTowards(door.side);
        const QRectF box = sketch.ofTiles(gap);
        const QPointF inward = QPointF(step.x, step.y) * sketch.pixelsPerTile();
        sketch.frame(box.adjusted(-2, -2, 2, 2), colour, 2.5);
        sketch.arrow({box.center() - 3 * inward, box.center() + 1.6 * inward}, colour, 2.5);
        sketch.label(box.center() - 3 * inward - QPointF(step.x * 60, step.y * 10),
                     Message::tr("entered from the %1").with(sideName(door.entranceSide())), colour, loud);

        Rect hazards;
        forEachPoint(gap.moved(step + step).intersected(dungeon.map.tiles.bounds()), [&](Point tile) {
            if (dungeon.map.tiles[tile] == Tile::Spikes)
                hazards = hazards.united(cellAt(tile));
        });
        if (!hazards.empty()) {
            sketch.frame(sketch.ofTiles(hazards).adjusted(-2, -2, 2, 2), colours::fault, 2.5);
            sketch.label(sketch.ofTiles(hazards).center() + inward / 2 + QPointF(step.x * 50, step.y * 14),
                         Message::tr("spikes ahead"), colours::fault, loud);
        }
    }
}

QColor colourOf(const RuleResult& result) {
    return result.holds ? colours::good : colours::fault;
}

/// For the rules that measure a walk.
template <typename PathRule>
void markRule(Sketch& sketch, const Dungeon& dungeon, const PathRule& rule, const RuleResult& result) {
    const std::vector<int>& walk = result.evidence.walk;
    for (const int room : {walk.front(), walk.back()})
        sketch.frame(sketch.ofChunks(dungeon.plan().rooms[room].box), colourOf(result), 2);
    drawWalk(sketch, dungeon.recipe, dungeon.plan(), walk, colourOf(result));
    const Message counted =
        Message::tr("%n {door|doors} (%1)", nullptr, result.measured).with(describeLimits(rule.limits));
    sketch.label(middleOf(sketch, dungeon.plan().rooms[walk.back()]) + QPointF(0, 14), counted,
                 colourOf(result), loud);
    sketch.explain(colourOf(result), counted);
}

template <int Rect::*Length>
void markRule(Sketch& sketch, const Dungeon& dungeon, const ExtentRule<Length>& rule,
              const RuleResult& result) {
    for (const int room : result.evidence.rooms)
        sketch.frame(sketch.ofChunks(dungeon.plan().rooms[room].box), colourOf(result), 2);
    Rect allowed = dungeon.plan().bounds();
    const QRectF box = sketch.ofChunks(allowed);
    const QPointF half = rule.isWidth ? QPointF(box.width() / 2, 0) : QPointF(0, box.height() / 2);
    for (const QPointF end : {box.center() - half, box.center() + half})
        sketch.arrow({box.center(), end}, colourOf(result), 2);
    sketch.label(
        box.center(),
        Message::tr("%n {chunk|chunks} (%1)", nullptr, result.measured).with(describeLimits(rule.limits)),
        colourOf(result), loud);

    allowed.*Length = rule.limits.isTooLow(result.measured) || !rule.limits.max ? rule.limits.min.value_or(0)
                                                                                : *rule.limits.max;
    sketch.frame(sketch.ofChunks(allowed), colours::blocker, 1.5, Qt::DashLine);
    sketch.explain(colours::blocker, Message::tr("Dashed: the limit"));
}

void markRule(Sketch& sketch, const Dungeon& dungeon, const NoRepeatRule& /*rule*/,
              const RuleResult& result) {
    const Plan& plan = dungeon.plan();
    for (const int id : std::set(result.evidence.rooms.begin(), result.evidence.rooms.end())) {
        sketch.frame(sketch.ofChunks(plan.rooms[id].box), colours::fault, 2);
        sketch.label(middleOf(sketch, plan.rooms[id]), Message(dungeon.recipe.patternOf(plan.rooms[id])),
                     colours::fault, loud);
    }
    sketch.explain(colourOf(result),
                   Message::tr("Neighbours with the same pattern: %1").with(result.measured));
}

void drawProbes(Sketch& sketch, const Recipe& recipe, const Plan& plan, int anchor,
                std::span<const Probe> probes) {
    sketch.frame(sketch.ofChunks(plan.rooms[anchor].box), colours::path, 3);
    sketch.explain(colours::path, Message::tr("Placing beside %1").with(roomName(recipe, plan, anchor)));
    if (!probes.empty() && probes.back().blockedBy == none) {
        const Probe& last = probes.back();
        sketch.frame(sketch.ofChunks(last.box), colours::good, 3);
        sketch.label(sketch.ofChunks(last.box).center(), Message::tr("%1: fits").with(probes.size()),
                     colours::good, loud);
        probes = probes.first(probes.size() - 1);
    }
    if (!probes.empty()) {
        sketch.explain(colours::fault, Message::tr("Failed probes, numbered"));
        sketch.explain(colours::blocker, Message::tr("In the way"));
    }

    // Probes often pick the same place; one ghost then carries all their numbers.
    std::vector<std::pair<const Probe*, Messages>> ghosts;
    for (std::size_t index = 0; index < probes.size(); ++index) {
        const auto same = std::find_if(ghosts.begin(), ghosts.end(), [&](const auto& ghost) {
            return ghost.first->box == probes[index].box;
        });
        (same == ghosts.end() ? ghosts.emplace_back(&probes[index], Messages()) : *same)
            .second.emplace_back(index + 1);
    }
    constexpr std::size_t mostGhosts = 12;
    ghosts.resize(std::min(ghosts.size(), mostGhosts));
    for (const auto& ghost : ghosts)
        sketch.frame(sketch.ofChunks(plan.rooms[ghost.first->blockedBy].box), colours::blocker, 2);
    int drawn = 0;
    for (const auto& ghost : ghosts) {
        const Probe& probe = *ghost.first;
        // Ghosts are set in by different amounts, so that overlapping ones can be told apart.
        const double inset = std::min(3.0 + 3 * (drawn++ % 3), sketch.pixelsPerTile() * 1.5);
        const QRectF box = sketch.ofChunks(probe.box).adjusted(inset, inset, -inset, -inset);
        sketch.frame(box, colours::fault, 1.5, Qt::DashLine, colours::faded(colours::fault, 38));
        sketch.label(box.center(), joined(ghost.second, ","), colours::fault, loud);
        const Rect other = plan.rooms[probe.blockedBy].box;
        const QPointF hit =
            sketch.ofChunks(probe.box.overlaps(other) ? probe.box.intersected(other) : other).center();
        if (QLineF(box.center(), hit).length() > 1)
            sketch.arrow({box.center(), hit}, colours::blocker, 1.5);
    }
}

} // namespace

void drawStep(Sketch& sketch, const Recipe& recipe, const Layout& layout) {
    for (const int room : layout.takenBack)
        sketch.frame(sketch.ofChunks(layout.plan.rooms[room].box), colours::detour, 2, Qt::SolidLine,
                     QBrush(colours::faded(colours::detour, 190), Qt::BDiagPattern));
    if (!layout.takenBack.empty())
        sketch.explain(colours::detour, Message::tr("Hatched: taken back"));
    if (layout.anchor != none)
        drawProbes(sketch, recipe, layout.plan, layout.anchor, layout.probes);
}

void drawVerdict(Sketch& sketch, const Dungeon& dungeon, Outcome rule) {
    const Attempt& attempt = dungeon.attempt;
    if (attempt.cornering) {
        drawProbes(sketch, dungeon.recipe, attempt.plan, attempt.cornering->anchor,
                   attempt.cornering->probes);
        for (const Rect& place : attempt.cornering->freePlaces) {
            sketch.frame(sketch.ofChunks(place), colours::good, 2, Qt::DashLine,
                         colours::faded(colours::good, 30));
            sketch.label(sketch.ofChunks(place).center(), Message::tr("free, never tried"), colours::good,
                         loud);
        }
        return;
    }
    if (rule.rule() == none)
        return;
    const RuleResult& result = attempt.rules[rule.rule()];
    std::visit([&](const auto& test) { markRule(sketch, dungeon, test, result); },
               dungeon.recipe.rules[rule.rule()].test);
}

Rect verdictFocus(const Dungeon& dungeon, Outcome rule) {
    const Attempt& attempt = dungeon.attempt;
    Rect focus;
    if (attempt.cornering) {
        for (const Probe& probe : attempt.cornering->probes)
            focus = focus.united(probe.box).united(attempt.plan.rooms[probe.blockedBy].box);
        for (const Rect& place : attempt.cornering->freePlaces)
            focus = focus.united(place);
        return focus.united(attempt.plan.rooms[attempt.cornering->anchor].box);
    }
    if (rule.rule() != none)
        for (const int index : attempt.rules[rule.rule()].evidence.doors)
            focus = focus.united(
                cellAt(attempt.plan.doors[index].chunk + stepTowards(attempt.plan.doors[index].side))
                    .grown(1));
    return focus.empty() ? attempt.plan.bounds() : focus;
}

} // namespace mortar

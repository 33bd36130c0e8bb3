
#include "libcore/explain/verdict_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/layout_drawing.h"
#include "libcore/io/draw/marks.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/locks/proof.h"

namespace mortar {
namespace {

struct RuleResult {
    int measured = 0;
    bool holds = true;
    Limits limits;
    const Evidence& evidence;
};

void mark(Sketch& sketch, const Dungeon& /*dungeon*/, const marks::Counted& chunks,
          const RuleResult& result) {
    const Limits& limits = result.limits;
    const bool tooFew = limits.isTooLow(result.measured);
    const int limit = tooFew || !limits.max ? limits.min.value_or(0) : *limits.max;
    sketch.explain(colours::good,
                   Message::tr("Counted: %1 (%2)").with(result.measured, describeLimits(limits)));
    if (tooFew && !chunks.missed.empty()) {
        for (const Point chunk : chunks.missed)
            sketch.frame(sketch.ofChunks(cellAt(chunk)).adjusted(2, 2, -2, -2), colours::fault, 1.5,
                         Qt::DashLine);
        sketch.explain(colours::fault,
                       Message::tr("Dashed: chunks that could have had water or coins, but have neither"));
    }
    if (limits.isTooHigh(result.measured))
        sketch.explain(colours::fault, Message::tr("Over the limit"));
    int counted = 0;
    for (const Rect& tiles : chunks.boxes) {
        const QRectF box = sketch.ofTiles(tiles);
        const bool over = limits.isTooHigh(++counted);
        const QColor colour = over ? colours::fault : colours::good;
        sketch.frame(box, colour, over ? 3 : 2, Qt::SolidLine, colours::faded(colour, 45));
        sketch.label({box.center().x(), box.bottom()}, Message::tr("%1 of %2").with(counted, limit), colour,
                     Sketch::Weight::Loud);
    }
}

void mark(Sketch& sketch, const Dungeon& dungeon, const marks::Entrances& entrances,
          const RuleResult& result) {
    const Layout& layout = dungeon.layout();
    const Size chunk = dungeon.recipe.chunk;
    sketch.frame(sketch.ofChunks(layout.rooms[result.evidence.rooms[0]].box),
                 result.holds ? colours::good : colours::blocker, 2);
    for (const int index : result.evidence.doors) {
        const Door& door = layout.doors[index];
        const QColor colour =
            entrances.forbidden.contains(door.entranceSide()) ? colours::fault : colours::good;
        const Rect gap = doorTiles(door, chunk);
        const Point step = stepTowards(door.side);
        const QRectF box = sketch.ofTiles(gap);
        const QPointF inward = QPointF(step.x, step.y) * sketch.pixelsPerTile();
        sketch.frame(box.adjusted(-2, -2, 2, 2), colour, 2.5);
        sketch.arrow({box.center() - 3 * inward, box.center() + 1.6 * inward}, colour, 2.5);
        sketch.label(box.center() - 3 * inward - QPointF(step.x * 60, step.y * 10),
                     Message::tr("entered from the %1").with(sideName(door.entranceSide())), colour,
                     Sketch::Weight::Loud);

        Rect hazards;
        forEachPoint(gap.moved(step + step).intersected(dungeon.contents.tiles.bounds()), [&](Point tile) {
            if (dungeon.contents.tiles[tile] == Tile::Spikes)
                hazards = hazards.united(cellAt(tile));
        });
        if (!hazards.empty()) {
            sketch.frame(sketch.ofTiles(hazards).adjusted(-2, -2, 2, 2), colours::fault, 2.5);
            sketch.label(sketch.ofTiles(hazards).center() + inward / 2 + QPointF(step.x * 50, step.y * 14),
                         Message::tr("spikes ahead"), colours::fault, Sketch::Weight::Loud);
        }
    }
}

QColor colourOf(const RuleResult& result) {
    return result.holds ? colours::good : colours::fault;
}

void mark(Sketch& sketch, const Dungeon& dungeon, const marks::Route& route, const RuleResult& result) {
    const Steps& walk = route.steps;
    const int end = walk.empty() ? route.from : walk.back().to;
    for (const int room : {route.from, end})
        sketch.frame(sketch.ofChunks(dungeon.layout().rooms[room].box), colourOf(result), 2);
    drawWalk(sketch, dungeon.layout(), walk, colourOf(result));
    const Message counted =
        Message::tr("%n {door|doors} (%1)", nullptr, result.measured).with(describeLimits(result.limits));
    sketch.label(middleOf(sketch, dungeon.layout().rooms[end]) + QPointF(0, 14), counted, colourOf(result),
                 Sketch::Weight::Loud);
    sketch.explain(colourOf(result), counted);
}

void mark(Sketch& sketch, const Dungeon& dungeon, const marks::Ruler& ruler, const RuleResult& result) {
    for (const int room : result.evidence.rooms)
        sketch.frame(sketch.ofChunks(dungeon.layout().rooms[room].box), colourOf(result), 2);
    const Layout& layout = dungeon.layout();
    Rect allowed =
        layout.bounds().moved(layout.floors.offsetOf(layout.rooms[result.evidence.rooms[0]].floor));
    const QRectF box = sketch.ofChunks(allowed);
    const QPointF half = ruler.isAcross ? QPointF(box.width() / 2, 0) : QPointF(0, box.height() / 2);
    for (const QPointF end : {box.center() - half, box.center() + half})
        sketch.arrow({box.center(), end}, colourOf(result), 2);
    sketch.label(box.center(),
                 (dungeon.ownArt ? Message::tr("%n {tile|tiles} (%1)", nullptr, result.measured)
                                 : Message::tr("%n {chunk|chunks} (%1)", nullptr, result.measured))
                     .with(describeLimits(result.limits)),
                 colourOf(result), Sketch::Weight::Loud);

    (ruler.isAcross ? allowed.width : allowed.height) =
        result.limits.isTooLow(result.measured) || !result.limits.max ? result.limits.min.value_or(0)
                                                                      : *result.limits.max;
    sketch.frame(sketch.ofChunks(allowed), colours::blocker, 1.5, Qt::DashLine);
    sketch.explain(colours::blocker, Message::tr("Dashed: the limit"));
}

void mark(Sketch& sketch, const Dungeon& dungeon, const marks::Labels& labels, const RuleResult& result) {
    const Layout& layout = dungeon.layout();
    for (const auto& [id, label] : labels.ofRooms) {
        sketch.frame(sketch.ofChunks(layout.rooms[id].box), colours::fault, 2);
        sketch.label(middleOf(sketch, layout.rooms[id]), label, colours::fault, Sketch::Weight::Loud);
    }
    sketch.explain(colourOf(result), labels.legend);
}

void drawTileWalk(Sketch& sketch, const Dungeon& dungeon, const std::vector<Point>& tiles) {
    const QPolygonF line = sketch.ofTiles(lineOf(tiles, dungeon));
    sketch.arrow(line, colours::path, 2);
    sketch.painter().setBrush(colours::path);
    sketch.painter().drawEllipse(line.front(), 3, 3);
}

void markKeysLeftBehind(Sketch& sketch, const Dungeon& dungeon, const LockGraph& lockGraph) {
    for (const LyingKey& key : keysLeftBehind(lockGraph, dungeon.attempt.verdict.proof)) {
        // The walk takes a room's first keys.
        const auto object =
            std::find_if(dungeon.contents.objects.rbegin(), dungeon.contents.objects.rend(),
                         [&key](const MapObject& other) {
                             return other.type == keyType && other.name == key.name && other.room == key.room;
                         });
        if (object == dungeon.contents.objects.rend())
            continue;
        const QRectF box = sketch.ofTiles(object->box).adjusted(-3, -3, 3, 3);
        sketch.frame(box, colours::blocker, 2.5);
        sketch.keepClear(box);
        sketch.label(box.center() - QPointF(0, 16), Message::tr("left behind"), colours::blocker,
                     Sketch::Weight::Loud);
    }
}

} // namespace

void drawEvidence(Sketch& sketch, const Dungeon& dungeon, int rule) {
    const Verdict& verdict = dungeon.attempt.verdict;
    const Rule& tested = dungeon.recipe.rules[rule];
    if (verdict.measured[rule] == none)
        return;
    const RuleResult result{verdict.measured[rule], tested.allows(verdict.measured[rule]),
                            tested.limits.value_or(Limits{.max = 0}), verdict.evidence[rule]};
    std::visit([&](const auto& marks) { mark(sketch, dungeon, marks, result); }, result.evidence.marks);
}

void drawFlaw(Sketch& sketch, const Dungeon& dungeon, const Flaw& flaw, bool inFull) {
    const Layout& layout = dungeon.layout();
    for (const int room : inFull ? std::set(flaw.rooms.begin(), flaw.rooms.end()) : std::set<int>())
        sketch.frame(sketch.ofChunks(layout.rooms[room].box), colours::blocker, 2, Qt::SolidLine,
                     flaw.outcome == Outcome::unreachable() ? QBrush(colours::faded(colours::ground, 110))
                                                            : QBrush());
    if (inFull && flaw.walk.size() > 1) {
        drawTileWalk(sketch, dungeon, flaw.walk);
        sketch.explain(colours::path,
                       flaw.outcome == Outcome::bypass() ? Message::tr("The way round the door")
                       : flaw.outcome.isOfProof()        ? Message::tr("The way into the trap")
                                                         : Message::tr("As near as a player can come"));
    }
    if (const std::optional<MissedJump>& jump = flaw.missedJump; jump && inFull) {
        const QPointF from = sketch.ofTiles(cellAt(jump->from)).center();
        const QPointF to = sketch.ofTiles(cellAt(jump->to)).center();
        sketch.arrow({from, {from.x(), std::min(from.y(), to.y())}, to}, colours::fault, 2);
        sketch.label(to - QPointF(0, 20),
                     jump->tooHigh > 0 ? Message::tr("%1 too high").with(jump->tooHigh)
                                       : Message::tr("%1 too far").with(jump->tooLong),
                     colours::fault, Sketch::Weight::Loud);
    }
    for (const Rect& tiles : flaw.tiles)
        sketch.frame(sketch.ofTiles(tiles).adjusted(-3, -3, 3, 3), colours::fault, 2.5, Qt::SolidLine,
                     colours::faded(colours::fault, 70));
    for (const auto& [from, to] : flaw.gaps)
        sketch.arrow({middleOf(sketch, layout.rooms[from]), middleOf(sketch, layout.rooms[to])},
                     colours::fault, 2);
    if (!flaw.tiles.empty() || !flaw.gaps.empty())
        sketch.explain(colours::fault, outcomeTitle(dungeon.recipe, flaw.outcome));
    if (inFull && !flaw.rooms.empty() && flaw.outcome == Outcome::unreachable())
        sketch.explain(colours::blocker, Message::tr("Cut off"));
}

void drawSoftLock(Sketch& sketch, const Dungeon& dungeon, int steps) {
    const Layout& layout = dungeon.layout();
    const Proof& proof = dungeon.attempt.verdict.proof;
    const Steps walked(proof.walk.begin(),
                       proof.walk.begin() + std::min<std::ptrdiff_t>(steps, std::ssize(proof.walk)));
    const LockGraph lockGraph = lockGraphOf(layout);
    const Progress player = progressAfter(lockGraph, proof, sizeOf(walked));
    const bool hasEnded = walked.size() == proof.walk.size();
    const QColor colour = hasEnded ? colours::fault : colours::path;
    const auto doorBox = [&](int door) {
        return sketch.ofTiles(layout.tilesOf(layout.doors[door])).adjusted(-3, -3, 3, 3);
    };
    if (const std::vector<Point>& tiles = dungeon.attempt.verdict.stuckWalk; hasEnded && tiles.size() > 1)
        drawTileWalk(sketch, dungeon, tiles);
    else
        drawWalk(sketch, layout, walked, colours::path);
    if (hasEnded)
        markKeysLeftBehind(sketch, dungeon, lockGraph);
    sketch.frame(sketch.ofChunks(layout.rooms[player.room].box), colour, 3);
    const Names& keys = player.held;
    sketch.label(middleOf(sketch, layout.rooms[player.room]) - QPointF(0, 12),
                 keys.empty() ? Message::tr("no key") : keysName(keys), colour, Sketch::Weight::Loud);
    sketch.explain(colours::path, Message::tr("The player's walk, with the keys in hand"));
    for (const int door : player.paidDoors) {
        sketch.frame(doorBox(door), colours::blocker, 2.5);
        sketch.label(doorBox(door).center() - QPointF(0, 16), Message::tr("key spent"), colours::blocker,
                     Sketch::Weight::Loud);
    }
    for (const Step step : hasEnded ? proof.barred : Steps())
        sketch.frame(doorBox(step.door), colours::fault, 2.5, Qt::SolidLine,
                     QBrush(colours::fault, Qt::DiagCrossPattern));
    if (hasEnded && !proof.barred.empty())
        sketch.explain(colours::fault, Message::tr("Hatched: cannot be passed"));
}

} // namespace mortar

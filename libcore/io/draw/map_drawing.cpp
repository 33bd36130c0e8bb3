#include "libcore/io/draw/map_drawing.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/layout_drawing.h"
#include "libcore/model/model_words.h"
#include "libcore/model/room_index.h"

namespace mortar {

namespace {

/// A designer's own rooms can be told by their outlines for longer.
bool showsTiles(const Sketch& sketch, const Dungeon& dungeon, const MapOverlays& overlays) {
    return overlays.realTiles && sketch.pixelsPerTile() >= overlays.smallestTile / (dungeon.ownArt ? 5 : 1);
}

/// Paints a room, of the dungeon or of a replay, where its own box says. A chunk room that was taken back
/// later has no tiles.
void paintPlaced(Sketch& sketch, TilePainter& tiles, const Layout& layout, int id, const Room& room) {
    const Layout& finished = tiles.dungeon().layout();
    const Room& own = layout.rooms[id];
    const auto isSame = [&](const Room& other) {
        return other.floor == own.floor && other.spec == own.spec && other.corridor == own.corridor &&
               finished.boxOnFloor(other) == layout.boxOnFloor(own);
    };
    if (&layout != &finished && room.drawingKind() == DrawingKind::Prefab)
        tiles.paintPrefab(sketch, room.prefab, room.orientation, room.box);
    else if (const int owner = &layout == &finished ? id : positionOf(finished.rooms, true, isSame);
             owner != none)
        tiles.paintRoom(sketch, owner, room.box.origin() - finished.rooms[owner].box.origin());
    else
        drawRoomBlock(sketch, room);
}

/// Those of one floor, in the band of the floor that is shown; or else all.
void paintRooms(Sketch& sketch, TilePainter& tiles, const Layout& layout, const MapOverlays& overlays,
                std::optional<int> floor) {
    const bool hasTiles = showsTiles(sketch, tiles.dungeon(), overlays);
    const Point by =
        floor ? layout.floors.offsetOf(*overlays.floor) - layout.floors.offsetOf(*floor) : Point();
    for (const int id : stackingOrder(layout.rooms)) {
        Room room = layout.rooms[id];
        room.box = room.box.moved(by);
        if (room.floor != floor.value_or(room.floor) || !sketch.shows(sketch.ofChunks(room.box)))
            continue;
        if (hasTiles)
            paintPlaced(sketch, tiles, layout, id, room);
        else
            drawRoomBlock(sketch, room);
    }
}

int faintFloorOf(const Dungeon& dungeon, const Layout& layout, const MapOverlays& overlays) {
    const std::optional<Cornering>& cornering = dungeon.attempt.cornering;
    const std::span<const Probe> probes = overlays.replay ? overlays.replay->probes
                                          : cornering     ? cornering->probes
                                                          : std::span<const Probe>();
    for (const Probe& probe : probes) {
        const int missed = missesStairs(layout, probe) ? layout.rooms[probe.blockedBy].floor : probe.floor;
        if (missed != probe.floor && (probe.floor == overlays.floor || missed == overlays.floor))
            return probe.floor + missed - *overlays.floor;
    }
    return *overlays.floor - 1;
}

/// The first prefab that was tried in vain shows through its mark.
void paintGhost(Sketch& sketch, TilePainter& tiles, const std::vector<Probe>& probes) {
    if (probes.empty() || probes.back().blockedBy == none || probes[0].prefab.source == none)
        return;
    sketch.painter().setOpacity(0.6);
    tiles.paintPrefab(sketch, probes[0].prefab, probes[0].orientation, probes[0].box);
    sketch.painter().setOpacity(1);
}

bool hasMarks(const Dungeon& dungeon, const MapOverlays& overlays) {
    return overlays.replay ||
           (overlays.verdict &&
            (overlays.rule.rule() != none || dungeon.attempt.verdict.flawOf(overlays.rule) != nullptr ||
             (overlays.rule.isOfProof() && overlays.rule != Outcome::undecided() &&
              dungeon.attempt.verdict.proof.verdict != Safety::Safe) ||
             dungeon.attempt.cornering));
}

void labelFloors(Sketch& sketch, const Layout& layout, const FloorSpecs& specs) {
    const Rect bounds = layout.bounds();
    for (int floor = layout.floors.lowest; floor <= layout.floors.highest; ++floor)
        if (const QRectF box = sketch.ofChunks(bounds.moved(layout.floors.offsetOf(floor)));
            sketch.shows(box))
            sketch.label({box.center().x(), box.top() - 6}, floorName(specs, floor), colours::text,
                         Sketch::Weight::Loud);
}

void drawMarks(Sketch& sketch, const Dungeon& dungeon, const MapOverlays& overlays) {
    const Layout& layout = overlays.replay ? overlays.replay->layout : dungeon.layout();
    if (overlays.doors)
        drawDoors(sketch, layout);
    if (overlays.replay)
        drawStep(sketch, *overlays.replay);
    else if (hasMarks(dungeon, overlays) && !dungeon.attempt.cornering && overlays.rule.isOfProof() &&
             dungeon.attempt.verdict.flawOf(overlays.rule) == nullptr)
        drawSoftLock(sketch, dungeon, overlays.stuckSteps);
    else if (hasMarks(dungeon, overlays))
        drawVerdict(sketch, dungeon, overlays.rule);
    else
        drawPathOverlay(sketch, dungeon, overlays.paths, overlays.exitPath.get());
    // Those that are not the marked one must not go unseen.
    for (const Flaw& flaw : dungeon.attempt.verdict.flaws)
        if (overlays.verdict && flaw.outcome != overlays.rule)
            drawFlaw(sketch, dungeon, flaw, false);
    if (overlays.more)
        overlays.more(sketch);
    for (const Door& door : layout.doors)
        for (const Rect& end : isSeam(layout, door) ? std::vector<Rect>() : endsOf(layout, door))
            sketch.keepClear(sketch.ofTiles(end));
    if (overlays.names)
        labelRooms(sketch, layout);
    if (overlays.doors)
        labelLocksAndKeys(sketch, layout);
    if (layout.floors.areSeveral() && !overlays.floor && overlays.names)
        labelFloors(sketch, layout, dungeon.recipe.floors);
    sketch.drawLabels();
}

} // namespace

void drawDungeon(Sketch& sketch, TilePainter& tiles, const MapOverlays& overlays) {
    const Dungeon& dungeon = tiles.dungeon();
    const bool hasTiles = showsTiles(sketch, dungeon, overlays);
    const Layout& layout = overlays.replay ? overlays.replay->layout : dungeon.layout();
    sketch.setFloors(layout.tileBands(), overlays.floor);
    if (overlays.floor && overlays.floorBelow && layout.floors.areSeveral()) {
        constexpr double faint = 0.17;
        sketch.painter().setOpacity(faint);
        paintRooms(sketch, tiles, layout, overlays, faintFloorOf(dungeon, layout, overlays));
        sketch.painter().setOpacity(1);
    }
    paintRooms(sketch, tiles, layout, overlays, overlays.floor);
    // Marks must stand out against any palette.
    if (hasMarks(dungeon, overlays))
        sketch.painter().fillRect(sketch.ofChunks(layout.planeBounds()), colours::faded(colours::ground, 85));
    if (dungeon.ownArt && hasTiles) {
        if (overlays.replay)
            paintGhost(sketch, tiles, overlays.replay->probes);
        else if (dungeon.attempt.cornering && overlays.verdict)
            paintGhost(sketch, tiles, dungeon.attempt.cornering->probes);
        else
            tiles.paintEssentials(sketch);
    }
    drawMarks(sketch, dungeon, overlays);
}

void drawOverlays(Sketch& sketch, const Dungeon& dungeon, const MapOverlays& overlays) {
    sketch.setFloors(dungeon.contents.floors, overlays.floor);
    drawMarks(sketch, dungeon, overlays);
}

Rect drawnBounds(const Attempt& attempt) {
    Rect bounds = attempt.layout.bounds();
    if (!attempt.cornering)
        return bounds;
    for (const Probe& probe : attempt.cornering->probes)
        bounds = bounds.united(probe.box.moved(-attempt.layout.floors.offsetOf(probe.floor)));
    for (const Rect& place : attempt.cornering->freePlaces)
        bounds = bounds.united(place);
    return bounds;
}

} // namespace mortar

#include "libcore/io/draw/map_drawing.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/layout_drawing.h"
#include "libcore/model/room_index.h"

namespace mortar {

namespace {

/// A designer's own rooms can be told by their outlines for longer.
bool showsTiles(const Sketch& sketch, const Dungeon& dungeon, const MapOverlays& overlays) {
    return overlays.realTiles && sketch.pixelsPerTile() >= overlays.smallestTile / (dungeon.ownArt ? 5 : 1);
}

/// A chunk room that was taken back later has no tiles.
void paintReplayed(Sketch& sketch, TilePainter& tiles, const Room& room) {
    const Layout& layout = tiles.dungeon().layout();
    if (room.drawingKind() == DrawingKind::Prefab)
        tiles.paintPrefab(sketch, room.prefab, room.orientation, room.box);
    else if (const int owner = layout.roomOver(room.box);
             owner != none && layout.rooms[owner].box == room.box && layout.rooms[owner].spec == room.spec)
        tiles.paintRoom(sketch, owner);
    else
        drawRoomBlock(sketch, room);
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

} // namespace

void drawDungeon(Sketch& sketch, TilePainter& tiles, const MapOverlays& overlays) {
    const Dungeon& dungeon = tiles.dungeon();
    const bool hasTiles = showsTiles(sketch, dungeon, overlays);
    const Layout& layout = overlays.replay ? overlays.replay->layout : dungeon.layout();
    for (const int id : stackingOrder(layout.rooms)) {
        const Room& room = layout.rooms[id];
        if (!sketch.shows(sketch.ofChunks(room.box)))
            continue;
        if (!hasTiles)
            drawRoomBlock(sketch, room);
        else if (overlays.replay)
            paintReplayed(sketch, tiles, room);
        else
            tiles.paintRoom(sketch, id);
    }
    // Marks must stand out against any palette.
    if (hasMarks(dungeon, overlays))
        sketch.painter().fillRect(sketch.ofChunks(layout.bounds()), colours::faded(colours::ground, 85));
    if (dungeon.ownArt && hasTiles) {
        if (overlays.replay)
            paintGhost(sketch, tiles, overlays.replay->probes);
        else if (dungeon.attempt.cornering && overlays.verdict)
            paintGhost(sketch, tiles, dungeon.attempt.cornering->probes);
        else
            tiles.paintEssentials(sketch);
    }
    drawOverlays(sketch, dungeon, overlays);
}

void drawOverlays(Sketch& sketch, const Dungeon& dungeon, const MapOverlays& overlays) {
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
        if (!isSeam(layout, door))
            sketch.keepClear(sketch.ofTiles(layout.tilesOf(door)));
    if (overlays.names)
        labelRooms(sketch, layout);
    if (overlays.doors)
        labelLocksAndKeys(sketch, layout);
    sketch.drawLabels();
}

Rect drawnBounds(const Attempt& attempt) {
    Rect bounds = attempt.layout.bounds();
    if (!attempt.cornering)
        return bounds;
    for (const Probe& probe : attempt.cornering->probes)
        bounds = bounds.united(probe.box);
    for (const Rect& place : attempt.cornering->freePlaces)
        bounds = bounds.united(place);
    return bounds;
}

} // namespace mortar

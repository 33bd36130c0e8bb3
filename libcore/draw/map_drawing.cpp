#include "libcore/draw/map_drawing.h"

#include "libcore/draw/colours.h"
#include "libcore/draw/plan_drawing.h"
#include "libcore/draw/verdict_marks.h"

namespace mortar {

namespace {

/// A room that was taken back later has no tiles.
bool isFurnished(const Dungeon& dungeon, const Room& room) {
    const int owner = dungeon.plan().roomOver(room.box);
    return owner != none && dungeon.plan().rooms[owner].box == room.box &&
           dungeon.plan().rooms[owner].spec == room.spec;
}

bool hasMarks(const Dungeon& dungeon, const MapOverlays& overlays) {
    return overlays.replay ||
           (overlays.verdict && (overlays.rule.rule() != none || dungeon.attempt.cornering));
}

} // namespace

void drawDungeon(Sketch& sketch, TilePainter& tiles, const MapOverlays& overlays) {
    // Any smaller, and tiles are noise.
    constexpr double smallestTile = 1.5;
    const Dungeon& dungeon = tiles.dungeon();
    for (const Room& room : (overlays.replay ? overlays.replay->plan : dungeon.plan()).rooms) {
        if (!sketch.shows(sketch.ofChunks(room.box)))
            continue;
        if (overlays.realTiles && sketch.pixelsPerTile() >= smallestTile &&
            (!overlays.replay || isFurnished(dungeon, room)))
            tiles.paintRoom(sketch, room);
        else
            drawRoomBlock(sketch, room);
        // Marks must stand out against any palette.
        if (hasMarks(dungeon, overlays))
            sketch.painter().fillRect(sketch.ofChunks(room.box), colours::faded(colours::ground, 85));
    }
    drawOverlays(sketch, dungeon, overlays);
}

void drawOverlays(Sketch& sketch, const Dungeon& dungeon, const MapOverlays& overlays) {
    const Recipe& recipe = dungeon.recipe;
    const Plan& plan = overlays.replay ? overlays.replay->plan : dungeon.plan();
    if (overlays.doors)
        drawDoors(sketch, recipe, plan);
    if (overlays.replay)
        drawStep(sketch, recipe, *overlays.replay);
    else if (hasMarks(dungeon, overlays))
        drawVerdict(sketch, dungeon, overlays.rule);
    else
        drawPathOverlay(sketch, dungeon, overlays.paths, overlays.fromRoom);
    if (overlays.names)
        labelRooms(sketch, recipe, plan);
    if (overlays.doors)
        labelLocksAndKeys(sketch, recipe, plan);
    sketch.drawLabels();
}

Rect drawnBounds(const Attempt& attempt) {
    Rect bounds = attempt.plan.bounds();
    if (!attempt.cornering)
        return bounds;
    for (const Probe& probe : attempt.cornering->probes)
        bounds = bounds.united(probe.box);
    for (const Rect& place : attempt.cornering->freePlaces)
        bounds = bounds.united(place);
    return bounds;
}

} // namespace mortar

#include "libcore/io/draw/map_drawing.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/plan_drawing.h"
#include "libcore/io/draw/verdict_marks.h"

namespace mortar {

namespace {

int roomsShown(const Plan& plan, const MapOverlays& overlays) {
    return overlays.probes ? plan.roomsAfter(*overlays.probes) : static_cast<int>(plan.rooms.size());
}

bool hasMarks(const Dungeon& dungeon, const MapOverlays& overlays) {
    return overlays.probes ||
           (overlays.verdict && (overlays.rule.rule() != none || dungeon.attempt.cornering));
}

} // namespace

void drawDungeon(Sketch& sketch, TilePainter& tiles, const MapOverlays& overlays) {
    // Any smaller, and tiles are noise.
    constexpr double smallestTile = 1.5;
    const Dungeon& dungeon = tiles.dungeon();
    for (const Room& room : std::span(dungeon.plan().rooms).first(roomsShown(dungeon.plan(), overlays))) {
        if (overlays.realTiles && sketch.pixelsPerTile() >= smallestTile)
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
    const Plan& plan = dungeon.plan();
    const int rooms = roomsShown(plan, overlays);
    if (overlays.doors)
        drawDoors(sketch, recipe, plan, rooms);
    if (overlays.probes)
        drawProbes(sketch, recipe, plan, plan.latestProbes(*overlays.probes));
    else if (hasMarks(dungeon, overlays))
        drawVerdict(sketch, dungeon, overlays.rule);
    else
        drawPathOverlay(sketch, dungeon, overlays.paths, overlays.fromRoom);
    if (overlays.names)
        labelRooms(sketch, recipe, plan, rooms);
    if (overlays.doors)
        labelLocksAndKeys(sketch, recipe, plan, rooms);
    sketch.drawLabels();
}

Rect drawnBounds(const Attempt& attempt) {
    Rect bounds = attempt.plan.bounds();
    for (const Probe& probe : attempt.plan.probes)
        bounds = bounds.united(probe.box);
    if (attempt.cornering)
        for (const Rect& place : attempt.cornering->freePlaces)
            bounds = bounds.united(place);
    return bounds;
}

} // namespace mortar

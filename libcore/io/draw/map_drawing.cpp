#include "libcore/io/draw/map_drawing.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/plan_drawing.h"
#include "libcore/io/draw/verdict_marks.h"

namespace mortar {

void drawDungeon(Sketch& sketch, TilePainter& tiles, const MapOverlays& overlays) {
    // Any smaller, and tiles are noise.
    constexpr double smallestTile = 1.5;
    const Dungeon& dungeon = tiles.dungeon();
    const Recipe& recipe = dungeon.recipe;
    const Plan& plan = dungeon.plan();
    const auto rooms = static_cast<int>(plan.rooms.size());

    for (int id = 0; id < rooms; ++id) {
        if (overlays.realTiles && sketch.pixelsPerTile() >= smallestTile)
            tiles.paintRoom(sketch, plan.rooms[id]);
        else
            drawRoomBlock(sketch, plan.rooms[id]);
    }
    if (overlays.doors)
        drawDoors(sketch, recipe, plan, rooms);
    if (overlays.exitPathFrom != none && dungeon.connectivity)
        drawWalk(sketch, recipe, plan, dungeon.connectivity->exitPathFrom(overlays.exitPathFrom),
                 colours::path);
    drawVerdict(sketch, dungeon, overlays.rule);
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

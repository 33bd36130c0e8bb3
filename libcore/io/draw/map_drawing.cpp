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
    const int rooms =
        overlays.probes ? plan.roomsAfter(*overlays.probes) : static_cast<int>(plan.rooms.size());
    const bool marked = overlays.probes || (overlays.verdict && (overlays.rule.rule() != none || dungeon.attempt.cornering));

    for (int id = 0; id < rooms; ++id) {
        if (overlays.realTiles && sketch.pixelsPerTile() >= smallestTile)
            tiles.paintRoom(sketch, plan.rooms[id]);
        else
            drawRoomBlock(sketch, plan.rooms[id]);
        // Marks must stand out against any palette.
        if (marked)
            sketch.painter().fillRect(sketch.ofChunks(plan.rooms[id].box),
                                      colours::faded(colours::ground, 85));
    }
    if (overlays.doors)
        drawDoors(sketch, recipe, plan, rooms);
    if (overlays.probes)
        drawProbes(sketch, recipe, plan, plan.latestProbes(*overlays.probes));
    else if (marked)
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

#pragma once

#include "libcore/io/draw/tile_painter.h"

namespace mortar {

/// What is drawn over a map, in the window and in pictures alike.
struct MapOverlays {
    bool realTiles = true;
    bool names = true;
    /// Doors, locks and keys.
    bool doors = true;
    /// The room that the exit path starts from, or `none`.
    int exitPathFrom = none;
    /// The rule whose evidence is marked.
    Outcome rule;
};

void drawDungeon(Sketch& sketch, TilePainter& tiles, const MapOverlays& overlays);

/// The chunks of the plan, and of every probe and place that may be marked on it.
Rect drawnBounds(const Attempt& attempt);

} // namespace mortar

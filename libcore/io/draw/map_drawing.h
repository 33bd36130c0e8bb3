#pragma once

#include "libcore/io/draw/marks.h"
#include "libcore/io/draw/tile_painter.h"

namespace mortar {

/// What is drawn over a map, in the window and in pictures alike.
struct MapOverlays {
    bool realTiles = true;
    /// In pixels. Any smaller, and tiles are noise.
    double smallestTile = 1.5;
    bool names = true;
    /// Doors, locks and keys.
    bool doors = true;
    PathOverlay paths = PathOverlay::ExitPath;
    /// Null for the one from the player.
    std::shared_ptr<const ExitPath> exitPath;
    /// Whether rules and failed probes are marked at all.
    bool verdict = true;
    /// The rule whose evidence is marked. While there are such marks, paths are left out.
    Outcome rule;
    /// How many steps of a soft lock's walk are shown.
    int stuckSteps = INT_MAX;
    /// Shows the planner's work at this point, instead of the verdict.
    std::shared_ptr<const PlannerState> replay;
    /// Draws further marks, under the labels.
    std::function<void(Sketch&)> more;
    /// The one floor that is drawn, at its own coordinates. Without it, all floors are, each in its band.
    std::optional<int> floor;
    /// Whether the floor below shows faintly. Where stairs miss, it is the floor that they miss.
    bool floorBelow = true;
};

/// Leaves the legend in the sketch, for the caller to place.
void drawDungeon(Sketch& sketch, TilePainter& tiles, const MapOverlays& overlays);

/// The same without the rooms themselves.
void drawOverlays(Sketch& sketch, const Dungeon& dungeon, const MapOverlays& overlays);

/// The cells of the layout, and of every probe and place that may be marked on it, as places on a floor.
Rect drawnBounds(const Attempt& attempt);

} // namespace mortar

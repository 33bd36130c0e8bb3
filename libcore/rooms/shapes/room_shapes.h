#pragma once

#include "libcore/rooms/shapes/room_canvas.h"

namespace mortar {

/// What is to be generated in a canvas that is all wall.
struct ShapeRequest {
    RoomShape shape = RoomShape::Box;
    /// Whether its outline is grown, as a cave's is.
    bool isNatural = false;
    /// The room within its walls: one box, or the two arms of an L.
    std::vector<Rect> arms;
    /// What a chasm is filled with.
    Tile chasm = Tile::Water;
};

/// The room's outline and all that stands in it.
void drawShape(RoomCanvas& canvas, const ShapeRequest& request);
/// Puts a pool, or a vein of coin blocks, into one chunk.
void drawFeature(RoomCanvas& canvas, const Rect& chunk, Content content);
/// Gives each stretch of plain floor that is nearly as large as a screen something to look at.
void decorateBareFloor(RoomCanvas& canvas);

/// Once a generated room has its ways: empties the rock that no player can see, so that the map shows the
/// room's outline and not its box. It leaves walls of this thickness.
void trimRock(TileMap& tiles, int thickness, const StopToken& stop);
/// The reverse, for a room in which a way was dug later: empty tiles beside open ones become wall.
void wallInOpenTiles(TileMap& tiles);

// The parts of `drawShape`.

void drawBuiltShape(RoomCanvas& canvas, RoomShape shape, const std::vector<Rect>& arms);
void growCave(RoomCanvas& canvas, const std::vector<Rect>& arms);
void digChasm(RoomCanvas& canvas, const Rect& area, Tile chasm, bool isNatural);
/// Shelves, tombs, statues and barrels along the walls and in the corners.
void decorateWalls(RoomCanvas& canvas);
/// Pools, gravel, stalagmites and boulders.
void decorateCave(RoomCanvas& canvas);

} // namespace mortar

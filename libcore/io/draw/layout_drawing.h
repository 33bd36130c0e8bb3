#pragma once

#include "libcore/generate/dungeon.h"
#include "libcore/generate/walking/exit_path.h"
#include "libcore/io/draw/sketch.h"
#include "libcore/model/layout.h"

namespace mortar {

/// A room as a coloured block, with its bricks and features.
void drawRoomBlock(Sketch& sketch, const Room& room);

/// Whether it only joins two pieces of a corridor, or a cap to its room. Those are too many to mark.
bool isSeam(const Layout& layout, const Door& door);
/// Its tiles, which for stairs lie on two floors.
std::vector<Rect> endsOf(const Layout& layout, const Door& door);
void drawDoors(Sketch& sketch, const Layout& layout);
void labelLocksAndKeys(Sketch& sketch, const Layout& layout);
void labelRooms(Sketch& sketch, const Layout& layout);

/// The middle of a room's open part.
QPointF middleInTiles(const Room& room, Size chunkSize);
QPointF middleOf(const Sketch& sketch, const Room& room);

/// Through the middles of the tiles, with a point at each turn.
QPolygonF lineOf(const std::vector<Point>& tiles);
/// The same for a walk on a dungeon. Seen from the side, its jumps and falls are arcs.
QPolygonF lineOf(const std::vector<Point>& tiles, const Dungeon& dungeon);
/// An arrow from the room that the first step leaves, through each door. Without a step it is the start
/// alone.
void drawWalk(Sketch& sketch, const Layout& layout, const Steps& walk, const QColor& colour);

} // namespace mortar

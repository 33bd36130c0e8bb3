#pragma once

#include "libcore/model/map/map.h"

namespace mortar {

/// Lays a placed tile on a true-colour picture, which has the room's top left at `origin`.
void drawTile(Grid<Pixel>& picture, Point origin, const RoomKit& kit, const PlacedTile& placed,
              Colour tint = {0xffffffff}, double opacity = 1);

/// A room's visible tiles and tile objects, in true colour. `area` is in pixels.
Image drawRoom(const RoomKit& kit, const DrawnRoom& room, const Rect& area);
/// All that shows in `area`, which is in tiles; transparent where there is nothing. The picture is indexed if
/// all is drawn from one sheet of Mortar's, whose first colour is transparent and whose others are opaque.
Image drawMap(const Map& map, const Rect& area);
} // namespace mortar

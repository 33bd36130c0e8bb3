#pragma once

#include "libcore/model/map/map_art.h"

#include <span>

namespace mortar {

/// Lays a stamp on a true-colour picture, which has the room's top left at `origin`.
void drawTile(Grid<Pixel>& picture, Point origin, const RoomKit& kit, const PlacedTile& placed,
              Colour tint = {0xffffffff}, double opacity = 1);

/// The visible tiles and tile objects of some rooms, layer by layer, in true colour. `area` is in pixels.
Image drawRooms(const RoomKit& kit, std::span<const PlacedRoom> rooms, const Rect& area);

} // namespace mortar

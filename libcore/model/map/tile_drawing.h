#pragma once

#include "libcore/model/map/map.h"

namespace mortar {

/// What a still picture shows of a placed tile. It has no image if that is nothing.
struct ShownTile {
    Cutout cutout;
    /// In the room's pixels.
    Rect box;
    Flips flips;
    double opacity = 1;
};

/// An animated tile shows its first frame, and a room that clips its tiles shows what lies within it.
ShownTile shownPartOf(const PlacedTile& placed, const DrawnRoom& room, const RoomKit& kit);

/// Lays a tile on a true-colour picture, which has the room's top left at `origin`.
void drawTile(Grid<Pixel>& picture, Point origin, const ShownTile& tile, Colour tint = {0xffffffff},
              double opacity = 1);
/// The same for an object that has a tile. Its place is in the picture's pixels.
void drawObject(Grid<Pixel>& picture, const RoomKit& kit, const MapObject& object, Colour tint,
                double opacity);

/// A room's visible tiles and tile objects, in true colour. `area` is in pixels.
Image drawRoom(const RoomKit& kit, const DrawnRoom& room, const Rect& area);
/// All that shows in `area` of a map of one floor, in tiles; transparent where there is nothing. The picture
/// is indexed if all is drawn from one sheet of Mortar's, whose first colour is transparent and whose others
/// are opaque.
Image drawMap(const Map& map, const Rect& area);
} // namespace mortar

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

// `time` is in milliseconds from the start of all animations.

/// A room that clips its tiles shows what lies within it.
ShownTile shownPartOf(const PlacedTile& placed, const DrawnRoom& room, const RoomKit& kit,
                      std::int64_t time = 0);

/// Lays a tile on a true-colour picture, which has the room's top left at `origin`.
void drawTile(Grid<Pixel>& picture, Point origin, const ShownTile& tile, Colour tint = {0xffffffff},
              double opacity = 1);
/// The same for an object that has a tile. Its place is in the picture's pixels.
void drawObject(Grid<Pixel>& picture, const RoomKit& kit, const MapObject& object, Colour tint,
                double opacity, std::int64_t time = 0);

/// A room's visible tiles and tile objects, in true colour. `area` is in pixels.
Image drawRoom(const RoomKit& kit, const DrawnRoom& room, const Rect& area, std::int64_t time = 0);
/// All that shows in `area` of a map of one floor, in tiles; transparent where there is nothing. The picture
/// is indexed if all is drawn from one sheet of Mortar's, whose first colour is transparent and whose others
/// are opaque.
Image drawMap(const Map& map, const Rect& area, std::int64_t time = 0);
} // namespace mortar

#pragma once

#include "libcore/base/json/json.h"
#include "libcore/base/positions.h"
#include "libcore/base/text/keywords.h"
#include "libcore/model/orientation.h"
#include "libcore/model/properties/property.h"

#include <string>
#include <vector>

namespace mortar {

/// A place in pixels, which need not be whole.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
    Position operator+(Position other) const { return {x + other.x, y + other.y}; }
    Position operator-(Position other) const { return {x - other.x, y - other.y}; }
    static Position of(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
    /// Clockwise about 0, 0. Quarter turns are exact.
    Position rotated(double degrees) const;
};

/// A thing in a room. Mortar places its own on tiles. One that a designer has drawn, as Tiled's object or
/// LDtk's entity, has its place in pixels, and gets its `room`, `box` and `layer` from `Map::drawnObjectsOf`.
struct MapObject {
    enum class Shape : std::uint8_t { Box, Ellipse, Polygon, Line, Text };

    std::string type;
    /// Which key it is, or what the designer calls it. May be empty.
    std::string name;
    int room = none;
    /// In tiles.
    Rect box;
    /// The designer's own, with those that it inherits.
    Properties properties;
    /// The layer of its room's own art that it lies on; empty if it is on Mortar's.
    std::string layer;

    // How it is drawn. Mortar's own get their place, size and tile when they are put on a map.

    /// What others in its file refer to it by.
    std::string id;
    Shape shape = Shape::Box;
    /// In the room, with its layer's offset. It is rotated about this place.
    Position at;
    Position size;
    /// Where `at` lies in its box, from 0 to 1.
    Position pivot;
    double rotation = 0;
    /// A polygon's or a line's, counted from `at`.
    std::vector<Position> points;
    /// If a tile draws it: a position in its kit's tilesets, and an id there.
    int tileset = none;
    int tile = 0;
    Flips flips;
    bool visible = true;
    double opacity = 1;
    /// All that its own format says of it. Null for one that Mortar has made.
    SharedJson native;
    /// Whether the map has it in another form too: as a door, or as one of Mortar's objects.
    bool isMarker = false;
    /// The tiles of the socket that it marks, in its room; empty if it marks none.
    Rect socket;
    /// For an end of stairs: the door that they are, and the name of their sprite.
    int door = none;
    std::string sprite;

    bool operator==(const MapObject&) const = default;

    const std::string& spriteName() const { return sprite.empty() ? type : sprite; }

    /// A position in the room, as seen from the top left of the object before it is rotated.
    Position toLocal(Position place) const;
    /// The top left of its box, about which that is rotated too.
    Position corner() const { return at - Position{pivot.x * size.x, pivot.y * size.y}.rotated(rotation); }
    /// The top left and the bottom right of what it takes.
    std::pair<Position, Position> bounds() const;
    /// The tiles that it mostly covers, and at least one.
    Rect tiles(int tileSize) const;
    bool covers(Position place) const;
};

template <>
struct Keywords<MapObject::Shape> {
    static constexpr std::array<std::string_view, 5> all{"box", "ellipse", "polygon", "line", "text"};
};

/// The object in a room of `room` pixels that is mirrored and turned. Its properties are left as they are.
MapObject oriented(MapObject object, Orientation orientation, Size room);

} // namespace mortar

#pragma once

#include "libcore/base/json.h"
#include "libcore/base/keywords.h"
#include "libcore/base/none.h"
#include "libcore/model/orientation.h"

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

/// Tiled's object, or LDtk's entity.
struct RoomObject {
    enum class Shape : std::uint8_t { Box, Ellipse, Polygon, Line, Text };

    /// What others in its file refer to it by.
    std::string id;
    std::string type;
    std::string name;
    Shape shape = Shape::Box;
    /// In the room, with its layer's offset. It is rotated about this place.
    Position at;
    Position size;
    /// Where `at` lies in its box, from 0 to 1.
    Position pivot;
    double rotation = 0;
    /// A polygon's or a line's, counted from `at`.
    std::vector<Position> points;
    /// If a tile draws it: a place in its kit's tilesets, and an id there.
    int tileset = none;
    int tile = 0;
    Flips flips;
    bool visible = true;
    /// An object of names and values, with those that it inherits.
    SharedJson properties;
    /// All that its own format says of it. Null for one that Mortar has made.
    SharedJson native;

    /// A place in the room, as seen from the top left of the object before it is rotated.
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
struct Keywords<RoomObject::Shape> {
    static constexpr std::array<std::string_view, 5> all{"box", "ellipse", "polygon", "line", "text"};
};

/// The value of a property, whose name may differ in letter case; null if there is none.
const Json& propertyOf(const Json& properties, std::string_view name);
/// Empty unless that is a text.
std::string textPropertyOf(const RoomObject& object, std::string_view name);

/// Points among properties, as LDtk writes them, follow a room of so many cells.
SharedJson withPointsOriented(const SharedJson& properties, Orientation orientation, Size cells);
/// The object in a room of `room` pixels that is mirrored and turned. Its layer's cells are `grid` pixels
/// wide.
RoomObject oriented(RoomObject object, Orientation orientation, Size room, int grid);

} // namespace mortar

#include "libcore/model/map/map_object.h"

#include <cmath>
#include <numbers>

namespace mortar {
namespace {

Position pivotInPixels(const MapObject& object) {
    return {object.pivot.x * object.size.x, object.pivot.y * object.size.y};
}

void mirrorObject(MapObject& object, double roomWidth) {
    // What was as far from its right edge as the pivot is from its left takes the pivot's place.
    const Position twin =
        object.at + Position{(1 - 2 * object.pivot.x) * object.size.x, 0}.rotated(object.rotation);
    object.at = {roomWidth - twin.x, twin.y};
    object.rotation = 0 - object.rotation;
    object.flips.across = object.tileset != none && !object.flips.across;
    for (Position& point : object.points)
        point.x = 0 - point.x;
}

void turnObject(MapObject& object, double roomHeight) {
    const auto turned = [roomHeight](Position place) { return Position{roomHeight - place.y, place.x}; };
    if (object.rotation != 0 || object.tileset != none || object.shape == MapObject::Shape::Text) {
        object.at = turned(object.at);
        object.rotation = std::fmod(object.rotation + 90, 360);
        return;
    }
    // Games take upright boxes more readily than rotated ones.
    const Position bottomLeft = object.at - pivotInPixels(object) + Position{0, object.size.y};
    object.size = {object.size.y, object.size.x};
    object.at = turned(bottomLeft) + pivotInPixels(object);
    for (Position& point : object.points)
        point = {0 - point.y, point.x};
}

} // namespace

Position Position::rotated(double degrees) const {
    if (std::fmod(degrees, 90) != 0) {
        const double angle = degrees * std::numbers::pi / 180;
        return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
    }
    Position turned = *this;
    for (auto turns = static_cast<int>(std::fmod(degrees, 360) / 90 + 4) % 4; turns > 0; --turns)
        turned = {-turned.y, turned.x};
    return turned;
}

Position MapObject::toLocal(Position place) const {
    return (place - at).rotated(-rotation) + pivotInPixels(*this);
}

std::pair<Position, Position> MapObject::bounds() const {
    const std::vector<Position> corners{{}, {size.x, 0}, size, {0, size.y}};
    Position least{HUGE_VAL, HUGE_VAL};
    Position most{-HUGE_VAL, -HUGE_VAL};
    for (const Position corner : points.empty() ? corners : points) {
        const Position place = at + (corner - pivotInPixels(*this)).rotated(rotation);
        least = {std::min(least.x, place.x), std::min(least.y, place.y)};
        most = {std::max(most.x, place.x), std::max(most.y, place.y)};
    }
    return {least, most};
}

Rect MapObject::tiles(int tileSize) const {
    const auto span = [tileSize](double from, double to) {
        const auto first = static_cast<int>(std::floor(from / tileSize + 0.5));
        const auto end = static_cast<int>(std::floor(to / tileSize + 0.5));
        return end > first ? std::pair(first, end - first)
                           : std::pair(static_cast<int>(std::floor((from + to) / 2 / tileSize)), 1);
    };
    const auto [least, most] = bounds();
    const auto [x, width] = span(least.x, most.x);
    const auto [y, height] = span(least.y, most.y);
    return {x, y, width, height};
}

bool MapObject::covers(Position place) const {
    const Position p = toLocal(place);
    if (shape == Shape::Ellipse)
        return std::hypot(2 * p.x / size.x - 1, 2 * p.y / size.y - 1) <= 1;
    if (shape != Shape::Polygon)
        return p.x >= 0 && p.y >= 0 && p.x < size.x && p.y < size.y;
    bool isInside = false;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Position from = points[index];
        const Position to = points[(index + 1) % points.size()];
        if ((from.y > p.y) != (to.y > p.y) &&
            p.x < from.x + (to.x - from.x) * (p.y - from.y) / (to.y - from.y))
            isInside = !isInside;
    }
    return isInside;
}

MapObject oriented(MapObject object, Orientation orientation, Size room) {
    if (orientation == Orientation())
        return object;
    // Tiled leaves a size on a box that is converted to a polygon, and ignores it.
    if (!object.points.empty())
        object.size = {};
    if (orientation.mirrored)
        mirrorObject(object, room.width);
    for (int turn = 0; turn < orientation.turns; ++turn)
        turnObject(object, turn % 2 == 0 ? room.height : room.width);
    return object;
}

} // namespace mortar

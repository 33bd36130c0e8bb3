#pragma once

#include "libcore/base/geometry/geometry.h"

#include <functional>
#include <optional>

namespace mortar {

/// Finds the place nearest to a wanted one where one kind of object fits in one room. The first search that
/// has to look around lists all such places by row, and later ones only strike off those that have been taken
/// since. So a room is scanned once, however many objects look for a place in it.
class NearestPlace {
public:
    /// `fits` gets an object's top left tile. A place that it has once refused is not offered again.
    std::optional<Point> find(Size room, Point wanted, const std::function<bool(Point)>& fits);

private:
    /// The x of each place, in order.
    std::vector<std::vector<int>> rows_;
};

} // namespace mortar

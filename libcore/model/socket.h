#pragma once

#include "libcore/model/orientation.h"

#include <string>

namespace mortar {

/// A straight run of cells at a room's edge, where a door may be.
struct Socket {
    /// The side that it faces.
    Side side = Side::Top;
    /// The first cell, from the top or the left.
    Point cell;
    int width = 1;
    /// Only sockets of one kind make a door. Most have none.
    std::string kind;
    /// The objects that mark it in a drawn room, each as the position of its layer and its position there.
    std::vector<std::pair<int, int>> markers;
    /// Whether a door here opens the wall, if there is one.
    bool carves = false;
    /// Whether it stands for a place for stairs, which faces no side.
    bool isStairs = false;

    bool operator==(const Socket&) const = default;

    Rect tiles() const { return Rect::at(cell, isHorizontal(side) ? Size{width, 1} : Size{1, width}); }
    /// The cells that the other room's socket would take.
    Rect beyond() const { return isStairs ? tiles() : tiles().moved(stepTowards(side)); }
    bool liesAt(const Socket& other) const { return side == other.side && cell == other.cell; }
    /// Whether the two make a door if they face each other.
    bool mates(const Socket& other) const { return width == other.width && kind == other.kind; }

    /// The same socket once its room, which has this size, is mirrored and turned.
    Socket oriented(Orientation orientation, Size size) const {
        Socket moved = *this;
        moved.side = orientation.of(side);
        moved.cell = orientation.of(tiles(), size).origin();
        return moved;
    }
};

} // namespace mortar

#pragma once

#include "libcore/base/random.h"
#include "libcore/model/layout.h"

#include <algorithm>
#include <span>

namespace mortar {

/// A straight run of a shape's cells where a door may be.
struct Socket {
    /// The side that it faces.
    Side side = Side::Top;
    /// The first, from the top or the left.
    Point cell;
    int width = 1;
    int kind = 0;

    /// Whether the two make a door, if they face each other cell against cell.
    bool mates(const Socket& other) const { return width == other.width && kind == other.kind; }
    /// Where its mate would lie.
    Rect beyond() const {
        return Rect::at(cell + stepTowards(side), isHorizontal(side) ? Size{width, 1} : Size{1, width});
    }
};

/// The fewest cells that would join two boxes.
inline int cellsBetween(const Rect& one, const Rect& other) {
    return std::max({0, other.x - one.right() + 1, one.x - other.right() + 1}) +
           std::max({0, other.y - one.bottom() + 1, one.y - other.bottom() + 1}) - 1;
}

/// All that a planner knows of a room: the cells that it takes, and its sockets. Its top left is at 0, 0.
class RoomShape {
public:
    static constexpr int sizeClasses = 4;

    /// `room` is what a layout gets for it, and has the box around `footprint`. `sizeClass` runs from 0 for
    /// the smallest of a pool's shapes, or is `none` if size is nothing to choose by.
    RoomShape(const Room& room, std::vector<Rect> footprint, std::vector<Socket> sockets,
              int sizeClass = none);

    const Room& room() const { return room_; }
    Size size() const { return room_.box.size(); }
    /// Boxes that do not overlap. Other rooms may lie in what they leave of `size`.
    const std::vector<Rect>& footprint() const { return footprint_; }
    int sizeClass() const { return sizeClass_; }

    /// Side by side, in the order of `Side`.
    std::span<const Socket> sockets() const { return sockets_; }
    std::span<const Socket> on(Side side) const {
        const auto index = static_cast<std::size_t>(side);
        return {sockets_.data() + firstOnSide_[index], sockets_.data() + firstOnSide_[index + 1]};
    }
    int socketsOn(Sides sides) const;

    Room roomAt(Point origin, int spec, int link) const;

private:
    Room room_;
    int sizeClass_;
    std::array<int, allSides.size() + 1> firstOnSide_{};
    std::vector<Socket> sockets_;
    std::vector<Rect> footprint_;
};

/// The shapes that one room may have.
struct ShapePool {
    std::vector<RoomShape> shapes;
    /// Places in `shapes`, each as often as it is likely. Without any, the first shape is taken.
    std::vector<int> draws;

    int draw(Random& random) const { return draws.empty() ? 0 : random.pick(draws); }
};

/// The shapes of a recipe's rooms.
struct Shapes {
    /// The first is for the fillers that links insert.
    std::vector<ShapePool> pools;
    /// For each of `Recipe::rooms`, a place in `pools`.
    std::vector<int> poolOfSpec;

    const ShapePool& of(int spec) const { return pools[spec == none ? 0 : poolOfSpec[spec]]; }
};

} // namespace mortar

#pragma once

#include "libcore/base/geometry/geometry.h"
#include "libcore/model/level_graph.h"

#include <map>
#include <optional>

namespace mortar {

/// What a recipe says of one floor. Whatever is empty here is as the rest of the recipe has it.
struct FloorSpec {
    std::string name;
    Names palettes;
    Names tileSets;
    Names fillerPool;
    /// What the floor's rooms must fit in, in the layout's cells.
    std::optional<Size> box;

    bool operator==(const FloorSpec&) const = default;

    bool hasOwnLook() const { return !palettes.empty() || !tileSets.empty(); }
};

/// By the floor's number.
using FloorSpecs = std::map<int, FloorSpec>;

/// Where the floors of a layout lie in its plane.
///
/// A finished layout keeps all floors in one plane, each in a horizontal band of its own, with the highest
/// floor first. So one point says both the floor and the place on it, and all code for tiles, walks and
/// marks works on any number of floors; to that code, stairs are a door with a long step. Users, files and
/// games see places on a floor instead, which is the point less its floor's offset.
///
/// While a planner works the pitch is 0, and all floors lie on top of each other.
struct FloorBands {
    int lowest = 0;
    int highest = 0;
    /// The first row of the highest floor's band, and the rows from one band to the next. A band has a
    /// margin, so rooms of different floors never touch.
    int top = 0;
    int pitch = 0;

    bool operator==(const FloorBands&) const = default;

    int count() const { return highest - lowest + 1; }
    bool areSeveral() const { return highest > lowest; }
    bool has(int floor) const { return floor >= lowest && floor <= highest; }

    Point offsetOf(int floor) const { return {0, (highest - floor) * pitch}; }
    /// The floor whose band is nearest to a point.
    int floorAt(Point point) const {
        return pitch == 0 ? 0 : highest - std::clamp((point.y - top) / pitch, 0, count() - 1);
    }
    Point placeOnFloor(Point point) const { return point - offsetOf(floorAt(point)); }
    /// The nearest point of a floor's band.
    Point clampedTo(int floor, Point point) const {
        const int first = top + offsetOf(floor).y;
        return {point.x, pitch == 0 ? point.y : std::clamp(point.y, first, first + pitch - 1)};
    }

    /// The same bands on a finer grid, where one of this grid's cells has the size `cell`.
    FloorBands scaled(Size cell) const { return {lowest, highest, top * cell.height, pitch * cell.height}; }
    /// The area of the plane that holds this area of every floor.
    Rect spanOf(const Rect& area) const { return area.united(area.moved(offsetOf(lowest))); }
};

/// The floor of each of a graph's rooms. The first rooms may have theirs `given`; otherwise the start is on
/// floor 0. So is a room that no links lead to.
std::vector<int> floorsOf(const LevelGraph& graph, const std::vector<int>& given = {});

/// A cycle whose stairs do not lead back to the floor that it starts on.
struct FloorConflict {
    /// In their order along the cycle.
    std::vector<int> rooms;
    int link = none;
    /// How many floors higher it ends than it starts.
    int rise = 0;
};

std::optional<FloorConflict> findFloorConflict(const LevelGraph& graph);

/// For each room of a graph on a grid, the fewest cells that its stairs need. Stairs that lead the same way
/// to different rooms cannot share a cell, since those rooms would overlap.
std::vector<int> cellsForStairs(const LevelGraph& graph);

} // namespace mortar

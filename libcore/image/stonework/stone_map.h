#pragma once

#include "libcore/base/random.h"
#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/fill/stone_paint.h"

#include <cstdint>

namespace mortar {

using StoneId = std::uint32_t;

/// For each pixel, the stone that it belongs to. Stones are counted from 1.
using StoneMap = Grid<StoneId>;

inline constexpr StoneId joint = 0;
/// What is no stonework, and is not painted.
inline constexpr StoneId noStonework = INT32_MAX;
/// Set in the id of a stone that crosses a tile's edge, and so must look the same in every tile.
inline constexpr StoneId sharedStone = 1U << 31U;

/// How far from a pixel anything lies that decides its paint. Tiles that join agree this far from their
/// edges.
inline constexpr int stoneReach = 2;

constexpr bool isStone(StoneId id) {
    return id != joint && id != noStonework;
}

/// A tile that repeats, with `margin` pixels of its repeats around it.
StoneMap withRepeats(const StoneMap& tile, int margin);

/// Keeps of each stone what a brush of this size and corner can reach from within. That rounds corners, and
/// takes slivers away.
StoneMap brushed(const StoneMap& stones, const Shape& brush);

/// Sets `sharedStone` on those that go on beyond an edge of a tile that repeats.
void markSharedStones(StoneMap& tile);

/// Paints stones of any shape, lit from the top left, and weathers them. `stones` reaches `stoneReach` pixels
/// beyond `area` on each side, and only `area` of the pixels changes.
void paintStones(Grid<Pixel>& pixels, const Rect& area, StoneMap stones, const StonePaint& paint,
                 Random random);

/// A pixel of that paint, in shadow.
Pixel darkened(Pixel pixel, const StonePaint& paint, int steps);

/// Lays a torus of this size in bricks or ashlar, with lengths fitted to it. A stone may run over its right
/// edge. Whatever `own` draws, layouts with the same `shared` agree within `stoneReach` of their sides.
std::vector<Rect> layCourses(Size size, const FillSettings& settings, Random shared, Random own);

/// Numbers them in order.
StoneMap mapOfCourses(Size size, std::span<const Rect> stones);

} // namespace mortar

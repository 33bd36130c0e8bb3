#pragma once

#include "libcore/image/surface.h"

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

} // namespace mortar

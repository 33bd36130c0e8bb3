#pragma once

#include "libcore/model/tile.h"

namespace mortar {

/// Turns as few tiles as it can into floor, so that all `stops` are joined by safe tiles.
/// It walks only where `inside` is not 0; those tiles must be joined, and include the stops.
void clearWays(TileMap& tiles, const TileKinds& kinds, const Grid<std::uint8_t>& inside,
               std::span<const Point> stops);

/// A tile of the largest stretch of safe ones; nothing if there is none.
std::optional<Point> inLargestClearing(const TileMap& tiles, const TileKinds& kinds,
                                       Grid<std::uint8_t> inside);

} // namespace mortar

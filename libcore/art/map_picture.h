#pragma once

#include "libcore/art/tile_set.h"
#include "libcore/furnish/furnishing.h"

#include <functional>

namespace mortar {

/// The tile layers, from the bottom up.
inline constexpr std::array<std::string_view, 4> layerNames{"floor", "carpets", "hazards", "walls"};

/// The tile drawn on each layer at one place, or `noTile`.
using TileStack = std::array<TileId, layerNames.size()>;

/// Depends only on the place and its neighbours, so any part of a map can be drawn alone.
TileStack tilesAt(const TileMap& map, const TileSet& set, Point place);

/// Calls `draw(at, part)` for all that shows in `area`, from the bottom up. Both are in tiles: a place within
/// the area, and a part of the sheet.
void forEachSprite(const Furnishing& map, const TileSet& set, const Rect& area,
                   const std::function<void(Point, const Rect&)>& draw);

/// The tiles and objects in `area`, which is in tiles, as palette indices. Outside the rooms it is
/// transparent.
Grid<Pixel> drawMap(const Furnishing& map, const TileSet& set, const Rect& area);

} // namespace mortar

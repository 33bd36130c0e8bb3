#pragma once

#include "libcore/art/look.h"
#include "libcore/model/level_contents.h"

namespace mortar {

// Chunk rooms become a map: each place gets the tiles of a look that draw it.

/// From the bottom up. The last holds the locks.
inline constexpr std::array chunkLayerNames{"floor", "carpets", "hazards", "walls", "locks"};

/// The tile that each layer draws at one place.
using TileColumn = std::array<TileId, chunkLayerNames.size()>;
TileColumn tilesAt(const LevelContents& rooms, const TileSet& set, Point place);

/// With its sheet, its entities and its layers, which are still empty.
Map undressedMap(const LevelContents& rooms, const Look& look);
/// A tile depends only on its place and the neighbours, so any part of a map can be dressed alone.
void dress(Map& map, const LevelContents& rooms, const TileSet& set, const Rect& area);

/// `area` is in tiles.
Image drawContents(const LevelContents& rooms, const Look& look, const Rect& area);

} // namespace mortar

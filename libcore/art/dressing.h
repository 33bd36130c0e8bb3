#pragma once

#include "libcore/art/look.h"
#include "libcore/model/level_contents.h"

namespace mortar {

// Chunk rooms become a map: each place gets the tiles of a look that draw it.

/// With its sheet, its entities and its layers, which are still empty.
Map undressedMap(const LevelContents& rooms, const Look& look);
/// A tile depends only on its place and the neighbours, so any part of a map can be dressed alone.
void dress(Map& map, const LevelContents& rooms, const TileSet& set, const Rect& area);

/// `area` is in tiles.
Image drawContents(const LevelContents& rooms, const Look& look, const Rect& area);

} // namespace mortar

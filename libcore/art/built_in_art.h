#pragma once

#include "libcore/art/look.h"
#include "libcore/art/tile_set_builder.h"

namespace mortar {

// The art under resources/. Each is read once, on first use, from any thread.

const std::vector<NamedPalette>& builtInPalettes();
/// By the index of its style.
std::shared_ptr<const TileSet> builtInTileSet(int style);

/// What the built-in tile sets are made from, by `buildTileSet`.
const SpriteSheet& builtInSprites();
const std::vector<StoneStyle>& builtInStoneStyles();

} // namespace mortar

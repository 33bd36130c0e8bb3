#pragma once

#include "libcore/image/autotile/autotile_layout.h"
#include "libcore/image/image.h"

#include <functional>

namespace mortar {

/// The 47 tiles in their order, from the pieces that `pieceAt` gives for the places of a layout. A tile that
/// the layout shows is taken whole. Any other is put together from quarters, each of which depends only on
/// the two sides and the corner that it touches.
TileImages assembleAutotiles(const AutotileLayout& layout, const std::function<Grid<Pixel>(Point)>& pieceAt);

} // namespace mortar

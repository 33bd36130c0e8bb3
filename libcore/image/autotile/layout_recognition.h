#pragma once

#include "libcore/image/autotile/autotile_layout.h"

namespace mortar {

/// Whether pieces of a layout join where it says that they do. Art with no edges at all joins in any layout.
bool piecesJoin(const AutotileLayout& layout, const PieceImages& pieces, const Palette& colours);

/// The layout in which a sheet's tiles join best; null if they join in none. `tiles` starts at the pieces'
/// top left, and may go on beyond them.
const AutotileLayout* recogniseLayout(const PieceImages& tiles, const Palette& colours);

} // namespace mortar

#pragma once

#include "libcore/art/look.h"
#include "libcore/art/sheet.h"

namespace mortar {

/// The name of the palette that leaves a sheet's colours as they are.
inline constexpr std::string_view ownPalette = "own";

/// The look of a dungeon drawn with a sheet, in its own colours or in `palette`.
///
/// The sheet's tiles are packed into a new tile set. A role that it leaves empty takes the tiles of
/// `fallback`, scaled to its tile size; a role with too few tiles repeats them. Pixels under half opaque
/// become transparent and the rest opaque, so that every program draws the same picture.
Look lookOfSheet(const Sheet& sheet, const std::optional<NamedPalette>& palette, const Look& fallback);

} // namespace mortar

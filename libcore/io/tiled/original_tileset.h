#pragma once

#include "libcore/art/look.h"

namespace mortar {

/// The tileset file that a look's sheet was read from. Throws InputError if there is none, or if a map that
/// refers to it would look different. Warns of autotiles that the file does not have.
OriginalTileset originalOf(const Look& look, Messages& warnings);

} // namespace mortar

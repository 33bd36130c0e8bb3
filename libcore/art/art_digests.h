#pragma once

#include "libcore/art/art.h"

namespace mortar {

// Checksums of art as it is in memory, so that they do not depend on how a file encodes it. Projects store
// them, so the way in which they are computed must not change.

SheetDigests digestsOfSheet(const Sheet& sheet);
std::string digestOfColours(const Palette& colours);

} // namespace mortar

#pragma once

#include "libcore/art/art.h"

namespace mortar {

/// Where `choice` names files and not known palettes or tile sets, adds those to `art`. Returns the names
/// that they got. A tile set's file is a Tiled tileset, or a project, whose first tile set with roles is
/// taken.
LookChoice importLook(LookChoice choice, Art& art, Messages& warnings);

} // namespace mortar

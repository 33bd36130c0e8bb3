#pragma once

#include "libcore/io/json/json_field.h"
#include "libcore/io/json/json_text.h"
#include "libcore/io/project.h"

namespace mortar {

// A user's palettes and tile sets, as projects and dungeon files hold them.

/// An object with the lists `palettes` and `tilesets`.
Json artJson(const Art& art);
Art readArt(const JsonField& owner);

} // namespace mortar

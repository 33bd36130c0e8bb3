#pragma once

#include "libcore/base/json_field.h"
#include "libcore/base/json_printer.h"
#include "libcore/pixel/image_json.h"
#include "libcore/project/project.h"

namespace mortar {

// A user's palettes and tile sets, as projects and dungeon files hold them.

/// An object with the lists `palettes` and `tilesets`.
Json artJson(const Art& art, PixelForm form);
Art readArt(const JsonField& owner);

/// Of what `artJson` gave.
bool needsVersion2(const Json& art);

} // namespace mortar

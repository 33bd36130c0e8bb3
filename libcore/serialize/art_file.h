#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/image/image_json.h"
#include "libcore/serialize/project.h"

namespace mortar {

// A user's palettes and tile sets, as projects and dungeon files hold them. The paths of their sources start
// at `folder`.

/// An object with the lists `palettes` and `tilesets`, and `imports` if any of them has digests.
Json artJson(const Art& art, PixelForm form, const std::string& folder);
Art readArt(const JsonField& owner, const std::string& folder);

} // namespace mortar

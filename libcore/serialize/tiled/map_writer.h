#pragma once

#include "libcore/base/json/json.h"
#include "libcore/serialize/tiled/map_files.h"

namespace mortar {

/// A map of one floor in the shape of Tiled's JSON.
Json tiledMapOf(const Map& map, MapFiles& files);

} // namespace mortar

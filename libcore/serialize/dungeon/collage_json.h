#pragma once

#include "libcore/base/json.h"
#include "libcore/model/map/map.h"

#include <functional>

namespace mortar {

/// Gives the name by which a file refers to an image.
using ImageNamer = std::function<std::string(const MapImage&)>;

/// The keys `sheets` and `layers` of a dungeon of prefabs, and its rooms' own objects added to `objects`.
void addCollage(Json& dungeon, const Map& map, const ImageNamer& nameImage);

} // namespace mortar

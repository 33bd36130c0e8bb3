#pragma once

#include "libcore/base/json/json.h"
#include "libcore/model/map/map.h"

#include <functional>

namespace mortar {

/// Gives the name by which a file refers to an image.
using ImageNamer = std::function<std::string(const MapImage&)>;

/// Adds how a dungeon is drawn: its tile size, sheets and layers, its objects' tiles, and what its rooms have
/// of their own. The paths among their properties start at `folder`.
void addArt(Json& dungeon, const Map& map, const ImageNamer& nameImage, std::string_view folder);

} // namespace mortar

#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/model/map/tileset.h"

namespace mortar {

/// The terrain sets of a tileset in Tiled's JSON form. The terrains of Tiled 1.4 and before become one corner
/// set, as they do in Tiled. Tiles for which `has` is false are left out, and so is a set without any.
std::vector<WangSet> readWangSets(const JsonField& field, const std::function<bool(TileId)>& has);

} // namespace mortar

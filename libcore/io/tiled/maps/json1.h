#pragma once

#include "libcore/base/json/json_field.h"

namespace mortar {

/// A map, tileset or template in the JSON of Tiled 1.2 and later. Earlier versions, and the "json1" plug-in
/// that many web games still use, key properties by their names and tiles by their ids.
JsonField upgradedFromJson1(const JsonField& file);

} // namespace mortar

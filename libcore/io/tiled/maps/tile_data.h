#pragma once

#include "libcore/base/geometry/grid.h"
#include "libcore/base/json/json_field.h"
#include "libcore/serialize/tiled/tiled_json.h"

namespace mortar {

/// The `data` of a tile layer or of one of its chunks, in whichever encoding the layer names. No more is
/// unpacked than `size` needs. Throws InputError.
Grid<Gid> decodeTiles(const JsonField& layer, const JsonField& data, Size size);

} // namespace mortar

#pragma once

#include "libcore/io/tiled/maps/tiled_library.h"

namespace mortar {

/// A kit of one room, which has no name yet. Throws InputError.
RoomKit readTiledMap(const JsonField& map, const std::string& path, TiledLibrary& library,
                     SourceFiles& files);

} // namespace mortar

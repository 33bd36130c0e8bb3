#pragma once

#include "libcore/io/rooms/source_files.h"

namespace mortar {

/// Each level of each world is a room, wherever its file is. Throws InputError if the project cannot be read.
RoomKit readLdtkRooms(const std::string& path, SourceFiles& files);

/// How far from its `px` a tile is drawn whose size is not that of its layer's cells.
Point ldtkTileShift(const MapLayer& layer, const MapTileset& tileset);

/// The columns or rows in so many of an image's pixels. Unlike Tiled, LDtk counts a last tile that is cut
/// short.
int ldtkTilesIn(int length, const MapTileset& tileset);

} // namespace mortar

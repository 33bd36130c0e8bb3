#pragma once

#include "libcore/io/rooms/source_files.h"

namespace mortar {

/// Whether it is a .json file with a Tiled map in it.
bool isTiledJsonMap(const QString& path);

/// A map, the maps of a world, or all those in a folder and below it. Throws InputError if the source itself
/// cannot be read.
RoomKit readTiledRooms(const std::string& path, SourceFiles& files);

} // namespace mortar

#pragma once

#include "libcore/io/rooms/exported_art.h"
#include "libcore/model/map/map.h"

namespace mortar {

/// A map of a designer's own rooms, in the shape of Tiled's JSON. Rooms from Tiled keep their tilesets,
/// layers, groups and objects. What Mortar adds is in hidden layers.
Json tiledCollage(const Map& map, ExportedArt& art);

} // namespace mortar

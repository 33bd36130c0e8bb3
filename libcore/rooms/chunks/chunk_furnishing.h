#pragma once

#include "libcore/model/level_contents.h"
#include "libcore/model/door_tiles.h"

namespace mortar {

/// As `furnishRooms`. The library must hold every template and pattern that the recipe names.
std::vector<RoomContents> furnishChunkRooms(const Recipe& recipe, const Layout& layout,
                                            const TemplateLibrary& library, Random random,
                                            const Furnished& furnished);
} // namespace mortar

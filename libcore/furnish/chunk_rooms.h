#pragma once

#include "libcore/furnish/furnishing.h"
#include "libcore/plan/door_tiles.h"

namespace mortar {

/// As `furnishRooms`. The library must hold every template and pattern that the recipe names.
std::vector<RoomContents> furnishChunkRooms(const Recipe& recipe, const Plan& plan,
                                            const TemplateLibrary& library, Random random,
                                            const Furnished& furnished);
} // namespace mortar

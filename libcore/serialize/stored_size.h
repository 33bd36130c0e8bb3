#pragma once

#include "libcore/recipe/recipe.h"
#include "libcore/serialize/project.h"

namespace mortar {

// Upper estimates of the bytes that things take in a file, so that what could not be saved or read back is
// refused before the work is done.

std::int64_t storedBytes(const Sheet& sheet);
std::int64_t storedBytes(const Dungeon& dungeon);

/// Throws InputError if the project could not be saved with so much more in it.
void requireRoomIn(const Project& project, std::int64_t moreBytes);
/// Throws InputError if a dungeon's JSON, with the layers of this map, could not be read back.
void requireReadable(const Dungeon& dungeon, const Map& map);

/// Throws InputError if an edit has made a list too long or too short for the recipe to be read again.
void requireReadable(const Recipe& recipe);

} // namespace mortar

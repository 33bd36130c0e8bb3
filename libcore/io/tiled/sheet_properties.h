#pragma once

#include "libcore/art/sheet.h"
#include "libcore/base/json.h"

namespace mortar {

// What a tileset file says of a sheet that has no pieces.

int tileIdOf(const Sheet& sheet, Point tile);

/// The names and texts of Mortar's own properties: the tiles of each role, the ramps and the columns.
Json listsOfSheet(const Sheet& sheet);

std::string terrainNameOf(const std::string& role);
/// The terrain set of a role. Null unless its tiles are whole sets of 47.
Json terrainOfRole(const Sheet& sheet, const std::string& role);

} // namespace mortar

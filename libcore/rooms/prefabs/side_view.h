#pragma once

#include "libcore/rooms/sources/source.h"

namespace mortar {

/// The ladders, platforms, slopes, water and hazards that the names in a kit point to.
std::map<Terrain, TerrainPick> guessTerrains(const RoomKit& kit);

/// Whether a source's rooms look as if they are seen from the side.
bool looksSideOn(const Source& source);

/// The source with the terrains that a player seen from the side needs, unless it has some.
Source withGuessedTerrains(const Source& source);

/// The lowest jump with which nearly as many of the rooms can be crossed as with a very high one.
Movement smallestJumpFor(const std::vector<Source>& sources);

} // namespace mortar

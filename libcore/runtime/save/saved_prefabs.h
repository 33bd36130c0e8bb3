#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// Adds what tells each of the dungeon's prefabs from the others of a later pack.
void addSavedPrefabs(Json& save, const Dungeon& dungeon);

/// Finds the saved prefabs among `packed`, and gives sources that have them under their saved names and tags.
/// A room whose prefab has moved to another source gets that one's number in `rooms`. Throws a StatusError
/// that names a prefab that is gone or has other walls.
std::vector<Source> findSavedPrefabs(const JsonField& save, const std::vector<Source>& packed, Json& rooms);

} // namespace mortar

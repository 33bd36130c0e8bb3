#pragma once

#include "libcore/base/json_field.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

// What a dungeon's JSON holds of the designer's edits, beside its map, doors and objects.

void addManualEdits(Json& json, const Dungeon& dungeon);
/// For a dungeon that has its layout and its map.
void readManualEdits(const JsonField& root, Dungeon& dungeon);
/// A file lists the prefabs' own objects too. Where those differ from the prefabs', they were edited there.
void readEditedObjects(const JsonField& root, Dungeon& dungeon);

/// Rows of signs, all of one length.
TileMap readTileRows(const JsonField& field, const TileKinds& kinds);

} // namespace mortar

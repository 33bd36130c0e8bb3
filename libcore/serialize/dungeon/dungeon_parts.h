#pragma once

#include "libcore/art/look.h"
#include "libcore/base/json/json_field.h"
#include "libcore/generate/dungeon.h"
#include "libcore/model/layout.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// What a stored dungeon and a game's save have in common: all but the prefabs and the edits by hand.
Json dungeonJsonWithoutArt(const Dungeon& dungeon, const LookChoice& look, const Json& recipeFile);
/// The reverse, for a recipe that has its prefabs. The dungeon has no art and no objects for its stairs yet,
/// and is not judged.
Dungeon readDungeonWithoutArt(const JsonField& root, Recipe recipe);

bool hasFloors(const JsonField& root);
/// The rooms and doors of a dungeon's JSON. It refuses only what could not be drawn or exported: a door whose
/// tiles do not join its rooms is read as a loose one. The recipe gets the types of new properties. The
/// floors lie on top of each other.
Layout readLayout(const JsonField& root, Recipe& recipe);

/// Chance has left out the rooms that are missing, and put each moving key where there is one more than the
/// recipe gives.
Variant findVariant(const JsonField& root, const Recipe& recipe, const Layout& layout,
                    const std::vector<Names>& gifts);

// What a dungeon's JSON holds of the designer's edits, beside its map, doors and objects.

void addManualEdits(Json& json, const Dungeon& dungeon);
/// For a dungeon that has its layout and its map.
void readManualEdits(const JsonField& root, Dungeon& dungeon);
/// A file lists the prefabs' own objects too. Where those differ from the prefabs', they were edited there.
void readEditedObjects(const JsonField& root, Dungeon& dungeon);

/// Rows of signs, all of one length.
TileMap readTileRows(const JsonField& field, const TileKinds& kinds);

// A stored dungeon holds the prefabs that it uses, with their tilesets and images, and so needs no source.
// Paths start at `folder`.

Json groundJson(const Grid<Terrain>& ground);
Grid<Terrain> readGround(const JsonField& field);
/// What it takes to draw a corridor again, beside what `roomsJson` says of it.
void addStoredCorridor(Json& json, const Recipe& recipe, const Room& room);
/// One entry for each of the recipe's sources.
Json storedPrefabsJson(const Recipe& recipe, const Layout& layout, const std::string& folder);

/// Gives each of the recipe's sources its prefabs. Throws InputError.
void readStoredPrefabs(const JsonField& list, const std::string& folder, Recipe& recipe);

// A pack holds all of a source's, without what only their editor needs, and keeps their images elsewhere.
Json packedPrefabsJson(const SourcePrefabs& source, const std::string& folder,
                       const std::function<Json(const MapImage&)>& imageJson);
std::shared_ptr<const SourcePrefabs>
readSourcePrefabs(const JsonField& field, const std::string& folder,
                  const std::function<MapImage(const JsonField&)>& readImage);

/// An object that a designer has drawn. Reading leaves out its tile, which only its kit can check.
Json storedObjectJson(const MapObject& object, const std::string& folder);
MapObject readStoredObject(const JsonField& field, const std::string& folder);

/// Dungeon format 2 and pack format 1 stored a prefab's values without their types. This takes the types, the
/// layers' properties and offsets, and LDtk's tile data from what the editor wrote, where that was stored
/// too.
void migrateUntypedKit(RoomKit& kit);

/// In the order of `Terrain`. A prefab has no hazards.
inline constexpr std::string_view groundSigns = " .^#-H/~";
/// Its box, anchor, tileset, tile, rule, flips and opacity.
inline constexpr int numbersOfTile = 11;

} // namespace mortar

#pragma once

#include "libcore/base/json_field.h"
#include "libcore/model/layout.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

// A stored dungeon holds the prefabs that it uses, with their tilesets and images, and so needs no source.
// Paths start at `folder`.

/// One entry for each of the recipe's sources.
Json storedPrefabsJson(const Recipe& recipe, const Layout& layout, const std::string& folder);

/// Gives each of the recipe's sources its prefabs. Throws InputError.
void readStoredPrefabs(const JsonField& list, const std::string& folder, Recipe& recipe);

// A pack holds all of its recipe's, without what only their editor needs, and keeps their images elsewhere.
Json packedPrefabsJson(const Recipe& recipe, const std::function<Json(const MapImage&)>& imageJson);
void readPrefabs(const JsonField& list, const std::string& folder,
                 const std::function<MapImage(const JsonField&)>& readImage, Recipe& recipe);

/// In the order of `Terrain`. A prefab has no hazards.
inline constexpr std::string_view groundSigns = " ..#";
/// Its box, anchor, tileset, tile, rule, flips and opacity.
inline constexpr int numbersOfTile = 11;

} // namespace mortar

#pragma once

#include "libcore/base/json_field.h"
#include "libcore/plan/plan.h"

namespace mortar {

// A stored dungeon holds the prefabs that it uses, with their tilesets and images, and so needs no source.
// Paths start at `folder`.

/// One entry for each of the recipe's sources.
Json storedPrefabsJson(const Recipe& recipe, const Plan& plan, const std::string& folder);

/// Gives each of the recipe's sources its prefabs. Throws InputError.
void readStoredPrefabs(const JsonField& list, const std::string& folder, Recipe& recipe);

// A pack holds all of its recipe's, without what only their editor needs, and keeps their images elsewhere.
Json packedPrefabsJson(const Recipe& recipe, const std::function<Json(const KitImage&)>& imageJson);
void readPrefabs(const JsonField& list, const std::string& folder,
                 const std::function<KitImage(const JsonField&)>& readImage, Recipe& recipe);

/// In the order of `Ground`.
inline constexpr std::string_view groundSigns = " .#";
/// Its box, anchor, tileset, tile, rule, flips and opacity.
inline constexpr int numbersOfStamp = 11;

} // namespace mortar

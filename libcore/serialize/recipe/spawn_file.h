#pragma once

#include "libcore/base/json_field.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// The key `spawn_tables`, for a recipe that has its sources and object types.
void readSpawnTables(const JsonField& root, Recipe& recipe);
Json spawnTablesJson(const SpawnTables& tables);

} // namespace mortar

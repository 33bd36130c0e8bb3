#pragma once

#include "libcore/dungeon/recipe.h"
#include "libcore/io/json/json_text.h"

#include <nlohmann/json.hpp>

namespace mortar::test {

Recipe builtInRecipe(const QString& name = "castle");
/// `keys` are added to the keys that every recipe starts with.
Recipe recipeOf(const char* keys);
/// The castle's file with a JSON Patch applied.
QByteArray patchedCastle(const char* patch);

} // namespace mortar::test

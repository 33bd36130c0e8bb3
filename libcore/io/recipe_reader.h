#pragma once

#include "libcore/dungeon/recipe.h"

#include <QString>

namespace mortar {

// Both return only recipes that the planner can take, and otherwise throw InputError.

Recipe parseRecipe(const QByteArray& bytes, const QString& fileName);
/// Takes the name of a built-in recipe or the path of a file.
Recipe loadRecipe(const QString& nameOrPath);

inline const char* const defaultRecipe = "castle";

} // namespace mortar

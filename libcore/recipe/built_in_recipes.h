#pragma once

#include "libcore/base/names.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

// The templates and recipes under resources/. Each is read once, on first use, from any thread.

const TemplateLibrary& builtInTemplates();
/// Those, with the recipe's own.
TemplateLibrary libraryOf(const Recipe& recipe);
/// Null if the recipe has none of this name. With prefabs, only the player, the key and the exit are built
/// in.
const ObjectType* findObjectType(const Recipe& recipe, const std::string& name);
/// A recipe with no rooms, and with every optional key at its default.
const Recipe& defaultSettings();
Names builtInRecipeNames();

} // namespace mortar

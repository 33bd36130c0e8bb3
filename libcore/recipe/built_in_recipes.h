#pragma once

#include "libcore/base/names.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

// The templates and recipes under resources/. Each is read once, on first use, from any thread.

const TemplateLibrary& builtInTemplates();
/// Those, with the recipe's own.
TemplateLibrary libraryOf(const Recipe& recipe);
/// A recipe with no rooms, and with every optional key at its default.
const Recipe& defaultSettings();
Names builtInRecipeNames();

} // namespace mortar

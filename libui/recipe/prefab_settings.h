#pragma once

#include "libui/recipe/recipe_form.h"

namespace mortar::ui {

/// The rows for a recipe of prefabs: its pools, what becomes of unused sockets, and its quotas.
void addPrefabSettings(RecipeForm& form, RecipeEditor& editor);

} // namespace mortar::ui

#pragma once

#include "libui/recipe/recipe_editor.h"

#include <QMenu>

namespace mortar::ui {

/// Lists what a pool can name, with `chosen` ticked: the prefabs' tags and, below those, their own names; or,
/// for chunk rooms, the templates.
void fillPoolMenu(QMenu& menu, const RecipeEditor& editor, const Names& chosen,
                  const std::function<void(std::string)>& flip);

} // namespace mortar::ui

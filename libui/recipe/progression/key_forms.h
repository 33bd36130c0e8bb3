#pragma once

#include "libui/recipe/recipe_form.h"

namespace mortar::ui {

/// A row for the keys that a room gives, or that a lock takes. Its menu adds one, or takes one away.
void addKeyRow(RecipeForm& form, RecipeEditor& editor, const RecipeForm::Field& field, const QString& empty,
               const RecipeForm::Get<Names>& get, const std::function<Names&(Recipe&)>& set);

/// What each key is like, and whether soft locks are allowed.
QWidget* makeKeyPanel(RecipeEditor& editor);

} // namespace mortar::ui

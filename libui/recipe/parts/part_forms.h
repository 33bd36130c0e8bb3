#pragma once

#include "libui/dungeon/inspection.h"
#include "libui/recipe/recipe_form.h"

namespace mortar::ui {

/// The palette of parts, over the open part's settings or, if none is open, the size and the branches.
QWidget* makePartPanel(RecipeEditor& editor);
/// Says which part is open, and leads back to the recipe. It hides while none is.
QWidget* makePartBar(RecipeEditor& editor);
/// The graphs of some seeds from the inspected one on. A click replays one's growth. It hides for a plain
/// recipe.
QWidget* makeGrowthSheet(RecipeEditor& editor, const Inspection& inspection);
/// Steps through the growth of a seed's first attempt, and offers to make its graph the recipe.
void replayGrowth(QWidget* parent, RecipeEditor& editor, Seed seed);

/// The fillers, the stairs, the parts, their count and the chance of a link or of a branch's link, with names
/// that start with `name`. They show while the form `applies`.
void addRowSettings(RecipeForm& form, const RecipeEditor& editor, const QByteArray& name,
                    const RecipeForm::Get<const Link&>& get, const std::function<Link&(Recipe&)>& set,
                    const RecipeForm::Get<bool>& applies);

// Each asks what it needs, and is one step of undo.
void makeChosenRoomsAPart(QWidget* parent, RecipeEditor& editor);
void makeChosenLinkARow(QWidget* parent, RecipeEditor& editor);

} // namespace mortar::ui

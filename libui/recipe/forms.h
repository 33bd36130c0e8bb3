#pragma once

#include "libui/dungeon/inspection.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/shell/workspace.h"

class QWidget;

namespace mortar::ui {

/// The chosen room or link.
QWidget* makePartForm(RecipeEditor& editor);
/// What holds for the whole recipe.
QWidget* makeSettingsForm(RecipeEditor& editor);
/// The list of rules, over the chosen one's settings. A new rule starts from what `sample` gives, if that is
/// not null.
QWidget* makeRulePanel(RecipeEditor& editor, const std::function<const Layout*()>& sample);
/// The templates and patterns, with a canvas and brushes for the chosen one.
Page makeTemplatePage(RecipeEditor& editor, const Inspection& inspection, QToolBar* tools);

} // namespace mortar::ui

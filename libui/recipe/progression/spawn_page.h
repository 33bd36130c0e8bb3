#pragma once

#include "libui/dungeon/survey/live_survey.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

/// The spawn tables and their entries, beside a chart of what the player meets.
Page makeSpawnPage(RecipeEditor& editor, const LiveSurvey& survey);

} // namespace mortar::ui

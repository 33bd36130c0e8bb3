#pragma once

#include "libui/dungeon/survey/live_survey.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/recipe/recipe_editor.h"

class QWidget;

namespace mortar::ui {

// What follows each edit of the recipe.

/// Its faults and warnings. Choosing one goes to what it is about.
QWidget* makeFindingList(RecipeEditor& editor);
/// The seed's dungeon with the proof's walk on it, and how many attempts are accepted.
QWidget* makeSamplePanel(const Inspection& inspection, const LiveSurvey& survey, const LiveProof& proof);

} // namespace mortar::ui

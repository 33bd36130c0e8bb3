#pragma once

#include "libui/dungeon/survey/live_survey.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/recipe/recipe_form.h"
#include "libui/shell/workspace.h"

class QWidget;

namespace mortar::ui {

/// The verdict in a sentence and, for a soft lock, its walk step by step.
QWidget* makeProofBanner(LiveProof& proof, const std::function<void()>& showOnMap);

/// Each with a button that applies it. It hides while there is nothing to cure.
QWidget* makeCureList(const LiveProof& proof, Document& document);

/// A row for the keys that a room gives, or that a lock takes. Its menu adds one, or takes one away.
void addKeyRow(RecipeForm& form, RecipeEditor& editor, const RecipeForm::Field& field, const QString& empty,
               const RecipeForm::Get<Names>& get, const std::function<Names&(Recipe&)>& set);

/// What each key is like, and whether soft locks are allowed.
QWidget* makeKeyPanel(RecipeEditor& editor);

/// The spawn tables and their entries, beside a chart of what the player meets.
Page makeSpawnPage(RecipeEditor& editor, const LiveSurvey& survey);

} // namespace mortar::ui

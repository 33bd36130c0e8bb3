#pragma once

#include "libui/dungeon/inspection.h"
#include "libui/dungeon/survey/live_survey.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/recipe/recipe_form.h"
#include "libui/shell/workspace.h"

#include <QMenu>

class QWidget;

namespace mortar::ui {

/// The chosen room or link.
QWidget* makeItemForm(RecipeEditor& editor);
/// What holds for the whole recipe.
QWidget* makeSettingsForm(RecipeEditor& editor);
/// The list of rules, over the chosen one's settings. A new rule starts from what `sample` gives, if that is
/// not null.
QWidget* makeRulePanel(RecipeEditor& editor, const std::function<const Layout*()>& sample);
/// The templates and patterns, with a canvas and brushes for the chosen one.
Page makeTemplatePage(RecipeEditor& editor, const Inspection& inspection, QToolBar* tools);

// What follows each edit of the recipe.

/// Its faults and warnings. Choosing one goes to what it is about.
QWidget* makeFindingList(RecipeEditor& editor);
/// It shows while the graph cannot lie flat.
QWidget* makeUnderpassButton(RecipeEditor& editor);
/// The seed's dungeon with the proof's walk on it, and how many attempts are accepted.
QWidget* makeSamplePanel(const Inspection& inspection, const LiveSurvey& survey, const LiveProof& proof);

/// The rows for a recipe with stairs: what differs on the floor that is chosen there.
void addFloorSettings(RecipeForm& form, RecipeEditor& editor);
/// A width and a height, each of which may be left open.
void addBoxRow(RecipeForm& form, const RecipeForm::Field& field,
               const RecipeForm::Get<std::optional<Size>>& get,
               const std::function<std::optional<Size>&(Recipe&)>& set);
/// The rows for a recipe of prefabs: its pools, what becomes of unused sockets, and its quotas.
void addPrefabSettings(RecipeForm& form, RecipeEditor& editor);

/// Lists what a pool can name, with `chosen` ticked: the prefabs' tags and, below those, their own names; or,
/// for chunk rooms, the templates.
void fillPoolMenu(QMenu& menu, const RecipeEditor& editor, const Names& chosen,
                  const std::function<void(std::string)>& flip);

/// The length and the width of routed corridors. The rows' names start with `name`.
void addCorridorRows(RecipeForm& form, const QByteArray& name, const RecipeForm::Get<CorridorSpec>& get,
                     const std::function<CorridorSpec&(Recipe&)>& set);
void addShapesRow(RecipeForm& form, const RecipeForm::Field& field, const RecipeForm::Get<RoomShapes>& get,
                  const std::function<RoomShapes&(Recipe&)>& set);

} // namespace mortar::ui

#pragma once

#include "libui/dungeon/survey/live_survey.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

class GraphView;

/// Describing a dungeon: its rooms, links, rules and templates.
class RecipeWorkspace : public Workspace {
    Q_OBJECT

public:
    /// It shows the dungeon workspace's sample and survey, which follow every edit.
    RecipeWorkspace(Document& document, Inspection& inspection, const LiveSurvey& survey, const Shell& shell);
    ~RecipeWorkspace() override;

signals:
    void dungeonRequested();

private:
    void addGraphCommands();
    void addTemplateTools(QToolBar* strip);
    void addPanels(Document& document, Inspection& inspection, const LiveSurvey& survey);
    void showSoftLock(Inspection& inspection, const LiveSurvey& survey);
    void nameRoom();
    void askForLink();
    void saveRecipe();

    RecipeEditor editor_;
    LiveProof proof_;
    GraphView* graph_;
    QTabWidget* pages_;
};

} // namespace mortar::ui

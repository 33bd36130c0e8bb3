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
    void addRoomCommands(QList<QAction*>& commands);
    /// They work only while that picture is shown.
    void tieTo(const QWidget* picture, const QList<QAction*>& commands);
    void addTemplateTools(QToolBar* strip, const QWidget* picture);
    void addPages(Inspection& inspection, const LiveSurvey& survey);
    void addFeedback(Document& document, const Inspection& inspection, const LiveSurvey& survey);
    void showSoftLock(Inspection& inspection, const LiveSurvey& survey);
    void nameRoom();
    void askForLink();
    void findRoom();
    void saveRecipe();

    RecipeEditor editor_;
    LiveProof proof_;
    GraphView* graph_;
    QToolBar* graphTools_;
    QWidget* graphPicture_;
};

} // namespace mortar::ui

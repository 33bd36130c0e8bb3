#pragma once

#include "libui/dungeon/editing/map_editor.h"
#include "libui/dungeon/inspection.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

class LiveSurvey;
class MapView;
class SurveyPanel;

/// Generating, inspecting, editing and exporting dungeons.
class DungeonWorkspace : public Workspace {
    Q_OBJECT

public:
    DungeonWorkspace(Document& document, const Shell& shell);
    ~DungeonWorkspace() override;

    Inspection& inspection() { return inspection_; }
    MapEditor& editor() { return editor_; }
    const LiveSurvey& survey() const;
    /// Pins a dungeon from a file to the project, and shows it.
    void openDungeon(const Project& file);

private:
    void addSeedControls();
    void addViewControls(QToolBar* strip);
    void addFloorControls();
    QWidget* makeTimeline();
    QWidget* makeVerdictPanel();
    void addPages(QWidget* mapPicture, QWidget* editPanel);
    /// Returns the panel.
    QWidget* addEditing(QToolBar* strip);
    void findRoom();
    /// A project opens on the dungeon that was being edited.
    void showEditedPin();
    void addFileCommands();

    /// The shown dungeon or, if that was rejected, the seed's. Throws JobError if there is none.
    Pin acceptedPin();
    void pinDungeon();

    Document& document_;
    Inspection inspection_;
    MapEditor editor_;
    MapView* map_;
    SurveyPanel* survey_ = nullptr;
    /// The attempts, and the pinned dungeons.
    QTabWidget* lists_ = nullptr;
};

} // namespace mortar::ui

#pragma once

#include "libui/dungeon/inspection.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

class LiveSurvey;
class MapView;

/// Generating, inspecting and exporting dungeons.
class DungeonWorkspace : public Workspace {
    Q_OBJECT

public:
    DungeonWorkspace(Document& document, const Shell& shell);
    ~DungeonWorkspace() override;

    Inspection& inspection() { return inspection_; }
    const LiveSurvey& survey() const;
    /// Pins a dungeon from a file to the project, and shows it.
    void openDungeon(const Project& file);

private:
    void addSeedControls();
    void addViewControls();
    QWidget* makeTimeline();
    void addPanels();
    void addFileCommands();

    /// The shown dungeon or, if that was rejected, the seed's. Throws JobError if there is none.
    Pin acceptedPin();
    void pinDungeon();

    Document& document_;
    Inspection inspection_;
    MapView* map_;
};

} // namespace mortar::ui

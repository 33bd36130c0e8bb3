#pragma once

#include "libui/project/project_files.h"
#include "libui/rooms/prefab_pictures.h"
#include "libui/rooms/rooms_editor.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

/// The designer's own rooms: how their sources are read, and corrections to single prefabs.
class RoomsWorkspace : public Workspace {
    Q_OBJECT

public:
    RoomsWorkspace(Document& document, ProjectFiles& files, const LiveSurvey& survey, const Shell& shell);
    ~RoomsWorkspace() override;

    /// Reads files or folders of rooms, and starts a recipe of them or adds them to the one there is. Says
    /// why if it cannot.
    void useRooms(const QStringList& paths);

    /// Asks for a folder, copies one of the examples with rooms of their own there, and opens it.
    void copyExampleCalled(const QString& name);

    bool hasLostSource() const { return editor_.lostSource() != none; }

signals:
    void dungeonRequested();
    /// They have been read, but make no dungeon as they are.
    void roomsNeedWork();

private:
    void addCommands();
    QWidget* makeInvitation();
    void copyExample();
    void askForFile();
    void askForFolder();

    void removeSource();

    ProjectFiles& files_;
    RoomsEditor editor_;
    PrefabPictures pictures_;
};

} // namespace mortar::ui

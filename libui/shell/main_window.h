#pragma once

#include "libui/project/project_files.h"
#include "libui/project/recovery.h"
#include "libui/shell/workspace.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace mortar::ui {

class DungeonWorkspace;
class ManualWindow;
class RecipeWorkspace;
class RoomsWorkspace;
class Shortcuts;
class StartPage;
class TilesWorkspace;

/// Wires the document, the workspaces and the menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return document_; }
    /// Opens a project, recipe, dungeon, sheet, palette or source of rooms in its workspace, or says why it
    /// cannot.
    void open(const QString& name);

    void offerRecovery() { recovery_.offer(this); }
    /// How a run begins: with that file, or else with recovered work, the last project or the start page.
    void begin(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addHistoryCommands();
    void addWorkspace(Workspace* workspace, QAction* switchesFollow);
    void addStartPage();
    void addHelp();
    /// A file in docs; empty for the first page.
    void showManual(const QString& page);
    /// Null for the start page.
    void activate(Workspace* workspace);
    void say(const QString& message);
    void showTitle();

    Document document_;
    Shell shell_;
    ProjectFiles files_;
    Recovery recovery_;
    QStackedWidget* stack_;
    QActionGroup* switches_;
    std::vector<Workspace*> workspaces_;
    DungeonWorkspace* dungeon_ = nullptr;
    TilesWorkspace* tiles_ = nullptr;
    RecipeWorkspace* recipe_ = nullptr;
    RoomsWorkspace* rooms_ = nullptr;
    StartPage* start_ = nullptr;
    ManualWindow* manual_ = nullptr;
    std::unique_ptr<Shortcuts> shortcuts_;
};

} // namespace mortar::ui

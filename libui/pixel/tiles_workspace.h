#pragma once

#include "libui/pixel/stonework/stonework_editor.h"
#include "libui/pixel/tools/selection.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

class CanvasView;

/// Painting sheets, and making tile sets and palettes.
class TilesWorkspace : public Workspace {
    Q_OBJECT

public:
    TilesWorkspace(Document& document, const Shell& shell);
    ~TilesWorkspace() override;

    Studio& studio() { return studio_; }
    /// Takes an image, a Tiled tileset or a palette. Returns whether the file could be read.
    bool open(const QString& path);

signals:
    void dungeonRequested(const QString& sheetName);

private:
    QToolBar* addTools();
    void addSheetChoice();
    void addBrushControls(CommandBar* bar);
    void addViewControls(CommandBar* bar);
    void addSelectionCommands();
    void addSheetCommands();
    void addPaletteCommands();
    // These two give the commands that their panels have buttons for.
    QList<QAction*> addStoneworkCommands();
    QList<QAction*> addLayerCommands();
    void addPages(QWidget* picture);
    QAction* addOption(const Command& command, bool StudioOptions::*option);
    /// A submenu that lists the project's palettes, or all palettes, each time it opens.
    QMenu* addPaletteMenu(QMenu* parent, const QString& title, bool withBuiltIns,
                          const std::function<void(int)>& choose);

    Studio studio_;
    Selection selection_{studio_};
    LiveFill live_{studio_};
    StoneworkEditor stonework_{this, studio_, live_};
    CanvasView* canvas_;
};

} // namespace mortar::ui

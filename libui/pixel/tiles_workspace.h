#pragma once

#include "libui/pixel/studio.h"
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
    /// Takes a PNG image, a Tiled tileset or a palette. Returns whether the file could be read.
    bool open(const QString& path);

signals:
    void dungeonRequested(const QString& sheetName);

private:
    void addTools();
    void addCanvasControls();
    void addSelectionCommands();
    void addSheetCommands();
    void addPaletteCommands();
    QList<QAction*> addFillCommands();
    /// A submenu that lists the project's palettes, or all palettes, each time it opens.
    QMenu* addPaletteMenu(const QString& title, bool withBuiltIns, const std::function<void(int)>& choose);

    Studio studio_;
    CanvasView* canvas_;
};

} // namespace mortar::ui

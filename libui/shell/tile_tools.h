#pragma once

#include "libcore/edit/tile_stroke.h"
#include "libui/shell/language.h"
#include "libui/shell/workspace.h"
#include "libui/widgets/panels.h"

#include <QToolBar>

namespace mortar::ui {

/// The tools that maps and templates are painted with, in the order of `TileTool`, with the tile studio's
/// keys.
inline std::vector<Workspace::Command> tileToolCommands() {
    return {
        {"selectParts", Text::tr("&Select and Drag"), Qt::Key_V, "pointer",
         Text::tr("Click to select, and hold Shift to select more. Drag to move. The right button pans.")},
        {"tilePencil", Text::tr("&Pencil"), Qt::Key_B, "pencil",
         Text::tr("Drag to paint tiles, or click to put down an object.")},
        {"tileEraser", Text::tr("&Eraser"), Qt::Key_E, "eraser",
         Text::tr("Click an object to remove it, or drag to turn tiles into plain floor.")},
        {"tileLine", Text::tr("&Line"), Qt::Key_L, "line", Text::tr("Drag from one end to the other.")},
        {"tileRectangle", Text::tr("Rectan&gle"), Qt::Key_U, "rectangle",
         Text::tr("Drag from corner to corner.")},
        {"tileBucket", Text::tr("&Bucket"), Qt::Key_G, "bucket",
         Text::tr("Click to fill a connected area of one kind of tile.")},
        {"tileMove", Text::tr("&Move Tiles"), Qt::Key_M, "select",
         Text::tr("Drag to select tiles, and drag the selection to move them.")},
        {"tilePicker", Text::tr("P&icker"), Qt::Key_I, "picker",
         Text::tr("Click a tile to paint with its kind.")}};
}

/// An upright bar for those.
inline QToolBar* toolStrip() {
    auto* strip = new QToolBar;
    strip->setOrientation(Qt::Vertical);
    strip->setIconSize({18, 18});
    strip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    return strip;
}

/// The view, which gets the focus, with its strip on the left.
inline QWidget* withTools(QToolBar* strip, QWidget* view) {
    QWidget* both = packed(row({strip, view}));
    both->setFocusProxy(view);
    return both;
}

} // namespace mortar::ui

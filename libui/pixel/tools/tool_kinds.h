#pragma once

#include "libui/pixel/tools/tool.h"
#include "libui/shell/language.h"

namespace mortar::ui {

using MakeTool = std::unique_ptr<Tool>(Studio& studio);

// Each is defined in a file of this folder.
MakeTool makePencil;
MakeTool makeEraser;
MakeTool makeLineTool;
MakeTool makeRectangleTool;
MakeTool makeBucket;
MakeTool makePicker;
MakeTool makeSelectTool;
std::unique_ptr<Tool> makeFillTool(Studio& studio, FillShape shape);

struct ToolKind {
    const char* name = nullptr;
    QString title;
    Qt::Key key = Qt::Key_unknown;
    QString explanation;
    std::function<MakeTool> make;
};

/// Every tool, in the order of the tool bar. A tool's name is its icon's too.
inline std::vector<ToolKind> toolKinds() {
    const auto filling = [](FillShape shape) {
        return [shape](Studio& studio) { return makeFillTool(studio, shape); };
    };
    return {
        {"stones", Text::tr("Pattern &Fill"), Qt::Key_F,
         Text::tr("Point at a region to see its stones, and click to keep them. R gives other stones."),
         filling(FillShape::Stones)},
        {"circle", Text::tr("Fill Largest &Circle"), Qt::Key_C,
         Text::tr("Click a region for the largest circle that fits in it."), filling(FillShape::Circle)},
        {"square", Text::tr("Fill Largest S&quare"), Qt::Key_Q,
         Text::tr("Click a region for the largest square that fits in it."), filling(FillShape::Square)},
        {"rounded", Text::tr("Fill Largest R&ounded Rectangle"), Qt::Key_O,
         Text::tr("Click a region for the largest stone that fits in it."), filling(FillShape::Rounded)},
        {"pencil", Text::tr("&Pencil"), Qt::Key_B, Text::tr("Drag to draw. A right click picks a colour."),
         makePencil},
        {"eraser", Text::tr("&Eraser"), Qt::Key_E, Text::tr("Drag to make pixels transparent."), makeEraser},
        {"line", Text::tr("&Line"), Qt::Key_L, Text::tr("Drag from one end to the other."), makeLineTool},
        {"rectangle", Text::tr("Rectan&gle"), Qt::Key_U, Text::tr("Drag from corner to corner."),
         makeRectangleTool},
        {"bucket", Text::tr("&Bucket"), Qt::Key_G, Text::tr("Click to fill a region with the pen's colour."),
         makeBucket},
        {"picker", Text::tr("Colour P&icker"), Qt::Key_I, Text::tr("Click to give the pen a pixel's colour."),
         makePicker},
        {"select", Text::tr("&Select and Move"), Qt::Key_M,
         Text::tr("Drag to select, and drag the selection to move its pixels."), makeSelectTool},
    };
}

} // namespace mortar::ui

#pragma once

#include "libcore/image/fill/pattern_fill.h"
#include "libui/pixel/tools/tool.h"

namespace mortar::ui {

class LiveFill;
class Selection;

using MakeTool = std::unique_ptr<Tool>(Studio& studio);

// Each is defined in a file of this folder.
MakeTool makePencil;
MakeTool makeEraser;
MakeTool makeLineTool;
MakeTool makeRectangleTool;
MakeTool makeEllipseTool;
MakeTool makeBucket;
MakeTool makeReplacer;
MakeTool makePicker;
MakeTool makeWand;
std::unique_ptr<Tool> makeSelectTool(Studio& studio, Selection& selection, bool isLasso);
std::unique_ptr<Tool> makeFillTool(Studio& studio, LiveFill& live, FillShape shape);

struct ToolKind {
    const char* name = nullptr;
    QString title;
    QKeyCombination keys;
    QString explanation;
    std::function<MakeTool> make;
};

/// Every tool, in the order of the tool strip. A tool's name is its icon's too.
std::vector<ToolKind> toolKinds(Selection& selection, LiveFill& live);

} // namespace mortar::ui

#include "libui/pixel/tools/tool_kinds.h"

#include "libui/shell/language.h"

namespace mortar::ui {

std::vector<ToolKind> toolKinds(Selection& selection, LiveFill& live) {
    const auto filling = [&live](FillShape shape) {
        return [&live, shape](Studio& studio) {
            studio.set(&StudioOptions::part, StonePart::Fill);
            return makeFillTool(studio, live, shape);
        };
    };
    return {
        {"pencil", Text::tr("&Pencil"), Qt::Key_B,
         Text::tr("Drag to draw. Shift draws a line, Alt picks a colour, and the right button has the second "
                  "pen."),
         makePencil},
        {"eraser", Text::tr("&Eraser"), Qt::Key_E, Text::tr("Drag to make pixels transparent."), makeEraser},
        {"line", Text::tr("&Line"), Qt::Key_L, Text::tr("Drag from one end to the other."), makeLineTool},
        {"rectangle", Text::tr("Rectan&gle"), Qt::Key_U, Text::tr("Drag from corner to corner."),
         makeRectangleTool},
        {"ellipse", Text::tr("Ellip&se"), Qt::SHIFT | Qt::Key_U,
         Text::tr("Drag from corner to corner. Shift makes it a circle."), makeEllipseTool},
        {"bucket", Text::tr("&Bucket"), Qt::Key_G, Text::tr("Click to fill a region with the pen's colour."),
         makeBucket},
        {"replace", Text::tr("&Replace Colour"), Qt::SHIFT | Qt::Key_R,
         Text::tr("Click a colour to give all its pixels the pen's, or all that are selected."),
         makeReplacer},
        {"picker", Text::tr("Colour P&icker"), Qt::Key_I, Text::tr("Click to give the pen a pixel's colour."),
         makePicker},
        {"select", Text::tr("Select and &Move"), Qt::Key_M,
         Text::tr("Drag to select, and drag the selection to move its pixels."),
         [&selection](Studio& studio) { return makeSelectTool(studio, selection, false); }},
        {"lasso", Text::tr("L&asso"), Qt::SHIFT | Qt::Key_M,
         Text::tr("Draw round what is to be selected, and drag that to move it."),
         [&selection](Studio& studio) { return makeSelectTool(studio, selection, true); }},
        {"wand", Text::tr("Magic &Wand"), Qt::Key_W,
         Text::tr("Click to select a region of one colour, with Shift for more."), makeWand},
        {"stones", Text::tr("Pattern &Fill"), Qt::Key_F,
         Text::tr("Point at a region or a selection to see its stones, and click to keep them. R gives other "
                  "stones."),
         filling(FillShape::Stones)},
        {"circle", Text::tr("Fill Largest &Circle"), Qt::Key_C,
         Text::tr("Click a region for the largest circle that fits in it."), filling(FillShape::Circle)},
        {"square", Text::tr("Fill Largest S&quare"), Qt::Key_Q,
         Text::tr("Click a region for the largest square that fits in it."), filling(FillShape::Square)},
        {"rounded", Text::tr("Fill Largest R&ounded Rectangle"), Qt::Key_O,
         Text::tr("Click a region for the largest stone that fits in it."), filling(FillShape::Rounded)},
    };
}

} // namespace mortar::ui

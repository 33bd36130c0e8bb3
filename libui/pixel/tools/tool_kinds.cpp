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
         Text::tr("Drag to draw. Shift draws a line, Alt picks a colour, and the right button paints with "
                  "the second pen."),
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
         Text::tr("Click a colour to replace it with the pen's, in the whole sheet or in the selection."),
         makeReplacer},
        {"picker", Text::tr("Colour P&icker"), Qt::Key_I,
         Text::tr("Click a pixel to take its colour for the pen."), makePicker},
        {"select", Text::tr("Select and &Move"), Qt::Key_M,
         Text::tr("Drag to select, and drag the selection to move its pixels."),
         [&selection](Studio& studio) { return makeSelectTool(studio, selection, false); }},
        {"lasso", Text::tr("L&asso"), Qt::SHIFT | Qt::Key_M,
         Text::tr("Draw round the pixels that you want to select. Then drag the selection to move them."),
         [&selection](Studio& studio) { return makeSelectTool(studio, selection, true); }},
        {"wand", Text::tr("Magic &Wand"), Qt::Key_W,
         Text::tr("Click to select a region of one colour. Hold Shift to add to the selection."), makeWand},
        {"stones", Text::tr("Pattern &Fill"), Qt::Key_F,
         Text::tr("Point at a region or a selection to preview its stones, and click to keep them."),
         filling(FillShape::Stones)},
        {"circle", Text::tr("Fill Largest &Circle"), Qt::Key_C,
         Text::tr("Click a region to draw the largest circle that fits in it."), filling(FillShape::Circle)},
        {"square", Text::tr("Fill Largest S&quare"), Qt::Key_Q,
         Text::tr("Click a region to draw the largest square that fits in it."), filling(FillShape::Square)},
        {"rounded", Text::tr("Fill Largest R&ounded Rectangle"), Qt::Key_O,
         Text::tr("Click a region to draw the largest rounded rectangle that fits in it."),
         filling(FillShape::Rounded)},
    };
}

} // namespace mortar::ui

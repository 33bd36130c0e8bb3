#pragma once

#include "libui/pixel/studio.h"

namespace mortar::ui {

/// Turns the pointer into changes. Places are pixels of the sheet; with wrap they may lie on a repeat.
/// Any call may throw an Error, whose message is shown.
class Tool : public QObject {
public:
    explicit Tool(Studio& studio) : studio_(studio) {}

    virtual void press(Point at) = 0;
    virtual void drag(Point /*to*/) {}
    virtual void release() {}
    /// With nothing when the pointer leaves the canvas.
    virtual void hover(std::optional<Point> /*at*/) {}
    /// Drops whatever is under way.
    virtual void cancel() { studio_.setPreview({}); }

protected:
    Studio& studio() const { return studio_; }

private:
    Studio& studio_;
};

using MakeTool = std::unique_ptr<Tool>(Studio& studio);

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
std::vector<ToolKind> toolKinds();

} // namespace mortar::ui

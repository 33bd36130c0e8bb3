#include "libcore/pixel/ink.h"
#include "libcore/pixel/line.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/language.h"

namespace mortar::ui {
namespace {

/// Collects what a square brush would change.
class Brushwork {
public:
    Brushwork(const Studio& studio, bool erases)
        : studio_(studio), change_{.colours = studio.image().palette},
          pixel_(erases ? clearPixel(change_.colours)
                        : requirePixel(change_.colours, studio.usable(studio.options().pen))) {}

    Brushwork& line(Point from, Point to) {
        const int size = studio_.options().brushSize;
        Rect previous;
        forEachOnLine(from, to, [&](Point centre) {
            const Rect dab{centre.x - size / 2, centre.y - size / 2, size, size};
            forEachPoint(dab, [&](Point p) {
                if (const std::optional<Point> at = previous.contains(p) ? std::nullopt : studio_.target(p))
                    change_.patch.record(*at, studio_.image().pixels[*at], pixel_);
            });
            previous = dab;
        });
        return *this;
    }

    Preview change() { return std::move(change_); }

private:
    const Studio& studio_;
    Preview change_;
    Pixel pixel_;
};

/// Shows the brush under the pointer.
class BrushTool : public Tool {
public:
    BrushTool(Studio& studio, bool erases) : Tool(studio), erases_(erases) {}

    void hover(std::optional<Point> at) override {
        studio().setPreview(at ? brush().line(*at, *at).change() : Preview());
    }

protected:
    Brushwork brush() const { return {studio(), erases_}; }
    bool erases() const { return erases_; }

private:
    bool erases_;
};

class FreehandTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    void press(Point at) override {
        last_ = at;
        drag(at);
    }
    void drag(Point to) override {
        studio().commit(brush().line(std::exchange(last_, to), to).change(),
                        erases() ? Text::tr("Erase") : Text::tr("Draw"));
    }

private:
    Point last_;
};

class OutlineTool : public BrushTool {
public:
    OutlineTool(Studio& studio, bool isRectangle) : BrushTool(studio, false), isRectangle_(isRectangle) {}

    void press(Point at) override {
        start_ = at;
        drag(at);
    }
    void drag(Point to) override {
        const Point across{to.x, start_.y};
        const Point down{start_.x, to.y};
        studio().setPreview(
            isRectangle_
                ? brush().line(start_, across).line(across, to).line(down, to).line(start_, down).change()
                : brush().line(start_, to).change());
    }
    void release() override {
        studio().commit(studio().preview(), isRectangle_ ? Text::tr("Rectangle") : Text::tr("Line"));
    }

private:
    bool isRectangle_;
    Point start_;
};

} // namespace

std::unique_ptr<Tool> makePencil(Studio& studio) {
    return std::make_unique<FreehandTool>(studio, false);
}

std::unique_ptr<Tool> makeEraser(Studio& studio) {
    return std::make_unique<FreehandTool>(studio, true);
}

std::unique_ptr<Tool> makeLineTool(Studio& studio) {
    return std::make_unique<OutlineTool>(studio, false);
}

std::unique_ptr<Tool> makeRectangleTool(Studio& studio) {
    return std::make_unique<OutlineTool>(studio, true);
}

} // namespace mortar::ui

#include "libui/pixel/tools/selection.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/job.h"

namespace mortar::ui {
namespace {

class SelectTool : public Tool {
public:
    SelectTool(Studio& studio, Selection& selection) : Tool(studio), selection_(selection) {}

    void press(const Pointer& pointer) override {
        const PaintArea area = studio().area();
        last_ = pointer.at;
        moving_ = area.selection && (area.selection->contains(last_) || area.target(last_));
        if (!moving_)
            studio().set(&StudioOptions::selection, std::nullopt);
    }

    void drag(const Pointer& pointer) override {
        if (moving_) {
            selection_.moveBy(pointer.at - std::exchange(last_, pointer.at));
            return;
        }
        const Surface surface = studio().surface();
        const Rect span = cellAt(last_).united(cellAt(pointer.at));
        const Rect box =
            span.intersected(surface.wraps ? Rect::at(span.origin(), surface.box.size()) : surface.box);
        studio().set(&StudioOptions::selection, box.empty() ? std::nullopt : std::optional(Marquee{box}));
    }

private:
    Selection& selection_;
    Point last_;
    bool moving_ = false;
};

class Wand : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        const Surface surface = studio().surface();
        const std::optional<Marquee> kept = pointer.isShifted ? studio().options().selection : std::nullopt;
        const std::optional<Point> click = surface.place(pointer.at);
        studio().set(&StudioOptions::selection, !click ? kept : waitFor([&] {
            return marqueeOf(regionAt(studio().pixels(), studio().image().isIndexed(), *click, surface),
                             kept);
        }));
    }
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(Studio& studio, Selection& selection) {
    return std::make_unique<SelectTool>(studio, selection);
}

std::unique_ptr<Tool> makeWand(Studio& studio) {
    return std::make_unique<Wand>(studio);
}

} // namespace mortar::ui

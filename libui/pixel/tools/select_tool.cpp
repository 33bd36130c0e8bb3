#include "libui/pixel/selection.h"
#include "libui/pixel/tools/tool_kinds.h"

namespace mortar::ui {
namespace {

class SelectTool : public Tool {
public:
    using Tool::Tool;

    void press(Point at) override {
        last_ = at;
        moving_ = studio().options().selection &&
                  (studio().options().selection->contains(at) || studio().target(at));
        if (!moving_)
            studio().set(&StudioOptions::selection, std::nullopt);
    }

    void drag(Point to) override {
        if (moving_) {
            studio().selection().moveBy(to - std::exchange(last_, to));
            return;
        }
        const Surface surface = studio().surface();
        const Rect span = cellAt(last_).united(cellAt(to));
        const Rect box =
            span.intersected(surface.wraps ? Rect::at(span.origin(), surface.box.size()) : surface.box);
        studio().set(&StudioOptions::selection, box.empty() ? std::nullopt : std::optional(box));
    }

private:
    Point last_;
    bool moving_ = false;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(Studio& studio) {
    return std::make_unique<SelectTool>(studio);
}

} // namespace mortar::ui

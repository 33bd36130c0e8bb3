#include "libui/pixel/tools/selection.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/job.h"

#include <QPainter>

namespace mortar::ui {
namespace {

/// The path and what it encloses, as far as that lies in `area`.
std::optional<Marquee> marqueeWithin(const QPolygon& path, const Rect& area) {
    const QRect bounds = path.boundingRect();
    const Rect box = area.intersected({bounds.x(), bounds.y(), bounds.width(), bounds.height()});
    if (box.empty())
        return std::nullopt;
    QImage drawn(box.width, box.height, QImage::Format_Grayscale8);
    drawn.fill(0);
    QPainter painter(&drawn);
    painter.setPen(Qt::white);
    painter.setBrush(Qt::white);
    painter.drawPolygon(path.translated(-box.x, -box.y), Qt::WindingFill);
    painter.end();
    const auto mask = std::make_shared<BitMask>(box.size());
    forEachPoint(Rect::of(box.size()), [&](Point p) {
        if (drawn.constScanLine(p.y)[p.x] != 0)
            mask->set(p);
    });
    return Marquee{box, mask};
}

class SelectTool : public Tool {
public:
    SelectTool(Studio& studio, Selection& selection, bool isLasso)
        : Tool(studio), selection_(selection), isLasso_(isLasso) {}

    void press(const Pointer& pointer) override {
        const PaintArea area = studio().area();
        last_ = pointer.at;
        path_ = {QPoint(last_.x, last_.y)};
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
        if (isLasso_) {
            const Point at{std::clamp(pointer.at.x, surface.box.x, surface.box.right() - 1),
                           std::clamp(pointer.at.y, surface.box.y, surface.box.bottom() - 1)};
            studio().set(&StudioOptions::selection, marqueeWithin(path_ << QPoint(at.x, at.y), surface.box));
            return;
        }
        const Rect span = cellAt(last_).united(cellAt(pointer.at));
        const Rect box =
            span.intersected(surface.wraps ? Rect::at(span.origin(), surface.box.size()) : surface.box);
        studio().set(&StudioOptions::selection, box.empty() ? std::nullopt : std::optional(Marquee{box}));
        // Roles and frames take the tiles that are selected.
        const std::optional<Point> first = studio().tileAt(box.origin());
        const std::optional<Point> last = studio().tileAt({box.right() - 1, box.bottom() - 1});
        if (first && last && !studio().options().oneTile)
            studio().set(&StudioOptions::tiles, cellAt(*first).united(cellAt(*last)));
    }

private:
    Selection& selection_;
    bool isLasso_;
    QPolygon path_;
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

std::unique_ptr<Tool> makeSelectTool(Studio& studio, Selection& selection, bool isLasso) {
    return std::make_unique<SelectTool>(studio, selection, isLasso);
}

std::unique_ptr<Tool> makeWand(Studio& studio) {
    return std::make_unique<Wand>(studio);
}

} // namespace mortar::ui

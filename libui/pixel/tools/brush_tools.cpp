#include "libcore/image/line.h"
#include "libui/pixel/tools/inking.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/language.h"

#include <QScopedValueRollback>

#include <map>

namespace mortar::ui {
namespace {

/// Finds the pixels under a square brush and its mirror images, dab by dab.
class Brush {
public:
    Brush(const Studio& studio, Point start)
        : options_(studio.options()), area_(studio.area()), mirror_(studio.mirrorBox(start)) {}

    template <typename Visit>
    void dab(Point centre, Visit visit) {
        const int size = options_.brushSize;
        const Rect box{centre.x - size / 2, centre.y - size / 2, size, size};
        const Rect images{0, 0, options_.mirrorsAcross ? 2 : 1, options_.mirrorsDown ? 2 : 1};
        forEachPoint(images, [&](Point image) {
            forEachPoint(box, [&](Point p) {
                const Point mirrored{image.x == 0 ? p.x : mirror_.x + mirror_.right() - 1 - p.x,
                                     image.y == 0 ? p.y : mirror_.y + mirror_.bottom() - 1 - p.y};
                if (const std::optional<Point> at =
                        previous_.contains(p) ? std::nullopt : area_.target(mirrored))
                    visit(*at);
            });
        });
        previous_ = box;
    }

private:
    const StudioOptions& options_;
    PaintArea area_;
    Rect mirror_;
    Rect previous_;
};

enum class Figure : std::uint8_t { Line, Rectangle, Ellipse };

Preview figureBetween(const Studio& studio, Figure figure, Point from, Point to, Inking ink) {
    Preview change{.colours = ink.colours()};
    Brush brush(studio, from);
    const auto dab = [&](Point centre) {
        brush.dab(centre, [&](Point p) {
            change.patch.record(p, studio.pixels()[p], ink.over(studio.pixels()[p], p));
        });
    };
    const Rect box = cellAt(from).united(cellAt(to));
    if (figure == Figure::Ellipse) {
        std::optional<int> filledRow;
        forEachOnEllipse(box, [&](Point p) {
            dab(p);
            // From the outline's first pixel of each row to its mirror image.
            if (studio.options().fillsShapes && std::exchange(filledRow, p.y) != p.y)
                forEachPoint({p.x + 1, p.y, box.width - 2 * (p.x - box.x + 1), 1}, dab);
        });
    } else if (figure == Figure::Rectangle && studio.options().fillsShapes) {
        forEachPoint(box, dab);
    } else if (figure == Figure::Line) {
        forEachOnLine(from, to, dab);
    } else {
        for (const Point corner : {Point{to.x, from.y}, Point{from.x, to.y}}) {
            forEachOnLine(from, corner, dab);
            forEachOnLine(corner, to, dab);
        }
    }
    return change;
}

/// Level, upright or diagonal for a line, and diagonal for the others.
Point evenEnd(Figure figure, Point from, Point to) {
    const Point span = to - from;
    const int length = std::max(std::abs(span.x), std::abs(span.y));
    const auto even = [&](int part) {
        if (figure == Figure::Line && 2 * std::abs(part) < length)
            return 0;
        return part < 0 ? -length : length;
    };
    return from + Point{even(span.x), even(span.y)};
}

/// One drag of a pencil. It inks each pixel once, however often it crosses it.
class Stroke {
public:
    Stroke(const Studio& studio, Point start, Inking ink)
        : studio_(studio), brush_(studio, start), ink_(std::move(ink)) {}

    Preview lineTo(Point to) {
        Preview change{.colours = ink_.colours()};
        forEachOnLine(path_.empty() ? to : path_.back(), to, [&](Point p) { step(p, change.patch); });
        return change;
    }

private:
    struct Touch {
        Pixel before = 0;
        bool isInked = false;
    };

    void step(Point to, PixelPatch& patch) {
        if (!path_.empty() && path_.back() == to)
            return;
        if (studio_.options().pixelPerfect && studio_.options().brushSize == 1 && path_.size() >= 2 &&
            isDoubledCorner(path_[path_.size() - 2], path_.back(), to)) {
            for (const Point p : latest_) {
                patch.record(p, ink_.over(touched_[p].before, p), touched_[p].before);
                touched_[p].isInked = false;
            }
            path_.pop_back();
        }
        path_.push_back(to);
        latest_.clear();
        brush_.dab(to, [&](Point p) {
            Touch& touch = touched_.try_emplace(p, Touch{studio_.pixels()[p]}).first->second;
            if (std::exchange(touch.isInked, true))
                return;
            patch.record(p, touch.before, ink_.over(touch.before, p));
            latest_.push_back(p);
        });
    }

    const Studio& studio_;
    Brush brush_;
    Inking ink_;
    std::vector<Point> path_;
    std::map<Point, Touch, ReadingOrder> touched_;
    /// What the latest dab has inked.
    std::vector<Point> latest_;
};

class FreehandTool : public Tool {
public:
    FreehandTool(Studio& studio, bool erases) : Tool(studio), erases_(erases) {
        // An undo, or another sheet, in the middle of a drag.
        connect(&studio, &Studio::sheetChanged, this, [this] {
            if (!isCommitting_)
                stroke_.reset();
        });
    }

    void hover(const std::optional<Pointer>& pointer) override {
        studio().setPreview(pointer ? figureBetween(studio(), Figure::Line, startOf(*pointer), pointer->at,
                                                    {studio(), false, erases_})
                                    : Preview());
    }
    void press(const Pointer& pointer) override {
        stroke_.emplace(studio(), startOf(pointer), Inking(studio(), pointer.isSecond, erases_));
        if (pointer.isShifted)
            drag({startOf(pointer)});
        drag(pointer);
    }
    void drag(const Pointer& pointer) override {
        if (!stroke_)
            return;
        const QScopedValueRollback committing(isCommitting_, true);
        studio().commit(stroke_->lineTo(pointer.at), erases_ ? Text::tr("Erase") : Text::tr("Draw"));
        last_ = pointer.at;
    }
    void jump(const Pointer& pointer) override {
        studio().confineTo(pointer.at);
        press({pointer.at, pointer.isSecond});
    }

    void release() override { stroke_.reset(); }

private:
    Point startOf(const Pointer& pointer) const {
        return pointer.isShifted ? last_.value_or(pointer.at) : pointer.at;
    }

    bool erases_;
    std::optional<Stroke> stroke_;
    std::optional<Point> last_;
    bool isCommitting_ = false;
};

class FigureTool : public Tool {
public:
    FigureTool(Studio& studio, Figure figure, QString name)
        : Tool(studio), figure_(figure), name_(std::move(name)) {}

    void hover(const std::optional<Pointer>& pointer) override {
        studio().setPreview(
            pointer ? figureBetween(studio(), Figure::Line, pointer->at, pointer->at, {studio(), false})
                    : Preview());
    }
    void press(const Pointer& pointer) override {
        start_ = pointer.at;
        drag(pointer);
    }
    void drag(const Pointer& pointer) override {
        studio().setPreview(figureBetween(
            studio(), figure_, start_, pointer.isShifted ? evenEnd(figure_, start_, pointer.at) : pointer.at,
            {studio(), pointer.isSecond}));
    }
    void release() override { studio().commit(studio().preview(), name_); }

private:
    Figure figure_;
    QString name_;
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
    return std::make_unique<FigureTool>(studio, Figure::Line, Text::tr("Line"));
}

std::unique_ptr<Tool> makeRectangleTool(Studio& studio) {
    return std::make_unique<FigureTool>(studio, Figure::Rectangle, Text::tr("Rectangle"));
}

std::unique_ptr<Tool> makeEllipseTool(Studio& studio) {
    return std::make_unique<FigureTool>(studio, Figure::Ellipse, Text::tr("Ellipse"));
}

} // namespace mortar::ui

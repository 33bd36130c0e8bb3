#pragma once

#include "libcore/image/image.h"

namespace mortar {

/// The pixels that an edit changed, as runs with their old and new values: all that undo has to keep.
class PixelPatch {
public:
    /// The changes within `area` that turn `before` into `after`.
    static PixelPatch between(const Grid<Pixel>& before, const Grid<Pixel>& after, const Rect& area);

    void record(Point at, Pixel before, Pixel after);
    /// Adds a patch that is applied after this one.
    void append(const PixelPatch& later);
    void apply(Grid<Pixel>& pixels) const;
    void revert(Grid<Pixel>& pixels) const;

    /// Calls `visit(box, pixel)` with each run and its new value.
    template <typename Visit>
    void forEachRun(Visit visit) const {
        for (const Run& run : runs_)
            visit(run.box(), run.after);
    }
    bool empty() const { return runs_.empty(); }

    std::size_t bytes() const { return runs_.size() * sizeof(Run); }

private:
    struct Run {
        Point start;
        int length = 0;
        Pixel before = 0;
        Pixel after = 0;

        Rect box() const { return {start.x, start.y, length, 1}; }
    };

    std::vector<Run> runs_;
};

} // namespace mortar

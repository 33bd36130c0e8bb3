#include "libcore/image/pixel_patch.h"

namespace mortar {

PixelPatch PixelPatch::between(const Grid<Pixel>& before, const Grid<Pixel>& after, const Rect& area) {
    PixelPatch patch;
    forEachPoint(area, [&](Point p) { patch.record(p, before[p], after[p]); });
    return patch;
}

void PixelPatch::append(const PixelPatch& later) {
    runs_.insert(runs_.end(), later.runs_.begin(), later.runs_.end());
}

void PixelPatch::apply(Grid<Pixel>& pixels) const {
    for (const Run& run : runs_)
        std::fill_n(&pixels[run.start], run.length, run.after);
}

void PixelPatch::revert(Grid<Pixel>& pixels) const {
    // Backwards, since a stroke may cross a pixel twice.
    std::for_each(runs_.rbegin(), runs_.rend(),
                  [&pixels](const Run& run) { std::fill_n(&pixels[run.start], run.length, run.before); });
}

void PixelPatch::record(Point at, Pixel before, Pixel after) {
    if (before == after)
        return;

    if (!runs_.empty()) {
        Run& last = runs_.back();
        if (last.start + Point{last.length, 0} == at && last.before == before && last.after == after) {
            ++last.length;
            return;
        }
    }
    runs_.push_back({at, 1, before, after});
}

} // namespace mortar

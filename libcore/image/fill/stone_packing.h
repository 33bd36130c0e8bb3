#pragma once

#include "libcore/base/random.h"
#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/region.h"

#include <functional>
#include <stop_token>

namespace mortar {

enum class FillStep : std::uint8_t { Place, Compact, Repeat, Expand, FillGaps, Tighten };

/// Follows a fill. It cannot change the stones, but stopping leaves them unfinished.
struct FillWatch {
    std::stop_token stop;
    /// Called once after each step, with the stones so far.
    std::function<void(FillStep, const std::vector<Rect>&)> afterStep;
};

/// Packs a region with stones. Returns their boxes, in the image's coordinates and in the order of placement.
/// On a torus each box starts on the canvas, and may run over its right and bottom edges. `settings` must be
/// within their ranges.
std::vector<Rect> packStones(const Region& region, const FillSettings& settings, Seed seed,
                             const FillWatch& watch = {});

} // namespace mortar

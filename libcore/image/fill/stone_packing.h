#pragma once

#include "libcore/base/random.h"
#include "libcore/base/stop_token.h"
#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/fill/free_space.h"
#include "libcore/image/region.h"

#include <functional>

namespace mortar {

enum class FillStep : std::uint8_t { Place, Compact, Repeat, Expand, FillGaps, Tighten };

/// Follows a fill. It cannot change the stones, but stopping leaves them unfinished.
struct FillWatch {
    StopToken stop;
    /// Called once after each step, with the stones so far.
    std::function<void(FillStep, const std::vector<Rect>&)> afterStep;
};

/// Packs a region with stones. Returns their boxes, in the image's coordinates and in the order of placement.
/// On a torus each box starts on the canvas, and may run over its right and bottom edges. `settings` must be
/// within their ranges.
std::vector<Rect> packStones(const Region& region, const FillSettings& settings, Seed seed,
                             const FillWatch& watch = {});

/// Evens out the mortar by a local search. It picks a slack pixel (one of the region that is neither stone
/// nor within the buffer of one), shrinks or nudges the stones around it, grows them again on all four sides,
/// and keeps the change unless there is more slack than before. Once it also drives in new stones. `stones`
/// must be the ones laid in `space`.
void tighten(std::vector<Rect>& stones, FreeSpace& space, const Region& region, const FillSettings& settings,
             Random& random, const StopToken& stop);

} // namespace mortar

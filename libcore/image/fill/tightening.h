#pragma once

#include "libcore/base/random.h"
#include "libcore/image/fill/free_space.h"

#include <stop_token>

namespace mortar {

/// Evens out the mortar by a local search. It picks a slack pixel (one of the region that is neither stone
/// nor within the buffer of one), shrinks or nudges the stones around it, grows them again on all four sides,
/// and keeps the change unless there is more slack than before. Once it also drives in new stones. `stones`
/// must be the ones laid in `space`.
void tighten(std::vector<Rect>& stones, FreeSpace& space, const Region& region, const FillSettings& settings,
             Random& random, const std::stop_token& stop);

} // namespace mortar

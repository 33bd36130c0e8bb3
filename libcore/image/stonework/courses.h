#pragma once

#include "libcore/base/random.h"
#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/stonework/stone_map.h"

namespace mortar {

/// Lays a torus of this size in bricks or ashlar, with lengths fitted to it. A stone may run over its right
/// edge. Whatever `own` draws, layouts with the same `shared` agree within `stoneReach` of their sides.
std::vector<Rect> layCourses(Size size, const FillSettings& settings, Random shared, Random own);

/// Numbers them in order.
StoneMap mapOfCourses(Size size, std::span<const Rect> stones);

} // namespace mortar

#pragma once

#include "libcore/base/random.h"
#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/stonework/stone_map.h"

namespace mortar {

/// `count` tiles in the settings' bond, of which any joins any other with no seam. Each has `stoneReach`
/// pixels of its neighbours around it.
std::vector<StoneMap> layTiles(Size size, const FillSettings& settings, Random random, int count);

} // namespace mortar

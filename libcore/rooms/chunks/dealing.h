#pragma once

#include "libcore/base/random.h"
#include "libcore/model/layout.h"

namespace mortar {

// Both go through the fillers in the order of their ids, once the layout stands.

/// Every open chunk takes the same draws whatever the chance, so a higher chance only adds features.
void dealFeatures(Layout& layout, double chance, Random random);
void dealPatterns(Layout& layout, const Recipe& recipe, Random random);

/// To the fillers that have none. Each gets one that the others of its round of the bag have left.
void dealMissingPatterns(Layout& layout, const Recipe& recipe, Random random);

} // namespace mortar

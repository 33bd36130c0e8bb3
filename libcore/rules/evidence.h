#pragma once

#include "libcore/base/geometry.h"

#include <vector>

namespace mortar {

struct Recipe;

/// The parts of a plan that a rule looked at, for words and for marks on the map.
struct Evidence {
    std::vector<int> rooms;
    std::vector<int> doors;
    std::vector<Point> chunks;
    /// Room ids, in the order in which they are walked.
    std::vector<int> walk;
};

} // namespace mortar

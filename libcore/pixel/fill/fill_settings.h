#pragma once

#include "libcore/pixel/shape.h"

namespace mortar {

/// All lengths are in pixels.
struct FillSettings {
    int minSize = 7;
    int maxSize = 14;
    int gapMinSize = 5;
    /// This many stones go anywhere; later ones prefer to be near a stone.
    int clusterAfter = 4;
    /// Mortar between two stones, and between a stone and anything outside the region.
    int buffer = 1;
    int edgeBuffer = 1;
    /// Evens out the mortar afterwards.
    bool tight = false;

    bool operator==(const FillSettings&) const = default;
};

/// Beyond these ranges, neither `minSize` nor `gapMinSize` may exceed `maxSize`.
inline constexpr int largestStone = 256;
inline constexpr int largestBuffer = 32;

} // namespace mortar

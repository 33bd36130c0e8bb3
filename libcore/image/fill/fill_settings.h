#pragma once

#include "libcore/base/text/keywords.h"
#include "libcore/image/shape.h"

namespace mortar {

/// How stones lie: packed by Pattern Fill, or in courses of equal bricks, of uneven lengths, or of uneven
/// heights too.
enum class Bond : std::uint8_t { Packed, Brick, Ashlar, Mixed };

template <>
struct Keywords<Bond> {
    static constexpr std::array<std::string_view, 4> all{"packed", "brick", "ashlar", "mixed"};
};

/// All lengths are in pixels. In courses, `minSize` is the height of one and `maxSize` the length of a stone,
/// both with their joint.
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
    Bond bond = Bond::Packed;

    bool operator==(const FillSettings&) const = default;
};

/// Beyond these ranges, neither `minSize` nor `gapMinSize` may exceed `maxSize`.
inline constexpr int largestStone = 256;
inline constexpr int largestBuffer = 32;

} // namespace mortar

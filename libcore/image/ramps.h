#pragma once

#include "libcore/image/image.h"

namespace mortar {

/// A run of palette entries of one material, from dark to light.
struct Ramp {
    std::string_view name;
    int first = 0;
    int count = 1;

    /// Steps beyond either end give that end.
    constexpr Pixel operator[](int step) const { return first + std::clamp(step, 0, count - 1); }
    constexpr int stepOf(Pixel pixel) const { return static_cast<int>(pixel) - first; }
    constexpr bool holds(Pixel pixel) const { return stepOf(pixel) >= 0 && stepOf(pixel) < count; }
};

/// What each index means, in every dungeon palette. That is why any tile set works with any palette.
namespace ramps {

inline constexpr Pixel transparent = 0;
inline constexpr Ramp ink{"ink", 1, 1};
inline constexpr Ramp floor{"floor", 2, 6};
inline constexpr Ramp wall{"wall", 8, 7};
inline constexpr Ramp water{"water", 15, 4};
inline constexpr Ramp cloth{"cloth", 19, 3};
inline constexpr Ramp moss{"moss", 22, 3};
inline constexpr Ramp gold{"gold", 25, 3};
inline constexpr Ramp fire{"fire", 28, 3};
inline constexpr Ramp bone{"bone", 31, 3};
inline constexpr Ramp wood{"wood", 34, 3};
inline constexpr Ramp magic{"magic", 37, 3};

inline constexpr std::size_t size = magic.first + magic.count;

/// In the order of their indices.
inline constexpr std::array all{ink, floor, wall, water, cloth, moss, gold, fire, bone, wood, magic};

} // namespace ramps
} // namespace mortar

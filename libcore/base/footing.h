#pragma once

#include "libcore/base/keywords.h"

#include <cstdint>

namespace mortar {

/// What becomes of a player who steps on a tile.
enum class Footing : std::uint8_t { Safe, Hazard, Solid };

template <>
struct Keywords<Footing> {
    static constexpr std::array<std::string_view, 3> all{"safe", "hazard", "solid"};
};

} // namespace mortar

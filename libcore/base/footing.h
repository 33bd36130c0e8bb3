#pragma once

#include <cstdint>

namespace mortar {

/// What becomes of a player who steps on a tile.
enum class Footing : std::uint8_t { Safe, Hazard, Solid };

} // namespace mortar

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mortar {

/// What a tile is to a player who steps on it.
enum class Terrain : std::uint8_t {
    /// No room has this tile. A prefab need not fill its box.
    Outside,
    Safe,
    Hazard,
    Solid,
    /// It carries a player, who can also jump up and drop down through it.
    Platform,
    Ladder,
    /// It is climbed as a ladder is, so that no jump is needed.
    Slope,
    Water
};

/// Whether a body can be there at all.
constexpr bool isOpenTerrain(Terrain terrain) {
    return terrain != Terrain::Outside && terrain != Terrain::Solid;
}

/// Whether a player who is seen from the side can stand on top of it.
constexpr bool carriesPlayer(Terrain terrain) {
    return terrain >= Terrain::Solid && terrain != Terrain::Water;
}

/// Those that a designer's own kind of tile can have, and their names in files.
inline constexpr std::array tileTerrains{Terrain::Safe, Terrain::Hazard, Terrain::Solid};
inline constexpr std::array<std::string_view, 3> tileTerrainNames{"safe", "hazard", "solid"};

/// The position of one of `tileTerrains` in that list.
constexpr std::size_t indexOf(Terrain terrain) {
    return static_cast<std::size_t>(terrain) - 1;
}

} // namespace mortar

#pragma once

#include "libcore/base/footing.h"
#include "libcore/base/grid.h"

#include <optional>
#include <string_view>

namespace mortar {

/// What a place in a chunk room is, whatever it looks like. On a map it is a place in the legend.
enum class Tile : std::uint8_t {
    Empty,
    Floor,
    Paving,
    Carpet,
    Door,
    LockedDoor,
    Water,
    Spikes,
    Wall,
    Bricks,
    CoinBlock,
    Pillar,
    Statue,
    Tomb,
    Bookshelf,
    Barrel,
};

struct TileTraits {
    /// Stands for the tile in templates and in a dungeon's JSON.
    char sign = ' ';
    std::string_view name;
    Footing footing = Footing::Solid;
    /// A single thing, which stays one tile when its template is stretched.
    bool isProp = false;
};

/// In the order of `Tile`.
inline constexpr std::array<TileTraits, 16> tileTraits{{
    {' ', "empty", Footing::Solid},
    {'.', "floor", Footing::Safe},
    {':', "paving", Footing::Safe},
    {'=', "carpet", Footing::Safe},
    {'+', "door", Footing::Safe},
    {'L', "locked door", Footing::Safe},
    {'~', "water", Footing::Hazard},
    {'^', "spikes", Footing::Hazard},
    {'#', "wall", Footing::Solid},
    {'%', "bricks", Footing::Solid},
    {'$', "coin block", Footing::Solid},
    {'O', "pillar", Footing::Solid, true},
    {'S', "statue", Footing::Solid, true},
    {'T', "tomb", Footing::Solid, true},
    {'B', "bookshelf", Footing::Solid},
    {'x', "barrel", Footing::Solid, true},
}};

constexpr const TileTraits& traitsOf(Tile tile) {
    return tileTraits[static_cast<std::size_t>(tile)];
}

constexpr std::optional<Tile> tileOfSign(char sign) {
    for (std::size_t tile = 0; tile < tileTraits.size(); ++tile)
        if (tileTraits[tile].sign == sign)
            return static_cast<Tile>(tile);
    return std::nullopt;
}

constexpr bool isSafe(Tile tile) {
    return traitsOf(tile).footing == Footing::Safe;
}

constexpr bool isDoor(Tile tile) {
    return tile == Tile::Door || tile == Tile::LockedDoor;
}

using TileMap = Grid<Tile>;

} // namespace mortar

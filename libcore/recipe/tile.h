#pragma once

#include "libcore/base/footing.h"
#include "libcore/base/grid.h"
#include "libcore/base/names.h"
#include "libcore/pixel/colour.h"

#include <optional>
#include <string_view>

namespace mortar {

/// What a place in a chunk room is, whatever it looks like. On a map it is a place in the legend. A recipe's
/// own kinds are numbered on from these.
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

/// Of a built-in tile.
constexpr const TileTraits& traitsOf(Tile tile) {
    return tileTraits[static_cast<std::size_t>(tile)];
}

constexpr bool isDoor(Tile tile) {
    return tile == Tile::Door || tile == Tile::LockedDoor;
}

using TileMap = Grid<Tile>;

/// A kind of tile that a designer has added.
struct OwnTile {
    std::string name;
    char sign = '?';
    Footing footing = Footing::Solid;
    /// What it is drawn in until a sheet has tiles for it.
    Colour colour;

    bool operator==(const OwnTile&) const = default;
};

/// The built-in tiles, and a recipe's own.
struct TileKinds {
    std::vector<OwnTile> own;

    bool operator==(const TileKinds&) const = default;

    int count() const { return static_cast<int>(tileTraits.size() + own.size()); }
    static constexpr Tile ofOwn(std::size_t index) { return static_cast<Tile>(tileTraits.size() + index); }
    static constexpr bool isOwn(Tile tile) { return tile >= ofOwn(0); }

    TileTraits operator[](Tile tile) const {
        if (!isOwn(tile))
            return traitsOf(tile);
        const OwnTile& kind = own[static_cast<std::size_t>(tile) - tileTraits.size()];
        return {kind.sign, kind.name, kind.footing};
    }

    bool isSafe(Tile tile) const { return (*this)[tile].footing == Footing::Safe; }

    std::optional<Tile> ofSign(char sign) const {
        for (int index = 0; index < count(); ++index)
            if (const auto tile = static_cast<Tile>(index); (*this)[tile].sign == sign)
                return tile;
        return std::nullopt;
    }

    Names names() const {
        Names all;
        for (int index = 0; index < count(); ++index)
            all.emplace_back((*this)[static_cast<Tile>(index)].name);
        return all;
    }
};

} // namespace mortar

#pragma once

#include "libcore/base/geometry/grid.h"
#include "libcore/base/terrain.h"
#include "libcore/base/text/names.h"
#include "libcore/image/colour.h"

#include <optional>
#include <string_view>

namespace mortar {

/// What a position in a chunk room is, whatever it looks like. On a map it is a position in the legend. A
/// recipe's own kinds are numbered on from these.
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
    Terrain terrain = Terrain::Solid;
    /// A single thing, which stays one tile when its template is stretched.
    bool isProp = false;
};

/// In the order of `Tile`.
inline constexpr std::array<TileTraits, 16> tileTraits{{
    {' ', "empty", Terrain::Solid},
    {'.', "floor", Terrain::Safe},
    {':', "paving", Terrain::Safe},
    {'=', "carpet", Terrain::Safe},
    {'+', "door", Terrain::Safe},
    {'L', "locked door", Terrain::Safe},
    {'~', "water", Terrain::Hazard},
    {'^', "spikes", Terrain::Hazard},
    {'#', "wall", Terrain::Solid},
    {'%', "bricks", Terrain::Solid},
    {'$', "coin block", Terrain::Solid},
    {'O', "pillar", Terrain::Solid, true},
    {'S', "statue", Terrain::Solid, true},
    {'T', "tomb", Terrain::Solid, true},
    {'B', "bookshelf", Terrain::Solid},
    {'x', "barrel", Terrain::Solid, true},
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
    Terrain terrain = Terrain::Solid;
    /// What it is drawn in until a sheet has tiles for it.
    Colour colour;

    bool operator==(const OwnTile&) const = default;
};

/// The built-in tiles, and a recipe's own.
struct TileKinds {
    std::vector<OwnTile> own;
    /// Otherwise water is a hazard.
    bool isWaterSafe = false;

    bool operator==(const TileKinds&) const = default;

    int count() const { return static_cast<int>(tileTraits.size() + own.size()); }
    static constexpr Tile ofOwn(std::size_t index) { return static_cast<Tile>(tileTraits.size() + index); }
    static constexpr bool isOwn(Tile tile) { return tile >= ofOwn(0); }

    TileTraits operator[](Tile tile) const {
        if (tile == Tile::Water && isWaterSafe)
            return {traitsOf(tile).sign, traitsOf(tile).name, Terrain::Water};
        if (!isOwn(tile))
            return traitsOf(tile);
        const OwnTile& kind = own[static_cast<std::size_t>(tile) - tileTraits.size()];
        return {kind.sign, kind.name, kind.terrain};
    }

    /// Water counts as a hazard here, even for a player who swims.
    [[gnu::always_inline]] Terrain dryTerrainOf(Tile tile) const {
        return isOwn(tile) ? own[static_cast<std::size_t>(tile) - tileTraits.size()].terrain
                           : traitsOf(tile).terrain;
    }
    [[gnu::always_inline]] bool isSafe(Tile tile) const { return dryTerrainOf(tile) == Terrain::Safe; }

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

/// The kind that a recipe gets for the shape "chasm", unless it has one of this name.
inline OwnTile chasmKind() {
    return {"chasm", '_', Terrain::Hazard, {0xff14121c}};
}

} // namespace mortar

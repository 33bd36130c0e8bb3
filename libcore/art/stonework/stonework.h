#pragma once

#include "libcore/art/stonework/fill_style.h"
#include "libcore/base/json/json_field.h"
#include "libcore/image/stonework/wall_tile.h"

namespace mortar {

/// All that a sheet's floors and walls are made from. The indices of its styles count in `ramps`.
struct Stonework {
    FillStyle floor;
    FillStyle top;
    FillStyle face;
    WallShape wall;
    /// How far a wall's shadow reaches onto the floor, in pixels.
    int shadow = 0;
    int floorVariants = 4;
    int wallVariants = 1;
    Seed seed = 0;
    /// The height of faces that take whole tiles. Walls then have none in their own.
    int faceTiles = 0;

    bool operator==(const Stonework&) const = default;
};

inline constexpr int mostVariants = 64;
inline constexpr int mostWallVariants = 8;
inline constexpr int mostFaceTiles = 2;

/// A finished look, to use as it is or to start from.
struct StoneSet {
    std::string name;
    /// The built-in one that suits it.
    std::string palette;
    Stonework stonework;

    Stonework forTiles(int tileSize) const;
};

const std::vector<StoneSet>& builtInStoneSets();

/// Flat walls and a floor of one preset.
Stonework plainStonework(const FillPreset& preset, int tileSize);

// As projects and the built-in presets hold them. A key that is left out has its default, and an index counts
// in `ramps`.

FillStyle readFillStyle(const JsonField& field);
Json fillStyleJson(const FillStyle& style);

Stonework readStonework(const JsonField& field);
Json stoneworkJson(const Stonework& stonework);

} // namespace mortar

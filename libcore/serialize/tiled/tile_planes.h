#pragma once

#include "libcore/model/map/atlas.h"

namespace mortar {

/// A tileset as a Tiled map lists it.
struct TilesetUse {
    /// In the map's kit; `none` for the sheet of baked tiles.
    int tileset = none;
    /// Pixels that are added to its offset.
    int across = 0;
    int down = 0;

    auto operator<=>(const TilesetUse&) const = default;
};

/// One layer of a designer's rooms, as Tiled's tile layers.
struct TilePlanes {
    struct Entry {
        TilesetUse use;
        TileId tile = 0;
        int flips = 0;

        auto operator<=>(const Entry&) const = default;
    };

    struct Plane {
        int opacity = PlacedTile::opaque;
        /// Positions in `entries`.
        SparseGrid<int> cells{none};
    };

    /// From the bottom up. The first is always there, and is opaque.
    std::vector<Plane> planes{1};
    std::vector<Entry> entries;
};

/// Puts the tiles that the rooms have on a layer into cells, so that Tiled draws the same picture. `offset`
/// is the layer's own in Tiled, and `way` has the signs of the map's render order. Without `baked`, a tile
/// that would be baked is drawn whole and at its own size.
TilePlanes planesOf(const Map& map, int layer, Point offset, Point way, Atlas* baked);

} // namespace mortar

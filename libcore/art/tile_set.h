#pragma once

#include "libcore/art/roles.h"
#include "libcore/model/map/map.h"
#include "libcore/model/tile.h"

#include <map>
#include <set>
#include <string>

namespace mortar {

/// The variants of a role that is larger than a tile, one after another. A door has `noTile` where it is
/// blank.
struct BlockArt {
    Block block;
    std::vector<TileId> tiles;

    int variantCount() const { return sizeOf(tiles) / block.tileCount(); }
    TileId tileAt(int variant, Point part) const {
        return tiles[variant * block.tileCount() + part.y * block.size.width + part.x];
    }
};

/// The fronts of walls, where those take whole tiles.
struct WallFaces {
    /// A wall that is too thin for both rows of a face has the last, which is half of each.
    enum class Row : std::uint8_t { Upper, Lower, Only };
    static constexpr int tilesOfVariant = 12;

    /// In tiles; 0 if there are none.
    int height = 0;
    /// For each variant and each row: the tile that runs on, that which ends at the left, at the right, and
    /// at both.
    std::vector<TileId> tiles;
    /// For a face or an opaque ornament, the same with a strip of the wall's top. That is drawn where the
    /// wall has no tile left for its top.
    std::map<TileId, TileId> capped;

    static constexpr int placeOf(Row row, bool endsLeft, bool endsRight) {
        return 4 * static_cast<int>(row) + (endsLeft ? 1 : 0) + (endsRight ? 2 : 0);
    }
};

/// A sheet of palette indices, and what each of its tiles is for.
struct TileSet {
    std::string name;
    int tileSize = 24;
    Grid<Pixel> sheet;
    /// A pack keeps only the width of `sheet`, and its height here, in tiles.
    int packedRows = 0;

    /// For each `Tile`, the tiles that draw it.
    /// - Walls, bricks, water and carpets: the 47 blob tiles in their order, once for each variant.
    /// - The floor of doors: in a wall that runs across, then in one that runs down.
    /// - Locks, where `blocks` has no leaf: the left and right halves, then the top and bottom ones.
    /// - Others: variants, where a repeated one is drawn more often.
    /// - A recipe's own kinds: as walls.
    std::vector<std::vector<TileId>> roles{tileTraits.size()};
    /// What an artist's sheet has for things that only a recipe can define, by their roles.
    std::map<std::string, std::vector<TileId>> ownRoles;
    /// Variants of the floor in the shadow of a wall above it. May be empty.
    std::vector<TileId> shadedFloors;
    /// Torches and banners. One that is opaque is a whole straight wall. May be empty.
    std::vector<TileId> ornaments;
    /// By role: the doors' frames and leaves, and all else that is larger than a tile. `roles` has such art
    /// shrunk to one tile, for a place that is too small for its footprint.
    std::map<std::string, BlockArt, std::less<>> blocks;
    WallFaces faces;
    bool wallsJoinOutside = false;
    /// The tiles with transparent pixels, which need something under them.
    std::set<TileId> transparent;
    /// Each tile is its own first frame.
    std::map<TileId, std::vector<AnimationFrame>> animations;
    /// Where each object type's sprite is, in tiles. A sprite starts at a multiple of its own size.
    std::map<std::string, Rect> sprites;

    /// The file that it came from; empty if it is built in.
    std::string source;
    /// For tiles that were copied whole from that file's sheet, their columns and rows there.
    std::map<TileId, Point> origins;
    /// The artist's other tiles, which were put together from pieces.
    std::vector<TileId> assembled;
    /// The artist's, where they are not 1. The roles repeat their tiles accordingly.
    std::map<TileId, double> weights;

    std::vector<TileId>& role(Tile tile) { return roles[static_cast<std::size_t>(tile)]; }
    const std::vector<TileId>& role(Tile tile) const { return roles[static_cast<std::size_t>(tile)]; }
    /// A designer's own type that has no sprite is drawn as a marker.
    Rect spriteOf(const std::string& type) const {
        return sprites.at(sprites.contains(type) ? type : "marker");
    }
    int columns() const { return sheet.width() / tileSize; }
    int rows() const { return std::max(packedRows, sheet.height() / tileSize); }
    Rect inPixels(const Rect& tiles) const { return tiles.scaled({tileSize, tileSize}); }
    Rect pixelsOf(TileId id) const { return inPixels(cellAt({id % columns(), id / columns()})); }
};

/// An even number, since Phaser wants a sheet to hold a whole number of the 2x2 sprites too.
constexpr int sheetRowsFor(int tiles, int columns) {
    return (tiles + 2 * columns - 1) / (2 * columns) * 2;
}

} // namespace mortar

#pragma once

#include "libcore/model/map/map.h"
#include "libcore/model/tile.h"

#include <map>
#include <string>

namespace mortar {

/// A sheet of palette indices, and what each of its tiles is for.
struct TileSet {
    std::string name;
    int tileSize = 24;
    Grid<Pixel> sheet;

    /// For each `Tile`, the tiles that draw it.
    /// - Walls, bricks, water and carpets: the 47 blob tiles in their order, once for each variant.
    /// - Doors: in a wall that runs across, then in one that runs down.
    /// - Locked doors: the left and right halves, then the top and bottom ones.
    /// - Others: variants, where a repeated one is drawn more often.
    /// - A recipe's own kinds: as walls.
    std::vector<std::vector<TileId>> roles{tileTraits.size()};
    /// What an artist's sheet has for things that only a recipe can define, by their roles.
    std::map<std::string, std::vector<TileId>> ownRoles;
    /// Variants of the floor in the shadow of a wall above it. May be empty.
    std::vector<TileId> shadedFloors;
    /// Straight walls that carry a torch or a banner. May be empty.
    std::vector<TileId> ornaments;
    /// Whether its walls do not fill their tiles, so that those beside a room need floor under them.
    bool hasFloorUnderWalls = false;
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
    Rect inPixels(const Rect& tiles) const { return tiles.scaled({tileSize, tileSize}); }
    Rect pixelsOf(TileId id) const { return inPixels(cellAt({id % columns(), id / columns()})); }
};

/// An even number, since Phaser wants a sheet to hold a whole number of the 2x2 sprites too.
constexpr int sheetRowsFor(int tiles, int columns) {
    return (tiles + 2 * columns - 1) / (2 * columns) * 2;
}

} // namespace mortar

#pragma once

#include "libcore/art/animated_tile.h"
#include "libcore/art/roles.h"
#include "libcore/art/stonework/stonework.h"
#include "libcore/art/tile_set.h"
#include "libcore/image/autotile/autotile_layout.h"
#include "libcore/image/layers.h"
#include "libcore/image/ramp_mapping.h"
#include "libcore/image/sheet_layout.h"

namespace mortar {

struct ReadingOrder {
    bool operator()(Point one, Point other) const {
        return std::pair(one.y, one.x) < std::pair(other.y, other.x);
    }
};

/// One variant of a role's 47 tiles, which are cut from a few on the sheet whenever they are drawn.
struct Pieces {
    std::string role;
    /// One of `autotileLayouts`, and the tile at its top left.
    std::string layout;
    Point at;
    double weight = 1;
    /// By their numbers, the autotiles that the artist has drawn whole.
    std::map<int, Point> redrawn;
    /// For a terrain of Tiled's, whose tiles may lie anywhere: by each place of the layout, the tile that it
    /// has.
    std::map<Point, Point, ReadingOrder> scattered;

    bool operator==(const Pieces&) const = default;

    Rect box() const { return Rect::at(at, autotileLayout(layout).tiles.size()); }
    /// The sheet's tile for a place of the layout; nothing if that is spare or missing.
    std::optional<Point> tileFor(Point place) const;
    /// All that it is cut from.
    std::vector<Point> tiles() const;
};

using TileWeights = std::map<Point, double, ReadingOrder>;

struct SheetFrame {
    Point tile;
    int milliseconds = 0;

    bool operator==(const SheetFrame&) const = default;
};

/// By the tile that a role names. As in Tiled, that need not be one of the frames. A tile whose frames were
/// removed keeps itself as its only one, so that saving the sheet removes them from its file too.
using SheetAnimations = std::map<Point, std::vector<SheetFrame>, ReadingOrder>;

/// What a sheet's source file held when it was last read or written. They tell a change to the file from an
/// edit in Mortar, even after Mortar has been closed. Both are empty if that is not known.
struct SheetDigests {
    /// Of the pixels, the palette and the layers.
    std::string paint;
    /// Of the layout, the roles, their blocks and weights, and the animations.
    std::string cut;

    bool operator==(const SheetDigests&) const = default;
};

/// How a sheet is cut into tiles, and what those are for.
struct SheetCut {
    SheetLayout layout;
    Roles roles;
    std::vector<Pieces> pieces;
    TileWeights weights;
    std::map<std::string, Block> blocks;
    SheetAnimations animations;
    bool wallsJoinOutside = false;

    bool operator==(const SheetCut&) const = default;
};

/// A tile set as its artist edits it.
struct Sheet {
    std::string name;
    Image image;
    SheetLayout layout;
    Roles roles;
    /// Which entries of its palette stand for the ramps. Without it, other palettes recolour it by nearest
    /// colour.
    std::optional<RampMapping> mapping;
    /// The absolute path of the file that it was imported from, if any.
    std::string source;
    /// If there are any, `image` shows them together.
    std::vector<Layer> layers;
    std::vector<Pieces> pieces;
    /// How often a tile is drawn among its variants. That is 1 unless it is here.
    TileWeights weights;
    /// What its floors or walls were last made from.
    std::optional<Stonework> stonework;
    SheetDigests digests;
    /// A dungeon's file holds only the tiles that have roles. With this, the whole sheet can be read from its
    /// source again. It is missing if the sheet was painted in Mortar.
    std::optional<SheetCut> cutOfSource;
    /// By role, where that is more than one tile.
    std::map<std::string, Block> blocks;
    SheetAnimations animations;
    /// Whether walls show no edge towards what lies outside the rooms.
    bool wallsJoinOutside = false;
    /// Whether it came with a dungeon of format 1 or 2. That keeps its picture, and so the built-in tiles of
    /// its time.
    bool hasFormat2Fallback = false;

    bool operator==(const Sheet&) const = default;
    Size tiles() const { return layout.tilesIn(image.pixels.size()); }
    Grid<Pixel> tileAt(Point tile) const { return image.pixels.copy(layout.boxOf(tile)); }
    AnimatedTile framesOf(Point tile) const;
    bool isAnimated(Point tile) const;
    /// One tile, unless the role's tiles make whole blocks.
    Block blockOf(const std::string& role) const;
    /// Adds a variant. Those that the role has are dropped if their shape is another.
    void addBlock(const std::string& role, Point corner, const Block& block);
    const Grid<Pixel>& pixelsOf(int layer) const {
        return layers.empty() ? image.pixels : layers[layer].pixels;
    }
    Grid<Pixel>& pixelsOf(int layer) { return layers.empty() ? image.pixels : layers[layer].pixels; }
    double weightOf(Point tile) const { return weights.contains(tile) ? weights.at(tile) : 1; }
    void setWeight(Point tile, double weight);
    SheetCut cut() const { return {layout, roles, pieces, weights, blocks, animations, wallsJoinOutside}; }
    void setCut(SheetCut other);
    /// With tiles or with pieces.
    bool draws(std::string_view role) const;
    bool hasRoles() const { return !roles.empty() || !pieces.empty(); }
    /// Its tiles and pieces stay where they are.
    void dropRole(const std::string& role);
    /// Gives a role that has no art that of another.
    void copyRole(const std::string& from, const std::string& to);

    /// Calls `change` with the pixels of the image, and with those of each layer.
    template <typename Change>
    void changePlanes(Change change) {
        change(image.pixels);
        for (Layer& layer : layers)
            change(layer.pixels);
    }
};

/// Keeps the layout, and the roles and the mapping as far as the new image has their tiles and entries.
void replaceImage(Sheet& sheet, Image image, std::vector<Layer> layers = {});

/// A sheet that draws the same dungeons as another, with only the tiles that have a role, no layers and no
/// pieces.
struct CompactSheet {
    Sheet sheet;
    /// For each of its tiles that lies whole on the other sheet, its column and row there.
    std::map<Point, Point, ReadingOrder> origins;
};
CompactSheet withRoleTilesOnly(const Sheet& sheet);

} // namespace mortar

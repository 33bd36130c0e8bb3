#pragma once

#include "libcore/art/art.h"
#include "libcore/art/sheet.h"

namespace mortar {

/// A sheet without layers is its own one.
inline int layerCount(const Sheet& sheet) {
    return std::max(1, sizeOf(sheet.layers));
}

/// Makes that part of the image show the layers as they are now.
void flattenSheet(Sheet& sheet, const Rect& area);

/// An empty one, over `under`. `firstName` is for the image, if that is the only layer so far. Throws
/// InputError.
void addLayer(Sheet& sheet, int under, const std::string& name, const std::string& firstName);

/// The copy lies over it. Throws InputError.
void duplicateLayer(Sheet& sheet, int layer, const std::string& name, const std::string& firstName);
/// There must be another.
void removeLayer(Sheet& sheet, int layer);

/// Into the one under it. Together they look as they did.
void mergeLayerDown(Sheet& sheet, int layer);

/// Gives the entries that stand for ramps the colours of a dungeon palette. Other entries, and a sheet with
/// no mapping, take the colour of the nearest entry of `model`.
void recolour(Sheet& sheet, const Palette& colours, const Palette& model);

/// The index of `ramps` that a pixel of the sheet stands for; nothing for an entry that its mapping leaves
/// out.
std::optional<Pixel> rampIndexOf(const Sheet& sheet, Pixel pixel, const Palette& model);

/// What paints each index of `ramps` on the sheet. An indexed one with no mapping lends its most fitting
/// colours.
RampInks rampInksOf(const Sheet& sheet, const Palette& model);

/// Exchanges two palette entries. Pixels keep their look, and ramps their colours.
void swapPaletteEntries(Sheet& sheet, Pixel one, Pixel other);

/// Gives the sheet all of a palette, in its order. Where both have a mapping, a pixel keeps its step of its
/// ramp; any other takes the nearest colour.
void convertSheet(Sheet& sheet, Palette colours, const std::optional<RampMapping>& mapping);

// Finding and making room on a sheet. What would make it too large throws InputError. New tiles go on the
// bottom layer, so that what the artist has painted above them stays.

/// On any layer. The tile may lie partly or wholly beyond the image.
bool hasPaint(const Sheet& sheet, Point tile);
/// How many tiles with paint or a role would be cut off at this size.
int usedTilesOutside(const Sheet& sheet, Size tiles);

/// Gives the sheet this many tiles, without moving any. Roles forget the tiles that are cut off.
void resizeSheet(Sheet& sheet, Size tiles);

/// To at least this many.
void growSheet(Sheet& sheet, Size tiles);
/// The top left of the first rows that are free for a block of tiles. The sheet grows if it must.
Point makeRoomFor(Sheet& sheet, Size block);

/// The same for the first free place in any row.
Point findRoomFor(Sheet& sheet, Size block);

void putTile(Sheet& sheet, Point tile, const Grid<Pixel>& pixels);

/// Puts as many of the 47 tiles as a layout shows in free rows, and gives its top left.
Point putInLayout(Sheet& sheet, std::span<const Grid<Pixel>> tiles, const AutotileLayout& layout);
/// The same, with a further copy of the layout for each further frame.
Point putInLayout(Sheet& sheet, std::span<const AnimatedTile> tiles, const AutotileLayout& layout);

/// Adds tiles to a role, in free rows. Whole sets of 47 may be arranged in a whole layout.
void appendTiles(Sheet& sheet, const std::string& role, std::span<const Grid<Pixel>> tiles,
                 const AutotileLayout* layout);

/// Makes `tiles` the role's. Its old ones are painted over or erased, unless something else uses them.
void replaceTiles(Sheet& sheet, const std::string& role, std::span<const Grid<Pixel>> tiles,
                  const AutotileLayout* layout = nullptr);

// A role's autotiles, and the pieces that they may be cut from.

/// One variant of a role's 47 tiles.
struct Autotiles {
    TileImages tiles;
    /// Of those that lie whole on the sheet, by their numbers.
    std::map<int, Point> places;
    /// Their place in `Sheet::pieces`, if they are cut from some.
    int pieces = none;
};

std::vector<Autotiles> autotilesOf(const Sheet& sheet, const std::string& role);

TileImages assembledTiles(const Sheet& sheet, const Pieces& pieces);
std::vector<AnimatedTile> animatedTilesOf(const Sheet& sheet, const Pieces& pieces);
std::vector<AnimatedTile> animatedTilesOf(const Sheet& sheet, const Autotiles& variant);
/// By the pixels from this tile on; null if they join in no layout.
const AutotileLayout* layoutAt(const Sheet& sheet, Point corner);
bool piecesJoin(const Sheet& sheet, const Pieces& pieces);

/// The role and the neighbours of the autotile or piece that lies there.
std::optional<std::pair<std::string, Blob>> autotileAt(const Sheet& sheet, Point tile);

/// The role's tiles, for more autotiles to be added to. They are dropped unless they are whole sets of 47.
std::vector<Point>& wholeSetsOf(Sheet& sheet, const std::string& role);

/// Adds them as a variant of their role. Throws InputError if they do not lie on the sheet, which is called
/// `source`.
void addPieces(Sheet& sheet, Pieces pieces, const Message& source);

/// Built-in art in the sheet's own colours and tile size, for an artist to start from. The role must be a
/// built-in one with autotiles.
std::vector<AnimatedTile> builtInAutotilesFor(Sheet& sheet, const std::string& role, const RampInks& inks);
/// Copies an autotile to a free place, from which it is taken from now on, and gives that.
Point redrawAutotile(Sheet& sheet, int pieces, int number);

/// For other programs: without layers, and with the tiles that its pieces give in free rows.
Sheet withPiecesAssembled(const Sheet& sheet);

/// A sheet with only a role's autotiles: in a whole layout, or else in their order. Throws InputError if it
/// has none.
Sheet autotileSheet(const Sheet& sheet, const std::string& role, const AutotileLayout* layout);

// Animations. All tiles of a block have their frames in blocks of the same shape, and keep the same time.

/// The block whose animation one of these tiles is part of, as its first frame or a later one. Without an
/// animation, it is the pieces or the role's block that they lie in, or else they themselves.
Rect animatedBlockAt(const Sheet& sheet, const Rect& tiles);
/// The top left of each frame. A still block is its own one frame.
std::vector<SheetFrame> framesOfBlock(const Sheet& sheet, const Rect& block);
/// The first of those that has this tile; `none` if none has.
inline int frameHolding(std::span<const SheetFrame> frames, const Rect& block, Point tile) {
    return positionOf(frames, true, [&](const SheetFrame& frame) {
        return Rect::at(frame.tile, block.size()).contains(tile);
    });
}
/// There must be a frame, and all must lie on the sheet.
void setFrames(Sheet& sheet, const Rect& block, std::span<const SheetFrame> frames);
/// Copies a frame to a free place, which becomes the next frame. Throws InputError if there are too many.
void addFrameAfter(Sheet& sheet, const Rect& block, int frame);

/// For a sheet that shows the first of these: animates each tile that changes, and adds rows for its frames.
void animateByFrames(Sheet& sheet, std::span<const ImageFrame> frames);

} // namespace mortar

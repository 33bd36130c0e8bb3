#pragma once

#include "libcore/base/geometry/grid.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/image/image.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace mortar {

/// How an engine or an asset pack arranges all the 47 tiles, or the few pieces that they are cut from.
struct AutotileLayout {
    std::string_view name;
    /// Nothing where a tile is spare, or is no blob.
    Grid<std::optional<Blob>> tiles;
    /// Only of a dual grid, whose tiles lie on the corners between cells: the corners of each that are
    /// terrain, as the odd bits of `eightSteps`.
    Grid<unsigned> corners;
    /// The tiles that are the wall's face, if it has any.
    Rect face;
    /// Whether it shows the walls round one room, which have no outer edge.
    bool surroundsHole = false;

    /// The first, if it shows several.
    std::optional<Point> placeOf(Blob blob) const;
    bool isWhole() const { return tiles.size().area() >= Blob::count; }
    bool isDualGrid() const { return !corners.cells().empty(); }
    bool hasPieceAt(Point place) const { return isDualGrid() || tiles[place]; }
};

/// The least that shows every edge and corner.
inline constexpr std::string_view usualLayout = "13";

const std::vector<AutotileLayout>& autotileLayouts();
std::vector<std::string_view> autotileLayoutNames();
/// It must be one of them.
const AutotileLayout& autotileLayout(std::string_view name);

/// The pixels at each place of a layout. They are empty where a piece is missing.
using PieceImages = Grid<Grid<Pixel>>;

/// The 47 tiles in their order. A tile that the pieces show is taken whole. Any other is put together from
/// quarters, each of which depends only on the two sides and the corner that it touches. There must be a
/// piece.
TileImages assembleAutotiles(const AutotileLayout& layout, const PieceImages& pieces, const Palette& colours);
/// The reverse, from the 47 tiles.
PieceImages piecesOfAutotiles(const AutotileLayout& layout, std::span<const Grid<Pixel>> tiles, Pixel clear);
/// Whether these show the inside and a straight edge in each quarter. Corners can be made up from those.
bool showsEveryEdge(std::span<const Blob> blobs);

/// The quarter of a tile at one of the four diagonal steps.
constexpr Rect quarterOf(int tileSize, Point corner) {
    const int half = tileSize / 2;
    return {corner.x < 0 ? 0 : half, corner.y < 0 ? 0 : half, corner.x < 0 ? half : tileSize - half,
            corner.y < 0 ? half : tileSize - half};
}
inline constexpr std::array<Point, 4> diagonalSteps{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

// What those two do for a dual grid.
TileImages autotilesOfDualGrid(const AutotileLayout& layout, const PieceImages& pieces,
                               const Palette& colours);
Grid<Pixel> dualGridTileOf(unsigned corners, std::span<const Grid<Pixel>> tiles, Pixel clear);

} // namespace mortar

// Problem: a dual grid, like a corner set of Tiled's, draws its tiles half a tile off the cells. A dungeon's
// tiles must lie on the cells, and its walls may be one cell thick.
//
// Method: each quarter of a cell is the opposite quarter of the dual tile at that corner. Where the artist's
// edge reaches past the middle of a dual tile, it would lie in the next cell and be lost. So quarters at an
// edge are taken from that much further out.

#include "libcore/base/positions.h"
#include "libcore/image/autotile/autotile_layout.h"
#include "libcore/image/autotile/mean_colour.h"

#include <bit>
#include <climits>
#include <utility>

namespace mortar {
namespace {

unsigned bitOfCorner(Point corner) {
    return 1U << static_cast<unsigned>(positionOf(eightSteps, corner));
}

/// From a pixel of a cell to the same pixel in the dual tile at one of the cell's corners.
Point stepToDualTile(int size, Point corner) {
    return {corner.x < 0 ? size - size / 2 : -size / 2, corner.y < 0 ? size - size / 2 : -size / 2};
}

class DualGrid {
public:
    DualGrid(const AutotileLayout& layout, const PieceImages& pieces, const Palette& colours)
        : layout_(layout), pieces_(pieces), size_(tileWith(allCorners).width()) {
        for (const Side side : allSides)
            spills_[static_cast<std::size_t>(side)] = spillAt(side, colours);
    }

    void drawQuarter(Grid<Pixel>& tile, Blob blob, Point corner) const {
        // The cell itself is at the dual tile's opposite corner.
        unsigned corners = bitOfCorner(-corner);
        corners |= blob.joins({corner.x, 0}) ? bitOfCorner({corner.x, -corner.y}) : 0;
        corners |= blob.joins({0, corner.y}) ? bitOfCorner({-corner.x, corner.y}) : 0;
        corners |= blob.joins(corner) ? bitOfCorner(corner) : 0;
        const bool isInnerCorner = std::popcount(corners) == 3;
        const auto shiftTowards = [&](Side side) {
            return stepTowards(side) * (isInnerCorner || !blob.joins(stepTowards(side))
                                            ? spills_[static_cast<std::size_t>(side)]
                                            : 0);
        };
        const Point step = stepToDualTile(size_, corner) +
                           shiftTowards(corner.x < 0 ? Side::Left : Side::Right) +
                           shiftTowards(corner.y < 0 ? Side::Top : Side::Bottom);
        const Rect quarter = quarterOf(size_, corner);
        tile.paste(tileWith(corners).copy(quarter.moved(step)), quarter.origin());
    }

    int tileSize() const { return size_; }

private:
    static constexpr unsigned allCorners = 0b10101010;

    /// Or the most similar one that is drawn.
    const Grid<Pixel>& tileWith(unsigned corners) const {
        Point best;
        int fewest = INT_MAX;
        forEachPoint(pieces_.bounds(), [&](Point place) {
            const int faults = 2 * std::popcount(layout_.corners[place] ^ corners) +
                               std::popcount(corners & ~layout_.corners[place]);
            if (!pieces_[place].cells().empty() && faults < std::exchange(fewest, std::min(fewest, faults)))
                best = place;
        });
        return pieces_[best];
    }

    /// How far the terrain's art reaches past the middle of the tile that shows its edge on this side.
    int spillAt(Side side, const Palette& colours) const {
        const Point out = stepTowards(side);
        const Point along{out.y, out.x};
        const Grid<Pixel>& edge = tileWith(bitOfCorner(along - out) | bitOfCorner(-along - out));
        const auto meanAt = [&](int depth) {
            return meanColourOf(edge, lineAlong(side, size_, depth), colours);
        };
        constexpr double noticeable = 40;
        int spill = size_ / 2 - 1;
        while (spill > 0 && distanceBetween(meanAt(size_ / 2 - spill), meanAt(0)) < noticeable)
            --spill;
        return spill;
    }

    const AutotileLayout& layout_;
    const PieceImages& pieces_;
    int size_;
    std::array<int, 4> spills_{};
};

} // namespace

TileImages autotilesOfDualGrid(const AutotileLayout& layout, const PieceImages& pieces,
                               const Palette& colours) {
    const DualGrid grid(layout, pieces, colours);
    TileImages tiles(Blob::count, Grid<Pixel>({grid.tileSize(), grid.tileSize()}));
    for (int number = 0; number < Blob::count; ++number)
        for (const Point corner : diagonalSteps)
            grid.drawQuarter(tiles[number], Blob::numbered(number), corner);
    return tiles;
}

Grid<Pixel> dualGridTileOf(unsigned corners, std::span<const Grid<Pixel>> tiles, Pixel clear) {
    Grid<Pixel> tile(tiles[0].size(), clear);
    for (const Point cell : diagonalSteps) {
        if ((corners & bitOfCorner(cell)) == 0)
            continue;
        // The cell's neighbours that this tile does not touch make no difference to its quarter.
        const Blob blob = Blob::where([&](Point step) {
            const Point other = cell + step * 2;
            return !includes(diagonalSteps, other) || (corners & bitOfCorner(other)) != 0;
        });
        const Rect quarter = quarterOf(tile.width(), -cell);
        tile.paste(tiles[blob.number()].copy(quarter),
                   quarter.origin() + stepToDualTile(tile.width(), -cell));
    }
    return tile;
}

} // namespace mortar

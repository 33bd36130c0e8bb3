
#include "libcore/image/autotile/autotile_layout.h"

#include <climits>

namespace mortar {
namespace {

struct Piece {
    Blob blob;
    Grid<Pixel> pixels;
};

/// Whether it joins across, up or down, and at the corner.
using Joins = std::array<bool, 3>;

class Quarter {
public:
    Quarter(std::span<const Piece> pieces, Point corner)
        : pieces_(pieces), corner_(corner), size_(pieces[0].pixels.width()) {
        const int half = size_ / 2;
        box_ = {corner.x < 0 ? 0 : half, corner.y < 0 ? 0 : half, corner.x < 0 ? half : size_ - half,
                corner.y < 0 ? half : size_ - half};
    }

    void draw(Grid<Pixel>& tile, Blob blob) const {
        if (const Piece* piece = mostAlike(blob, joinsOf(blob)))
            tile.paste(piece->pixels.copy(box_), box_.origin());
        else
            mitre(tile, blob);
    }

private:
    Joins joinsOf(Blob blob) const {
        return {blob.joins({corner_.x, 0}), blob.joins({0, corner_.y}), blob.joins(corner_)};
    }

    /// Counted from the tile's corner.
    Point depthOf(Point p) const {
        return {corner_.x < 0 ? p.x : size_ - 1 - p.x, corner_.y < 0 ? p.y : size_ - 1 - p.y};
    }

    const Piece* mostAlike(Blob blob, const Joins& wanted) const {
        const Piece* best = nullptr;
        int fewest = INT_MAX;
        for (const Piece& piece : pieces_) {
            // A lone tile is often drawn as a thing of its own.
            const int differences = piece.blob == Blob(0) ? Blob::count : piece.blob.differencesFrom(blob);
            if (joinsOf(piece.blob) == wanted && differences < fewest) {
                fewest = differences;
                best = &piece;
            }
        }
        return best;
    }

    /// Makes up an inner corner, in which the two rims meet as in a picture frame.
    void mitre(Grid<Pixel>& tile, Blob blob) const {
        const Grid<Pixel>& inside = mostAlike(blob, {true, true, true})->pixels;
        const Grid<Pixel>& upright = mostAlike(blob, {false, true, false})->pixels;
        const Grid<Pixel>& level = mostAlike(blob, {true, false, false})->pixels;
        Size rims;
        forEachPoint(box_, [&](Point p) {
            rims.width = std::max(rims.width, upright[p] != inside[p] ? depthOf(p).x + 1 : 0);
            rims.height = std::max(rims.height, level[p] != inside[p] ? depthOf(p).y + 1 : 0);
        });
        forEachPoint(box_, [&](Point p) {
            const Point depth = depthOf(p);
            tile[p] = !Rect::of(rims).contains(depth)                                    ? inside[p]
                      : (2 * depth.x + 1) * rims.height > (2 * depth.y + 1) * rims.width ? upright[p]
                                                                                         : level[p];
        });
    }

    std::span<const Piece> pieces_;
    Point corner_;
    int size_;
    Rect box_;
};

} // namespace

TileImages assembleAutotiles(const AutotileLayout& layout, const std::function<Grid<Pixel>(Point)>& pieceAt) {
    std::vector<Piece> pieces;
    forEachPoint(layout.tiles.bounds(), [&](Point place) {
        if (const std::optional<Blob> blob = layout.tiles[place])
            pieces.push_back({*blob, pieceAt(place)});
    });
    TileImages tiles;
    for (int number = 0; number < Blob::count; ++number) {
        const Blob blob = Blob::numbered(number);
        if (const std::optional<Point> place = layout.placeOf(blob)) {
            tiles.push_back(pieceAt(*place));
            continue;
        }
        Grid<Pixel>& tile = tiles.emplace_back(pieces[0].pixels.size());
        for (const Point corner : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
            Quarter(pieces, corner).draw(tile, blob);
    }
    return tiles;
}

} // namespace mortar

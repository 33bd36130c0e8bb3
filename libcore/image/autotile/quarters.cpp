
#include "libcore/base/positions.h"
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
constexpr Joins interior{true, true, true};
constexpr Joins uprightEdge{false, true, false};
constexpr Joins levelEdge{true, false, false};

class Quarter {
public:
    Quarter(std::span<const Piece> pieces, Point corner)
        : pieces_(pieces), corner_(corner), size_(pieces[0].pixels.width()), box_(quarterOf(size_, corner)) {}

    void draw(Grid<Pixel>& tile, Blob blob) const {
        if (const Piece* piece = mostAlike(blob, joinsOf(blob)))
            tile.paste(piece->pixels.copy(box_), box_.origin());
        else
            mitre(tile, blob);
    }

    bool showsEdges() const {
        return std::ranges::all_of(std::array{interior, uprightEdge, levelEdge}, [this](const Joins& joins) {
            return mostAlike(Blob(0), joins) != nullptr;
        });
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

    /// Makes up a corner, in which the two rims meet as in a picture frame.
    void mitre(Grid<Pixel>& tile, Blob blob) const {
        const auto pixelsLike = [&](const Joins& joins) -> const Grid<Pixel>& {
            const Piece* piece = mostAlike(blob, joins);
            return (piece != nullptr ? *piece : pieces_[0]).pixels;
        };
        const Grid<Pixel>& inside = pixelsLike(interior);
        const Grid<Pixel>& upright = pixelsLike(uprightEdge);
        const Grid<Pixel>& level = pixelsLike(levelEdge);
        const bool isInner = blob.joins({corner_.x, 0});
        Size rims;
        forEachPoint(box_, [&](Point p) {
            rims.width = std::max(rims.width, upright[p] != inside[p] ? depthOf(p).x + 1 : 0);
            rims.height = std::max(rims.height, level[p] != inside[p] ? depthOf(p).y + 1 : 0);
        });
        forEachPoint(box_, [&](Point p) {
            const Point depth = depthOf(p);
            const int pastMitre = (2 * depth.x + 1) * rims.height - (2 * depth.y + 1) * rims.width;
            if (!isInner)
                tile[p] =
                    depth.x < rims.width && (pastMitre < 0 || depth.y >= rims.height) ? upright[p] : level[p];
            else
                tile[p] = !Rect::of(rims).contains(depth) ? inside[p] : pastMitre > 0 ? upright[p] : level[p];
        });
    }

    std::span<const Piece> pieces_;
    Point corner_;
    int size_;
    Rect box_;
};

} // namespace

TileImages assembleAutotiles(const AutotileLayout& layout, const PieceImages& pieces,
                             const Palette& colours) {
    if (layout.isDualGrid())
        return autotilesOfDualGrid(layout, pieces, colours);
    std::vector<Piece> drawn;
    forEachPoint(layout.tiles.bounds(), [&](Point place) {
        if (const std::optional<Blob> blob = layout.tiles[place]; blob && !pieces[place].cells().empty())
            drawn.push_back({*blob, pieces[place]});
    });
    TileImages tiles;
    for (int number = 0; number < Blob::count; ++number) {
        const Blob blob = Blob::numbered(number);
        if (const int whole = positionOf(drawn, blob, &Piece::blob); whole != none) {
            tiles.push_back(drawn[whole].pixels);
            continue;
        }
        Grid<Pixel>& tile = tiles.emplace_back(drawn[0].pixels.size());
        for (const Point corner : diagonalSteps)
            Quarter(drawn, corner).draw(tile, blob);
    }
    return tiles;
}

PieceImages piecesOfAutotiles(const AutotileLayout& layout, std::span<const Grid<Pixel>> tiles, Pixel clear) {
    PieceImages pieces(layout.tiles.size());
    forEachPoint(pieces.bounds(), [&](Point place) {
        if (layout.isDualGrid())
            pieces[place] = dualGridTileOf(layout.corners[place], tiles, clear);
        else if (const std::optional<Blob> blob = layout.tiles[place])
            pieces[place] = tiles[blob->number()];
    });
    return pieces;
}

bool showsEveryEdge(std::span<const Blob> blobs) {
    std::vector<Piece> pieces;
    for (const Blob blob : blobs)
        pieces.push_back({blob});
    return !pieces.empty() && std::ranges::all_of(diagonalSteps, [&pieces](Point corner) {
        return Quarter(pieces, corner).showsEdges();
    });
}

} // namespace mortar

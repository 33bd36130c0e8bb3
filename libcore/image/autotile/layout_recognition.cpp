// Problem: tell from its pixels how a few autotile pieces are arranged.
//
// Method: a layout says which sides of its pieces may meet in a map. Under the right layout those sides have
// the same colours, and a side at which the terrain ends has others. The misfit is the difference in colour
// between sides that should match, over that between sides that should not. Each side is averaged in four
// parts, so that texture does not count.

#include "libcore/image/autotile/layout_recognition.h"

#include "libcore/base/positions.h"
#include "libcore/image/autotile/mean_colour.h"

namespace mortar {
namespace {

constexpr double worstMisfit = 0.62;
// A few tiles may fit by chance, so a guess of a small layout must be surer.
constexpr double worstOfSmallGuess = 0.5;
constexpr int tilesOfLargeLayout = 24;
constexpr int openSide = -1;

struct PieceSide {
    /// What the layout says of it: `openSide`, or a bit for the terrain at each of its ends.
    int kind = 0;
    std::array<MeanColour, 4> colours{};
};

std::vector<PieceSide> sidesOf(const AutotileLayout& layout, const PieceImages& pieces,
                               const Palette& colours, Side side) {
    const Point out = stepTowards(side);
    const Point along = isHorizontal(side) ? Point{1, 0} : Point{0, 1};
    std::vector<PieceSide> sides;
    forEachPoint(layout.tiles.bounds(), [&](Point place) {
        if (!layout.hasPieceAt(place) || pieces[place].cells().empty())
            return;
        const std::optional<Blob> blob = layout.tiles[place];
        const auto holds = [&](Point step) {
            return blob ? blob->joins(step)
                        : (layout.corners[place] >> positionOf(eightSteps, step) & 1U) != 0;
        };
        PieceSide& seen = sides.emplace_back(PieceSide{
            blob && !holds(out) ? openSide : (holds(out - along) ? 1 : 0) + (holds(out + along) ? 2 : 0)});
        const int size = pieces[place].width();
        const Rect line = lineAlong(side, size, 0);
        for (int part = 0; part < sizeOf(seen.colours); ++part)
            seen.colours[part] =
                meanColourOf(pieces[place],
                             cellAt(line.origin() + along * (part * size / 4))
                                 .united(cellAt(line.origin() + along * ((part + 1) * size / 4 - 1))),
                             colours);
    });
    return sides;
}

bool hasBlankPiece(const AutotileLayout& layout, const PieceImages& pieces, const Palette& colours) {
    bool isBlank = false;
    forEachPoint(layout.tiles.bounds(), [&](Point place) {
        const bool needsArt = layout.isDualGrid() ? layout.corners[place] != 0
                                                  : layout.face.contains(place) ||
                                                        layout.tiles[place].value_or(Blob(0)) != Blob(0);
        isBlank = isBlank || (needsArt && !pieces[place].cells().empty() &&
                              meanColourOf(pieces[place], pieces[place].bounds(), colours)[3] == 0);
    });
    return isBlank;
}

/// How far the edges at which a picture's tiles meet stand out from those tiles. In a face they do not, but
/// in the pieces of another terrain they are outlines.
double seamWithin(const Rect& picture, const PieceImages& pieces, const Palette& colours) {
    double sum = 0;
    int count = 0;
    forEachPoint(picture, [&](Point place) {
        const Grid<Pixel>& tile = pieces[place];
        for (const Side side : allSides) {
            if (!picture.contains(place + stepTowards(side)) || tile.cells().empty())
                continue;
            const Rect band =
                lineAlong(side, tile.width(), 0).united(lineAlong(side, tile.width(), tile.width() / 8 - 1));
            sum += distanceBetween(meanColourOf(tile, band, colours),
                                   meanColourOf(tile, tile.bounds().grown(-tile.width() / 4), colours));
            ++count;
        }
    });
    return sum / std::max(1, count);
}

/// Near 0 for the right layout, and near 1 for a wrong one.
double misfitOf(const AutotileLayout& layout, const PieceImages& pieces, const Palette& colours) {
    if (hasBlankPiece(layout, pieces, colours))
        return 1;
    // Of the sides that should match, and of those that should not.
    std::array<double, 2> squares{};
    std::array<double, 2> counts{};
    for (const Side side : {Side::Right, Side::Bottom}) {
        const std::vector<PieceSide> facing = sidesOf(layout, pieces, colours, opposite(side));
        for (const PieceSide& one : sidesOf(layout, pieces, colours, side)) {
            for (const PieceSide& other : facing) {
                const bool isSame = one.kind == other.kind;
                const bool hasOpenSide = one.kind == openSide || other.kind == openSide;
                if (!layout.isDualGrid() && isSame == hasOpenSide)
                    continue;
                for (std::size_t part = 0; part < one.colours.size(); ++part) {
                    squares[isSame ? 0 : 1] +=
                        std::pow(distanceBetween(one.colours[part], other.colours[part]), 2);
                    ++counts[isSame ? 0 : 1];
                }
            }
        }
    }
    // A contrast this faint may be mere texture.
    constexpr double faint = 12;
    const double contrast = std::max(faint, std::sqrt(squares[1] / std::max(1.0, counts[1])));
    return std::max(std::sqrt(squares[0] / std::max(1.0, counts[0])),
                    seamWithin(layout.face, pieces, colours)) /
           contrast;
}

} // namespace

bool piecesJoin(const AutotileLayout& layout, const PieceImages& pieces, const Palette& colours) {
    return misfitOf(layout, pieces, colours) <= worstMisfit;
}

const AutotileLayout* recogniseLayout(const PieceImages& tiles, const Palette& colours) {
    // Several layouts start with a smaller one, which fits as well. So each tile that a layout explains
    // counts for it.
    constexpr double worthOfDoubling = 0.15;
    const AutotileLayout* best = nullptr;
    double least = 0;
    for (const AutotileLayout& layout : autotileLayouts()) {
        // An opaque block on its ground is also a hole in that ground, and the block is the commoner.
        if (!tiles.bounds().contains(layout.tiles.bounds()) ||
            (layout.surroundsHole && piecesJoin(autotileLayout("3x3"), tiles, colours)))
            continue;
        const double misfit = misfitOf(layout, tiles, colours);
        const auto explained = static_cast<double>(layout.tiles.size().area());
        const double worst = explained < tilesOfLargeLayout ? worstOfSmallGuess : worstMisfit;
        if (const double rank = misfit - worthOfDoubling * std::log2(explained);
            misfit <= worst && (best == nullptr || rank < least))
            std::tie(best, least) = std::pair(&layout, rank);
    }
    return best;
}

} // namespace mortar

#include "libcore/furnish/templates.h"

namespace mortar {
namespace {

/// Where position `at` on a line of length `from` lies on a line of length `to`.
int rescale(int at, int from, int to) {
    constexpr int border = 3;
    // Rounding the far half from its own end keeps a symmetric drawing symmetric.
    const bool farHalf = 2 * at >= from;
    const int fromEnd = farHalf ? from - 1 - at : at;
    const int scaled = fromEnd < border ? fromEnd
                                        : border + (2 * (fromEnd - border) + 1) * (to - 2 * border) /
                                                       (2 * (from - 2 * border));
    return farHalf ? to - 1 - scaled : scaled;
}

Point rescale(Point at, Size from, Size to) {
    return {rescale(at.x, from.width, to.width), rescale(at.y, from.height, to.height)};
}

} // namespace

Template stretched(const Template& drawing, Size size) {
    const Size original = drawing.tiles.size();
    Template result{TileMap(size), drawing.spots};
    forEachPoint(result.tiles.bounds(), [&](Point p) {
        const Tile tile = drawing.tiles[rescale(p, size, original)];
        result.tiles[p] = traitsOf(tile).isProp ? Tile::Floor : tile;
    });
    forEachPoint(drawing.tiles.bounds(), [&](Point p) {
        Tile& target = result.tiles[rescale(p, original, size)];
        if (traitsOf(drawing.tiles[p]).isProp && isSafe(target))
            target = drawing.tiles[p];
    });
    for (Spot& spot : result.spots)
        spot.at = rescale(spot.at, original, size);
    return result;
}

Template mirrored(const Template& drawing, bool leftToRight, bool topToBottom) {
    const auto mirror = [&](Point p) {
        return Point{leftToRight ? drawing.tiles.width() - 1 - p.x : p.x,
                     topToBottom ? drawing.tiles.height() - 1 - p.y : p.y};
    };
    Template result = drawing;
    forEachPoint(drawing.tiles.bounds(), [&](Point p) { result.tiles[mirror(p)] = drawing.tiles[p]; });
    for (Spot& spot : result.spots)
        spot.at = mirror(spot.at);
    return result;
}

} // namespace mortar

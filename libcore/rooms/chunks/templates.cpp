#include "libcore/rooms/chunks/templates.h"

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

std::vector<Point> tilesInsideDoors(const Template& drawing, bool centredDoors) {
    const Size inner = drawing.tiles.bounds().grown(-1).size();
    std::vector<Point> tiles;
    for (const Side side : allSides) {
        const int length = lengthOf(drawing.tiles.size(), side);
        const int edges = lengthOf(drawing.chunks, side);
        for (int edge = 0; edge < edges; ++edge) {
            int first = edge * length / edges + doorMargin;
            int end = (edge + 1) * length / edges - doorMargin;
            if (centredDoors && end - first > doorWidth) {
                first += (end - first - doorWidth + 1) / 2;
                end = first + doorWidth;
            }
            for (int along = first; along < end && !drawing.noDoors.contains({side, edge}); ++along)
                tiles.push_back(cellOnSide(inner, side, along - 1) + Point{1, 1});
        }
    }
    return tiles;
}

/// Gives `number` to the safe tiles within the walls that can be walked to from `start`.
void markArea(const TileMap& tiles, const TileKinds& kinds, Point start, int number, Grid<int>& areas) {
    flood(start, [&](Point p) {
        if (!tiles.bounds().grown(-1).contains(p) || !kinds.isSafe(tiles[p]) || areas[p] != 0)
            return false;
        areas[p] = number;
        return true;
    });
}

} // namespace

Template stretched(const Template& drawing, Size size, const TileKinds& kinds) {
    const Size original = drawing.tiles.size();
    if (size == original)
        return drawing;
    Template result{TileMap(size), drawing.spots, drawing.chunks, drawing.noDoors};
    forEachPoint(result.tiles.bounds(), [&](Point p) {
        const Tile tile = drawing.tiles[rescale(p, size, original)];
        result.tiles[p] = kinds[tile].isProp ? Tile::Floor : tile;
    });
    forEachPoint(drawing.tiles.bounds(), [&](Point p) {
        Tile& target = result.tiles[rescale(p, original, size)];
        if (kinds[drawing.tiles[p]].isProp && kinds.isSafe(target))
            target = drawing.tiles[p];
    });
    for (Spot& spot : result.spots)
        spot.at = rescale(spot.at, original, size);
    return result;
}

Template resized(const Template& drawing, Size size, const TileKinds& kinds) {
    Template result = stretched(drawing, size, kinds);
    std::set<std::pair<int, int>> taken;
    std::erase_if(result.spots,
                  [&taken](const Spot& spot) { return !taken.emplace(spot.at.x, spot.at.y).second; });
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

bool allowsDoor(const Template& drawing, Size size, Edge edge) {
    const int drawn =
        (2 * edge.along + 1) * lengthOf(drawing.chunks, edge.side) / (2 * lengthOf(size, edge.side));
    return !drawing.noDoors.contains({edge.side, drawn});
}

std::vector<Point> tilesThatBlockDoors(const Template& drawing, const TileKinds& kinds, bool centredDoors) {
    std::vector<Point> tiles = tilesInsideDoors(drawing, centredDoors);
    Grid<int> areas(drawing.tiles.size());
    std::vector<int> doorTilesIn(tiles.size() + 1);
    int number = 0;
    for (const Point tile : tiles) {
        markArea(drawing.tiles, kinds, tile, ++number, areas);
        ++doorTilesIn[areas[tile]];
    }
    const auto largest = std::max_element(doorTilesIn.begin() + 1, doorTilesIn.end()) - doorTilesIn.begin();
    std::erase_if(tiles, [&](Point tile) { return areas[tile] == largest; });
    return tiles;
}

} // namespace mortar

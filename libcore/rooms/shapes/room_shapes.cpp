#include "libcore/rooms/shapes/room_shapes.h"

#include "libcore/image/noise.h"

namespace mortar {
namespace {

bool isRock(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Bricks || tile == Tile::Empty;
}

/// Not 0 within so many steps of a tile that is no rock.
Grid<std::uint8_t> nearOpenTiles(const TileMap& tiles, int steps, const StopToken& stop = {}) {
    Grid<std::uint8_t> isNear(tiles.size());
    forEachPoint(tiles.bounds(), stop, [&](Point tile) {
        if (!isRock(tiles[tile]))
            isNear.fill(cellAt(tile).grown(steps), 1);
    });
    return isNear;
}

/// The tile of a chunk that is nearest to its middle, of those that are `wanted`; or else that middle.
template <typename Wanted>
Point nearestToMiddle(const Rect& chunk, Wanted wanted) {
    Point best = chunk.centre();
    int least = INT_MAX;
    forEachPoint(chunk.grown(-1), [&](Point tile) {
        if (const int distance = kingMovesBetween(tile, chunk.centre()); distance < least && wanted(tile))
            std::tie(best, least) = std::tie(tile, distance);
    });
    return best;
}

} // namespace

void drawShape(RoomCanvas& canvas, const ShapeRequest& request) {
    if (request.isNatural)
        growCave(canvas, request.arms);
    else
        drawBuiltShape(canvas, request.shape, request.arms);
    if (request.shape == RoomShape::Chasm)
        digChasm(canvas, request.arms[0], request.chasm, request.isNatural);
    if (request.isNatural) {
        decorateCave(canvas);
    } else {
        decorateBareFloor(canvas);
        decorateWalls(canvas);
    }
}

void drawFeature(RoomCanvas& canvas, const Rect& chunk, Content content) {
    const Point middle = nearestToMiddle(chunk, [&](Point tile) {
        return content == Content::Water
                   ? canvas.isBare(cellAt(tile).grown(1)) && !canvas.isKeptClear(tile)
                   : canvas.isWall(tile) && canvas.isSafe(tile + Point{0, 1}) && canvas.isInside(tile);
    });
    if (content == Content::Coins) {
        forEachPoint(cellAt(middle).grown(1), [&](Point tile) {
            if (tile == middle || (canvas.isWall(tile) && canvas.isSafe(tile + Point{0, 1})))
                canvas.dig(cellAt(tile), Tile::CoinBlock);
            else if (canvas.random.coin())
                canvas.block(tile, Tile::CoinBlock);
        });
        return;
    }
    const Random shore = canvas.random.fork(canvas.random.next());
    forEachInEllipse(Rect{middle.x - 3, middle.y - 2, 7, 5}, [&](Point tile) {
        const bool isCore = kingMovesBetween(tile, middle) <= 1;
        if (isCore || (canvas.isSafe(tile) && !canvas.isKeptClear(tile) &&
                       valueNoise(shore, tile.x / 3.0, tile.y / 3.0) > -0.3))
            canvas.dig(cellAt(tile), Tile::Water);
    });
}

void trimRock(TileMap& tiles, int thickness, const StopToken& stop) {
    Grid<std::uint8_t> isSeen = nearOpenTiles(tiles, thickness, stop);
    // Rock in the middle of a room stays, or the map would have a hole there.
    for (const Side side : allSides)
        for (int along = 0; along < lengthOf(tiles.size(), side); ++along) {
            std::vector<Point> unseen;
            flood(cellOnSide(tiles.size(), side, along), [&](Point tile) {
                if (isSeen.valueOr(tile, 1) != 0)
                    return false;
                isSeen[unseen.emplace_back(tile)] = 1;
                throwIfStopped(stop, unseen.size());
                return true;
            });
            // So does a small corner, which would be a pinhole between this room and its neighbours.
            constexpr std::size_t smallestNotch = 7;
            for (const Point tile : unseen.size() < smallestNotch ? std::span<Point>() : std::span(unseen))
                tiles[tile] = Tile::Empty;
        }
}

void wallInOpenTiles(TileMap& tiles) {
    const Grid<std::uint8_t> isSeen = nearOpenTiles(tiles, 1);
    forEachPoint(tiles.bounds(), [&](Point tile) {
        if (isSeen[tile] != 0 && tiles[tile] == Tile::Empty)
            tiles[tile] = Tile::Wall;
    });
}

} // namespace mortar

#include "libcore/model/corridor.h"

#include "libcore/base/positions.h"

namespace mortar {
namespace {

/// A stretch that runs up and down. Its first row is level with the floor of the passage above it.
struct Shaft {
    Rect tiles;
    std::optional<Socket> upperDoor;
    std::optional<Socket> lowerDoor;
    /// The side to which the upper passage leaves, if there is no door.
    Side upperWay = Side::Left;
};

/// The path with a further point beyond each door, and with no point in the middle of a straight stretch.
std::vector<Point> cornersOf(const Route& route) {
    std::vector<Point> points = route.path;
    if (!route.ends[0].isStairs)
        points.insert(points.begin(), points.front() - stepTowards(route.ends[0].side));
    if (!route.ends[1].isStairs)
        points.push_back(points.back() - stepTowards(route.ends[1].side));
    std::vector<Point> corners;
    for (const Point point : points) {
        const auto count = sizeOf(corners);
        const auto isInLine = [&](int Point::*axis) {
            return corners[count - 2].*axis == point.*axis && corners[count - 1].*axis == point.*axis;
        };
        if (count >= 2 && (isInLine(&Point::x) || isInLine(&Point::y)))
            corners.pop_back();
        corners.push_back(point);
    }
    return corners;
}

/// Counted from `origin`.
std::vector<Shaft> shaftsOf(const Route& route, Point origin) {
    std::vector<Point> corners = cornersOf(route);
    std::vector<Shaft> shafts;
    const auto last = sizeOf(corners) - 1;
    for (int index = 0; index < last; ++index) {
        if (corners[index].x != corners[index + 1].x)
            continue;
        const auto [upper, lower] = corners[index].y < corners[index + 1].y ? std::pair(index, index + 1)
                                                                            : std::pair(index + 1, index);
        const auto rowAt = [&](int corner, int belowSquare) {
            return corner == 0 || corner == last ? route.ends[corner == 0 ? 0 : 1].beyond().y
                                                 : corners[corner].y + route.width - 1 + belowSquare;
        };
        const auto doorAt = [&](int corner) {
            if (corner != 0 && corner != last)
                return std::optional<Socket>();
            Socket door = route.ends[corner == 0 ? 0 : 1];
            door.cell = door.cell - origin;
            return std::optional(door);
        };
        const Rect tiles{corners[index].x, rowAt(upper, 1), route.width,
                         rowAt(lower, 0) - rowAt(upper, 1) + 1};
        Shaft& shaft = shafts.emplace_back(Shaft{tiles.moved(-origin), doorAt(upper), doorAt(lower)});
        if (!shaft.upperDoor && corners[2 * upper - lower].x > corners[upper].x)
            shaft.upperWay = Side::Right;
    }
    return shafts;
}

void addFootholds(Grid<Terrain>& ground, const Shaft& shaft, const CorridorStyle& style) {
    const Rect& tiles = shaft.tiles;
    const auto put = [&](const Rect& area) {
        forEachPoint(area.intersected(ground.bounds()), [&](Point tile) {
            ground[tile] = ground[tile] == Terrain::Safe ? style.footholds : ground[tile];
        });
    };
    const auto rowOf = [&tiles](int y) { return Rect{tiles.x, y, tiles.width, 1}; };
    const int nearSide = shaft.upperWay == Side::Right ? tiles.right() - 1 : tiles.x;
    if (style.footholds == Terrain::Ladder) {
        // A ladder goes through the middle of each door, and a room's own way to its door may be in any
        // column.
        const auto middleOf = [](const Socket& door) { return door.tiles().centre().x; };
        put({shaft.upperDoor ? middleOf(*shaft.upperDoor) : nearSide, tiles.y, 1, tiles.height});
        put(shaft.upperDoor ? rowOf(tiles.y) : Rect());
        if (const int rows = style.wallAt(Side::Bottom) + 1; shaft.lowerDoor) {
            put({middleOf(*shaft.lowerDoor), tiles.bottom() - rows, 1, rows});
            put(rowOf(tiles.bottom() - 1));
        }
        return;
    }
    const int step = std::max(1, style.jumpHeight);
    if (style.footholds == Terrain::Platform) {
        for (int y = tiles.y; y < tiles.bottom(); y += step)
            put(rowOf(y));
        put(shaft.lowerDoor ? rowOf(tiles.bottom() - 1) : Rect());
        return;
    }
    // Ledges take turns in the two halves of the shaft, so that a jump straight up from one leads to the
    // next.
    bool isLeft = shaft.upperWay == Side::Left;
    const int half = tiles.width / 2;
    for (int y = tiles.y; y < tiles.bottom() && half > 0; y += step, isLeft = !isLeft) {
        // A low one stands off the wall, where it could block a door.
        const int gap = y > tiles.y && tiles.bottom() - y <= half ? half / 2 : 0;
        put(isLeft ? Rect{tiles.x + gap, y, half - gap, 1}
                   : Rect{tiles.x + half, y, tiles.width - half - gap, 1});
    }
}

} // namespace

int CorridorStyle::widthBetween(const Socket& one, const Socket& other, int wanted) const {
    const int narrower = std::min((one.isStairs ? other : one).width, (other.isStairs ? one : other).width);
    return wanted > 0 ? wanted : std::max(narrower, leastWidth);
}

CorridorEnd::CorridorEnd(const Socket& ofRoom, int width, const CorridorStyle& style)
    : socket(ofRoom), depth(ofRoom.isStairs ? 0 : style.wallAt(opposite(ofRoom.side))) {
    if (socket.isStairs) {
        square = socket.cell - Point{width / 2, style.isSideOn ? width - 1 : width / 2};
        return;
    }
    const Point step = stepTowards(socket.side);
    const auto ahead = [&](int tiles) { return socket.tiles().moved(step * tiles); };
    mouth = ahead(1).united(ahead(depth));
    // Its walls end at the room.
    const Rect walled = style.walled(mouth);
    mouthWithWalls = walled.intersected(walled.moved(step * depth));
    // Seen from the side, the floor stays level.
    const int inset =
        style.isSideOn && !isHorizontal(socket.side) ? socket.width - width : (socket.width - width) / 2;
    square = ahead(depth + 1).united(ahead(depth + width)).origin() +
             (isHorizontal(socket.side) ? Point{inset, 0} : Point{0, inset});
}

Rect Route::bounds() const {
    Rect all;
    for (const Rect& box : footprint)
        all = all.united(box);
    return all;
}

Corridor corridorAlong(const Route& route, const CorridorStyle& style) {
    const Point origin = route.bounds().origin();
    Corridor corridor{Grid<Terrain>(route.bounds().size(), Terrain::Outside)};
    for (const Rect& box : route.footprint)
        corridor.ground.fill(box.moved(-origin), Terrain::Solid);
    for (const Rect& box : route.open)
        corridor.ground.fill(box.moved(-origin), Terrain::Safe);
    for (const Socket& end : route.ends)
        if (!end.isStairs)
            corridor.sockets.push_back(
                {opposite(end.side), end.beyond().origin() - origin, end.width, end.kind});
    for (const Shaft& shaft : style.isSideOn ? shaftsOf(route, origin) : std::vector<Shaft>())
        addFootholds(corridor.ground, shaft, style);
    return corridor;
}

} // namespace mortar

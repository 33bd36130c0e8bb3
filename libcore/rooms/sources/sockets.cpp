#include "libcore/rooms/sources/sockets.h"

#include "libcore/model/map/oriented_room.h"

#include <cmath>

namespace mortar {
namespace {

struct Marker {
    Rect tiles;
    std::string kind;
    /// The side that it says that it faces.
    std::optional<Side> side;
    bool isPoint = false;
    /// None for a tile.
    std::vector<std::pair<int, int>> objects;
};

Point alongSide(Side side) {
    return isHorizontal(side) ? Point{1, 0} : Point{0, 1};
}

std::vector<Socket> gapsIn(const Grid<Terrain>& ground, const Surroundings& around) {
    std::vector<Socket> gaps;
    for (const Side side : allSides) {
        const auto isGap = [&](Point p) {
            return ground.valueOr(p, Terrain::Solid) == Terrain::Safe && around.isEdge(p, side);
        };
        forEachPoint(ground.bounds(), [&](Point first) {
            if (!isGap(first) || isGap(first - alongSide(side)))
                return;
            Socket& gap = gaps.emplace_back(Socket{side, first, 0});
            for (Point p = first; isGap(p); p = p + alongSide(side))
                ++gap.width;
        });
    }
    return gaps;
}

/// How many of its two ends touch a solid tile.
int jambsOf(const Socket& socket, const Grid<Terrain>& ground) {
    const Rect tiles = socket.tiles();
    int jambs = 0;
    for (const Point end : {tiles.origin() - alongSide(socket.side),
                            Point{tiles.right() - 1, tiles.bottom() - 1} + alongSide(socket.side)})
        jambs += ground.valueOr(end, Terrain::Outside) == Terrain::Solid ? 1 : 0;
    return jambs;
}

std::string plainText(const PropertyValue& value) {
    return value.as<std::string>() != nullptr || value.number() ? value.text() : std::string();
}

std::optional<Side> sideOfMarker(const MapObject& marker) {
    for (const char* key : {"side", "direction", "dir", "facing"})
        if (const std::optional<Side> side = sideNamedBy(plainText(propertyOf(marker.properties, key))))
            return side;
    const std::string words = marker.type + ' ' + marker.name;
    const std::array isNamed{hasWord(words, {"top", "up", "north"}), hasWord(words, {"right", "east"}),
                             hasWord(words, {"bottom", "down", "south"}), hasWord(words, {"left", "west"})};
    return includes(isNamed, true) ? std::optional(allSides[positionOf(isNamed, true)]) : std::nullopt;
}

void addMarkedTiles(std::vector<Marker>& markers, const TileMask& marked) {
    forEachPoint(marked.bounds(), [&](Point tile) {
        if (marked[tile] != 0)
            markers.push_back({cellAt(tile)});
    });
}

std::vector<Marker> markersIn(const RoomKit& kit, const DrawnRoom& room, const SocketPick& pick,
                              const std::string& kind) {
    // One that lies just outside is taken for the tiles beside it.
    const auto within = [whole = Rect::of(room.size)](Rect tiles) {
        if (tiles.overlaps(whole))
            return tiles.intersected(whole);
        const Point first{std::clamp(tiles.x, 1 - tiles.width, whole.width - 1),
                          std::clamp(tiles.y, 1 - tiles.height, whole.height - 1)};
        return tiles.overlaps(whole.grown(1)) ? Rect::at(first, tiles.size()).intersected(whole) : Rect();
    };
    std::vector<Marker> markers;
    for (int layer = 0; layer < std::ssize(room.layers); ++layer) {
        const MapLayer& about = kit.layers[room.layers[layer].layer];
        const std::vector<MapObject>& objects = room.layers[layer].objects;
        for (int index = 0; index < std::ssize(objects); ++index)
            if (const MapObject& object = objects[index]; isMarker(object, about, pick))
                markers.push_back({within(object.tiles(kit.tileSize)),
                                   plainText(propertyOf(object.properties, kind)),
                                   sideOfMarker(object),
                                   object.size == Position() && object.points.empty(),
                                   {{layer, index}}});
        if (pick.by == SocketPick::By::Layer && !about.holdsObjects && isCalled(about, pick.name))
            addMarkedTiles(markers, pickedTiles(kit, room, {about.name}));
    }
    if (pick.by == SocketPick::By::Tiles)
        addMarkedTiles(markers, taggedTiles(kit, room, pick.name));
    return markers;
}

/// A marker that lies just beyond the drawing is left to find its edge.
void takeInDoorway(const Marker& marker, Grid<Terrain>& ground) {
    for (const Side side : {Side::Top, Side::Left}) {
        const Socket run{side, marker.tiles.origin(), lengthOf(marker.tiles.size(), side)};
        if (marker.tiles.empty() || jambsOf(run, ground) < 2)
            continue;
        forEachPoint(marker.tiles,
                     [&ground](Point tile) { ground[tile] = std::max(ground[tile], Terrain::Safe); });
    }
}

class MarkerReader {
public:
    explicit MarkerReader(const Grid<Terrain>& ground)
        : ground_(ground), around_(ground), gaps_(gapsIn(ground, around_)) {
        std::erase_if(gaps_, [&ground](const Socket& gap) { return jambsOf(gap, ground) < 2; });
    }

    /// Both sides of a wall that is one tile thick may rank best.
    void read(const Marker& marker) {
        std::vector<Socket> best;
        Rank highest;
        for (const Side side : allSides) {
            const std::optional<Socket> socket = edgeNear(marker, side);
            if (!socket)
                continue;
            const Point away =
                socket->cell - marker.tiles.origin() - cellOnSide(marker.tiles.size(), side, 0);
            const Rank rank{marker.side == side, isOpenWay(*socket, std::abs(away.x + away.y)),
                            -std::abs(away.x + away.y), jambsOf(*socket, ground_), socket->width};
            if (best.empty() || rank > highest) {
                best = {*socket};
                highest = rank;
            } else if (rank == highest && side == opposite(best[0].side)) {
                best.push_back(*socket);
            }
        }
        // A marker that is as near to the walls on both sides lies in the middle of the room.
        const int depth = -std::get<2>(highest);
        if (best.size() > 1 && !isOpenWay(best[0], depth))
            best.clear();
        found_.deep += !best.empty() && depth > 1 ? 1 : 0;
        ++(best.empty() ? found_.strays : found_.markers);
        for (Socket& socket : best) {
            // A marker that has no width of its own, or lies well inside, takes its doorway; but not a whole
            // open side.
            if (const Socket* gap = gapAround(socket);
                gap != nullptr &&
                gap->width <= std::max(widestPlainDoor, lengthOf(ground_.size(), socket.side) / 2) &&
                (marker.isPoint || !socket.tiles().overlaps(marker.tiles.grown(1))))
                std::tie(socket.cell, socket.width) = std::tie(gap->cell, gap->width);
            found_.sockets.push_back(std::move(socket));
        }
    }

    FoundSockets finish() && {
        std::vector<Socket> pieces = std::exchange(found_.sockets, {});
        const auto orderOf = [](const Socket& socket) {
            return std::pair(socket.side, isHorizontal(socket.side)
                                              ? std::pair(socket.cell.y, socket.cell.x)
                                              : std::pair(socket.cell.x, socket.cell.y));
        };
        std::ranges::stable_sort(pieces, {}, [&](const Socket& item) { return orderOf(item); });
        for (Socket& piece : pieces) {
            if (found_.sockets.empty() || !continues(found_.sockets.back(), piece)) {
                found_.sockets.push_back(std::move(piece));
                continue;
            }
            Socket& socket = found_.sockets.back();
            socket.width = lengthOf(socket.tiles().united(piece.tiles()).size(), socket.side);
            socket.markers.insert(socket.markers.end(), piece.markers.begin(), piece.markers.end());
        }
        return std::move(found_);
    }

private:
    using Rank = std::tuple<bool, bool, int, int, int>;

    static constexpr int widestPlainDoor = 4;

    /// A marker may lie in a thick wall or up to two tiles out on the floor behind it, or just beyond what is
    /// drawn.
    std::optional<Socket> edgeNear(const Marker& marker, Side side) const {
        if (marker.tiles.empty())
            return std::nullopt;
        const Point step = stepTowards(side);
        Socket socket{side, marker.tiles.origin() + cellOnSide(marker.tiles.size(), side, 0),
                      lengthOf(marker.tiles.size(), side), marker.kind, marker.objects};
        if (around_.contain(socket.cell))
            socket.cell = socket.cell - step;
        constexpr int deepest = 4;
        constexpr int mostFloor = 2;
        for (int depth = 0, floor = 0; depth <= deepest && floor <= mostFloor;
             ++depth, socket.cell = socket.cell + step) {
            if (around_.isEdge(socket.tiles(), side))
                return socket;
            if (ground_.valueOr(socket.cell, Terrain::Solid) == Terrain::Safe && jambsOf(socket, ground_) < 2)
                ++floor;
        }
        return std::nullopt;
    }

    /// Whether no wall lies between a socket and its marker, which is so many tiles inside.
    bool isOpenWay(const Socket& socket, int depth) const {
        Point tile = socket.tiles().centre();
        for (; depth > 0 && ground_.valueOr(tile, Terrain::Solid) == Terrain::Safe; --depth)
            tile = tile - stepTowards(socket.side);
        return depth == 0;
    }

    const Socket* gapAround(const Socket& socket) const {
        const auto gap = std::ranges::find_if(gaps_, [&socket](const Socket& other) {
            return other.side == socket.side && other.tiles().contains(socket.tiles());
        });
        return gap == gaps_.end() ? nullptr : &*gap;
    }

    /// Markers that overlap are one socket, and so are single tiles that lie side by side.
    static bool continues(const Socket& socket, const Socket& piece) {
        return socket.side == piece.side &&
               (socket.tiles().overlaps(piece.tiles()) ||
                (piece.width == 1 && socket.kind == piece.kind &&
                 (socket.markers.empty() || std::ssize(socket.markers) == socket.width) &&
                 socket.tiles().contains(piece.cell - alongSide(piece.side))));
    }

    const Grid<Terrain>& ground_;
    Surroundings around_;
    /// Those with two jambs.
    std::vector<Socket> gaps_;
    FoundSockets found_;
};

} // namespace

bool isMarker(const MapObject& object, const MapLayer& layer, const SocketPick& pick) {
    if (pick.by == SocketPick::By::Layer)
        return isCalled(layer, pick.name);
    if (pick.by == SocketPick::By::Type)
        return isOfType(object, pick.name);
    const PropertyValue& value = propertyOf(object.properties, pick.name);
    return pick.by == SocketPick::By::Property && !value.isNull() && value != PropertyValue(false);
}

std::vector<Rect> markedTiles(const RoomKit& kit, const DrawnRoom& room, const SocketPick& pick) {
    std::vector<Rect> all;
    for (const Marker& marker : markersIn(kit, room, pick, {}))
        all.push_back(marker.tiles);
    return all;
}

FoundSockets findSockets(const RoomKit& kit, const DrawnRoom& room, const SocketPick& pick,
                         const std::string& kind, Grid<Terrain>& ground) {
    if (!pick.takesMarkers()) {
        std::vector<Socket> gaps = gapsIn(ground, Surroundings(ground));
        if (pick.by == SocketPick::By::WalledGaps)
            std::erase_if(gaps, [&ground](const Socket& gap) { return jambsOf(gap, ground) < 2; });
        return {gaps};
    }
    const std::vector<Marker> markers = markersIn(kit, room, pick, kind);
    for (const Marker& marker : markers) {
        takeInDoorway(marker, ground);
        // A door's tile is often on the layer of the walls.
        if (pick.by == SocketPick::By::Tiles)
            ground.fill(marker.tiles, Terrain::Safe);
    }
    MarkerReader reader(ground);
    for (const Marker& marker : markers)
        reader.read(marker);
    return std::move(reader).finish();
}

} // namespace mortar

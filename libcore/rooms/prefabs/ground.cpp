#include "libcore/rooms/prefabs/ground.h"

#include <cmath>

namespace mortar {
namespace {

/// On a finer grid, a tile counts if half of its cells do.
void markValues(TileMask& mask, const RoomKit& kit, const RoomLayer& layer, const std::vector<int>& wanted) {
    const MapLayer& about = kit.layers[layer.layer];
    const int samples = std::clamp(kit.tileSize / about.grid, 1, 4);
    const int step = kit.tileSize / samples;
    forEachPoint(mask.bounds(), [&](Point tile) {
        int hits = 0;
        forEachPoint({0, 0, samples, samples}, [&](Point sample) {
            const Point pixel = Point{tile.x * kit.tileSize + sample.x * step + step / 2,
                                      tile.y * kit.tileSize + sample.y * step + step / 2} -
                                about.offset;
            const int value = pixel.x < 0 || pixel.y < 0
                                  ? 0
                                  : layer.values.valueOr({pixel.x / about.grid, pixel.y / about.grid}, 0);
            hits += (wanted.empty() ? value != 0 : includes(wanted, value)) ? 1 : 0;
        });
        if (2 * hits >= samples * samples)
            mask[tile] = 1;
    });
}

void markLine(TileMask& mask, const MapObject& line, int tileSize) {
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const Position from = line.at + line.points[index - 1].rotated(line.rotation);
        const Position way = (line.points[index] - line.points[index - 1]).rotated(line.rotation);
        const int steps = 1 + std::min(static_cast<int>(2 * (std::abs(way.x) + std::abs(way.y)) / tileSize),
                                       4 * (mask.width() + mask.height()));
        for (int step = 0; step < steps; ++step) {
            const double share = (step + 0.5) / steps;
            mask[{std::clamp(static_cast<int>((from.x + share * way.x) / tileSize), 0, mask.width() - 1),
                  std::clamp(static_cast<int>((from.y + share * way.y) / tileSize), 0, mask.height() - 1)}] =
                1;
        }
    }
}

void markShape(TileMask& mask, const MapObject& object, int tileSize) {
    using Shape = MapObject::Shape;
    if (object.shape == Shape::Line) {
        markLine(mask, object, tileSize);
    } else if (object.shape == Shape::Box && std::fmod(object.rotation, 90) == 0) {
        // A wall may be a strip that misses the middle of its tiles.
        if (object.size != Position())
            mask.fill(object.tiles(tileSize), 1);
    } else if (object.shape != Shape::Text) {
        forEachPoint(object.tiles(tileSize).intersected(mask.bounds()), [&](Point tile) {
            if (object.covers({(tile.x + 0.5) * tileSize, (tile.y + 0.5) * tileSize}))
                mask[tile] = 1;
        });
    }
}

void markCollisionShapes(TileMask& mask, const RoomKit& kit, const RoomLayer& layer) {
    for (const PlacedTile& placed : layer.tiles)
        if (kit.tilesets[placed.tileset]->solid.contains(placed.tile))
            mask.fill(kit.tilesOf(placed), 1);
}

/// Those with a tile or an IntGrid's value on them.
TileMask drawnTiles(const RoomKit& kit, const DrawnRoom& room) {
    TileMask drawn(room.size);
    for (const RoomLayer& layer : room.layers) {
        for (const PlacedTile& placed : layer.tiles)
            drawn.fill(kit.tilesOf(placed), 1);
        if (!layer.values.cells().empty())
            markValues(drawn, kit, layer, {});
    }
    return drawn;
}

} // namespace

bool isCalled(const MapLayer& layer, std::string_view name) {
    return folded(layer.name) == folded(name) || findName(layer.groups, name) != none;
}

TileMask solidTiles(const RoomKit& kit, const DrawnRoom& room, const SolidPick& pick) {
    TileMask solid(room.size);
    for (const RoomLayer& layer : room.layers) {
        if (pick.layer.empty()) {
            markCollisionShapes(solid, kit, layer);
        } else if (!isCalled(kit.layers[layer.layer], pick.layer)) {
            continue;
        } else if (!layer.values.cells().empty()) {
            markValues(solid, kit, layer, pick.values);
        } else {
            for (const PlacedTile& placed : layer.tiles)
                solid.fill(kit.tilesOf(placed), 1);
            for (const MapObject& object : layer.objects)
                markShape(solid, object, kit.tileSize);
        }
    }
    return solid;
}

Grid<Terrain> groundOf(const RoomKit& kit, const DrawnRoom& room, const SolidPick& pick, Outline outline) {
    const TileMask solid = solidTiles(kit, room, pick);
    const TileMask taken = outline == Outline::Box ? TileMask(room.size, 1) : drawnTiles(kit, room);
    Grid<Terrain> ground(room.size);
    forEachPoint(ground.bounds(), [&](Point p) {
        ground[p] = solid[p] != 0 ? Terrain::Solid : taken[p] != 0 ? Terrain::Safe : Terrain::Outside;
    });
    return ground;
}

Surroundings::Surroundings(const Grid<Terrain>& ground) : outside_(ground.size()) {
    const auto claim = [&](Point p) {
        if (contain(p) || ground[p] != Terrain::Outside)
            return false;
        outside_[p] = 1;
        return true;
    };
    for (const Side side : allSides)
        for (int along = 0; along < lengthOf(ground.size(), side); ++along)
            flood(cellOnSide(ground.size(), side, along), claim);
}

bool Surroundings::isEdge(const Rect& tiles, Side side) const {
    bool all = true;
    forEachPoint(tiles, [&](Point tile) { all = all && isEdge(tile, side); });
    return all;
}

std::vector<Rect> footprintOf(const Grid<Terrain>& ground) {
    std::vector<Rect> boxes;
    // By its left column: the latest box, which a run of the same width in the next row extends.
    std::vector<int> latest(ground.width(), none);
    for (int y = 0; y < ground.height(); ++y) {
        const std::span<const Terrain> row = ground.row(y);
        for (auto start = row.begin(); start != row.end();) {
            const auto end = std::find(start, row.end(), Terrain::Outside);
            const Rect run{static_cast<int>(start - row.begin()), y, static_cast<int>(end - start), 1};
            start = run.empty() ? start + 1 : end;
            if (int& box = latest[run.x];
                box != none && boxes[box].bottom() == y && boxes[box].width == run.width) {
                ++boxes[box].height;
            } else if (!run.empty()) {
                box = sizeOf(boxes);
                boxes.push_back(run);
            }
        }
    }
    return boxes;
}

} // namespace mortar

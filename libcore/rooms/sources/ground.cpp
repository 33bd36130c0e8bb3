#include "libcore/rooms/sources/ground.h"

#include "libcore/base/limits.h"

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
                                layer.offset;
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

/// Marks what lies under the collision shapes of a tile that fills `picture`, as a tree's trunk but not its
/// crown.
void markShapesOfTile(TileMask& mask, const RoomKit& kit, const MapObject& picture) {
    const MapTileset& tileset = *kit.tilesets[picture.tileset];
    const Size source = tileset.cutoutOf(picture.tile).box.size();
    const auto inPicture = [&](Position pixel) {
        Position share{pixel.x / source.width, pixel.y / source.height};
        share = picture.flips.diagonal ? Position{share.y, share.x} : share;
        return Position{(picture.flips.across ? 1 - share.x : share.x) * picture.size.x,
                        (picture.flips.down ? 1 - share.y : share.y) * picture.size.y};
    };
    for (const MapObject& shape : tileset.tiles.at(picture.tile).shapes) {
        const auto [least, most] = shape.bounds();
        const MapObject diagonal{
            .at = picture.at, .rotation = picture.rotation, .points = {inPicture(least), inPicture(most)}};
        const auto [from, to] = diagonal.bounds();
        if (isCollisionShape(shape) && std::max({-from.x, -from.y, to.x, to.y}) < limits::pixelReach)
            mask.fill(diagonal.tiles(kit.tileSize), 1);
    }
}

void markCollisionShapes(TileMask& mask, const RoomKit& kit, const RoomLayer& layer) {
    for (const PlacedTile& placed : layer.tiles) {
        const TileData* data = kit.tilesets[placed.tileset]->dataOf(placed.tile);
        if (data == nullptr || !data->isSolid())
            continue;
        if (const Rect tiles = kit.tilesOf(placed); tiles.size().area() == 1)
            mask.fill(tiles, 1);
        else
            markShapesOfTile(mask, kit,
                             {.at = Position::of(placed.box.origin()),
                              .size = Position::of({placed.box.width, placed.box.height}),
                              .tileset = placed.tileset,
                              .tile = placed.tile,
                              .flips = placed.flips});
    }
    for (const MapObject& object : layer.objects)
        if (hasSolidTile(kit, object, {}))
            markShapesOfTile(mask, kit, kit.tilesets[object.tileset]->pictureBoxOf(object));
}

void markLayer(TileMask& mask, const RoomKit& kit, const RoomLayer& layer, const TerrainPick& pick) {
    if (!layer.values.cells().empty()) {
        markValues(mask, kit, layer, pick.values);
        return;
    }
    for (const PlacedTile& placed : layer.tiles)
        if (pick.ids.empty() || includes(pick.ids, placed.tile))
            mask.fill(kit.tilesOf(placed), 1);
}

TileMask slantedTiles(const RoomKit& kit, const DrawnRoom& room) {
    TileMask slanted(room.size);
    for (const RoomLayer& layer : room.layers)
        for (const PlacedTile& placed : layer.tiles)
            if (const TileData* data = kit.tilesets[placed.tileset]->dataOf(placed.tile);
                data != nullptr && isSlanted(*data))
                slanted.fill(kit.tilesOf(placed), 1);
    return slanted;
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

bool isOfType(const MapObject& object, const std::string& type) {
    if (type.size() > 2 && type.starts_with('*') && type.ends_with('*'))
        return mentions(object.type + ' ' + object.name, {folded(type.substr(1, type.size() - 2))});
    return findName({object.type, object.name}, type) != none;
}

bool TerrainPick::isLayer(const MapLayer& layer) const {
    return by == By::Layer && isCalled(layer, name);
}

bool TerrainPick::isWall(const MapObject& object, const MapLayer& layer) const {
    return by == By::Type ? isOfType(object, name) : isLayer(layer);
}

TileMask taggedTiles(const RoomKit& kit, const DrawnRoom& room, const std::string& tag) {
    TileMask tagged(room.size);
    std::map<const TileData*, bool> hasTag{{nullptr, false}};
    for (const RoomLayer& layer : room.layers) {
        for (const PlacedTile& placed : layer.tiles) {
            const auto [known, isNew] = hasTag.try_emplace(kit.tilesets[placed.tileset]->dataOf(placed.tile));
            if (isNew)
                known->second = findName(known->first->tags(), tag) != none;
            if (known->second)
                tagged.fill(kit.tilesOf(placed), 1);
        }
        for (const GridValue& value : kit.layers[layer.layer].values)
            if (folded(value.name) == folded(tag))
                markValues(tagged, kit, layer, {value.value});
    }
    return tagged;
}

bool hasSolidTile(const RoomKit& kit, const MapObject& object, const TerrainPick& pick) {
    const TileData* data =
        object.tileset == none ? nullptr : kit.tilesets[object.tileset]->dataOf(object.tile);
    return data != nullptr &&
           (pick.by == TerrainPick::By::Shapes
                ? data->isSolid()
                : pick.by == TerrainPick::By::Tiles && findName(data->tags(), pick.name) != none);
}

TileMask pickedTiles(const RoomKit& kit, const DrawnRoom& room, const TerrainPick& pick) {
    using By = TerrainPick::By;
    TileMask solid = pick.by == By::Tiles ? taggedTiles(kit, room, pick.name) : TileMask(room.size);
    for (const RoomLayer& layer : room.layers) {
        const MapLayer& about = kit.layers[layer.layer];
        if (pick.by == By::Shapes) {
            markCollisionShapes(solid, kit, layer);
            continue;
        }
        if (pick.isLayer(about))
            markLayer(solid, kit, layer, pick);
        for (const MapObject& object : layer.objects)
            if (pick.isWall(object, about) || hasSolidTile(kit, object, pick))
                markShape(solid, object, kit.tileSize);
    }
    return solid;
}

Grid<Terrain> groundOf(const RoomKit& kit, const DrawnRoom& room, const TerrainPick& pick, Outline outline) {
    const TileMask solid = pickedTiles(kit, room, pick);
    const TileMask taken = outline == Outline::Box ? TileMask(room.size, 1) : drawnTiles(kit, room);
    Grid<Terrain> ground(room.size);
    forEachPoint(ground.bounds(), [&](Point p) {
        ground[p] = solid[p] != 0 ? Terrain::Solid : taken[p] != 0 ? Terrain::Safe : Terrain::Outside;
    });
    return ground;
}

bool isSlanted(const TileData& tile) {
    return std::ranges::any_of(tile.shapes, [](const MapObject& shape) {
        const auto [least, most] = shape.bounds();
        const Position size = most - least;
        // A bevelled corner is no slope.
        return isCollisionShape(shape) && std::ranges::any_of(shape.points, [&](const Position& point) {
                   const Position edge =
                       (&point == &shape.points.back() ? shape.points[0] : *(&point + 1)) - point;
                   return 4 * std::abs(edge.x) > 3 * size.x && 4 * std::abs(edge.y) > size.y;
               });
    });
}

void addTerrains(Grid<Terrain>& ground, const RoomKit& kit, const DrawnRoom& room,
                 const std::map<Terrain, TerrainPick>& picks) {
    for (const auto& entry : pickedTerrains) {
        const Terrain terrain = entry.first;
        if (!picks.contains(terrain))
            continue;
        const bool isSlope = terrain == Terrain::Slope;
        const TerrainPick& pick = picks.at(terrain);
        const TileMask picked = isSlope && pick.by == TerrainPick::By::Shapes ? slantedTiles(kit, room)
                                                                              : pickedTiles(kit, room, pick);
        forEachPoint(ground.bounds(), [&](Point p) {
            // A slope with nothing open above it is part of a ceiling, or of a wall.
            const bool takes = isSlope ? isOpenTerrain(ground.valueOr(p - Point{0, 1}, Terrain::Outside))
                                       : ground[p] != Terrain::Solid;
            if (picked[p] != 0 && takes)
                ground[p] = terrain;
        });
    }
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

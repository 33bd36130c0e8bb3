#include "libcore/art/dressing.h"
#include "libcore/image/autotile/blob.h"

namespace mortar {
namespace {

/// The sheet, cut into tiles of this many of its own.
MapTileset tilesetOf(const TileSet& set, std::shared_ptr<const MapImage> image, Size tiles) {
    const int columns = set.columns() / tiles.width;
    MapTileset tileset{.name = set.name,
                       .tile = set.inPixels(Rect::of(tiles)).size(),
                       .columns = columns,
                       .count = columns * (set.rows() / tiles.height),
                       .image = std::move(image)};
    const auto idOf = [&](TileId id) {
        return id / set.columns() / tiles.height * columns + id % set.columns() / tiles.width;
    };
    const auto animate = [&](TileId id) {
        if (const auto frames = set.animations.find(id); frames != set.animations.end())
            for (const AnimationFrame& frame : frames->second)
                tileset.tiles[idOf(id)].frames.push_back({idOf(frame.tile), frame.milliseconds});
    };
    if (tiles.area() == 1)
        for (const auto& animation : set.animations)
            animate(animation.first);
    for (const auto& sprite : set.sprites)
        if (tiles.area() > 1 && sprite.second.size() == tiles)
            animate(sprite.second.y * set.columns() + sprite.second.x);
    return tileset;
}

void describeTiles(MapTileset& tileset, const TileSet& set, const Legend& legend) {
    tileset.weights = set.weights;
    const auto setKind = [&tileset](TileId id, Tile kind) {
        if (id != noTile)
            tileset.kinds[id] = static_cast<int>(kind);
    };
    for (const TileId id : set.shadedFloors)
        setKind(id, Tile::Floor);
    for (const TileId id : set.ornaments)
        setKind(set.transparent.contains(id) ? noTile : id, Tile::Wall);
    for (const TileId id : set.faces.tiles)
        setKind(id, Tile::Wall);
    for (const auto& capped : set.faces.capped)
        setKind(capped.second, Tile::Wall);
    for (const Side side : allSides)
        if (const auto lock = set.blocks.find(doorRole(Leaf::Locked, side)); lock != set.blocks.end())
            for (const TileId id : lock->second.tiles)
                setKind(id, Tile::LockedDoor);
    for (int number = 0; number < std::min(std::ssize(set.roles), std::ssize(legend.kinds)); ++number) {
        const auto kind = static_cast<Tile>(number);
        const std::string role = roleOfKind(legend, kind);
        for (const TileId id : set.role(kind))
            setKind(id, kind);
        if (const auto art = set.blocks.find(role); art != set.blocks.end()) {
            for (int variant = 0; variant < art->second.variantCount(); ++variant)
                forEachPoint(art->second.block.footprint,
                             [&](Point part) { setKind(art->second.tileAt(variant, part), kind); });
        } else if (isBlobRole(role) &&
                   (kind == Tile::Wall || set.role(kind)[0] != set.role(kind)[Blob::count - 1])) {
            // Editors offer the first terrain first.
            tileset.terrains.insert(kind == Tile::Wall ? tileset.terrains.begin() : tileset.terrains.end(),
                                    terrainOfRole(role, set.role(kind)));
        }
    }
}

/// Adds the look's sheet to the map, and gives a floor its tiles and sprites there.
void addSheet(Map& map, MapFloor& floor, const LevelContents& rooms, const Look& look, TileNotes notes,
              const StopToken& stop) {
    const TileSet& set = *look.tileSet;
    // A tileset has one size of tile, so the sheet is listed once for each size of sprite.
    std::map<std::string, Rect> sprites = set.sprites;
    for (std::size_t turn = 0; const MapObject& object : rooms.objects) {
        throwIfStopped(stop, ++turn);
        if (!sprites.contains(object.spriteName()))
            sprites[object.spriteName()] = set.spriteOf(object.spriteName());
    }
    std::map<std::pair<int, int>, int> tilesetOfSize{{{1, 1}, 0}};
    for (const auto& sprite : sprites)
        tilesetOfSize[{sprite.second.width, sprite.second.height}];
    const auto image = std::make_shared<const MapImage>(
        MapImage{.file = look.sheetName(), .image = {set.sheet, look.palette.colours}});
    floor.tileset = sizeOf(map.kit.tilesets);
    for (auto& [size, index] : tilesetOfSize) {
        index = sizeOf(map.kit.tilesets);
        MapTileset tileset = tilesetOf(set, image, {size.first, size.second});
        if (index == floor.tileset && notes == TileNotes::ForEditors)
            describeTiles(tileset, set, rooms.legend);
        map.kit.tilesets.push_back(std::make_shared<const MapTileset>(std::move(tileset)));
    }
    for (const auto& [name, tiles] : sprites) {
        const int index = tilesetOfSize[{tiles.width, tiles.height}];
        floor.sprites[name] = {index, tiles.y / tiles.height * map.kit.tilesets[index]->columns +
                                          tiles.x / tiles.width};
    }
}

} // namespace

std::vector<MapFloor> mapFloorsOf(const FloorBands& bands) {
    std::vector<MapFloor> floors;
    for (int number = bands.lowest; number <= bands.highest; ++number)
        floors.push_back({.number = number, .origin = bands.offsetOf(number)});
    return floors;
}

Map undressedMap(const LevelContents& rooms, const Look& look, TileNotes notes, const StopToken& stop) {
    const int tileSize = look.tileSet->tileSize;
    Map map{.size = rooms.areaOf(0).size(),
            .floors = mapFloorsOf(rooms.floors),
            .kit = {.tileSize = tileSize},
            .legend = rooms.legend,
            .lockKind = static_cast<int>(Tile::LockedDoor)};
    for (const std::string_view name : chunkLayerNames)
        map.kit.layers.push_back({.name = std::string(name), .grid = tileSize});
    map.kit.layers[indexOf(ChunkLayer::Locks)].holdsLocks = true;
    map.kit.layers[indexOf(ChunkLayer::Leaves)].holdsLeaves = true;
    map.kit.layers[indexOf(ChunkLayer::Overhead)].isOverhead = true;
    map.cells.assign(map.kit.layers.size(), CellLayer(noTile));
    std::map<std::string, const MapFloor*> firstWithSheet;
    for (MapFloor& floor : map.floors) {
        const auto [first, isNew] = firstWithSheet.try_emplace(look.on(floor.number).sheetName(), &floor);
        if (isNew)
            addSheet(map, floor, rooms, look.on(floor.number), notes, stop);
        else
            std::tie(floor.tileset, floor.sprites) = std::tie(first->second->tileset, first->second->sprites);
    }
    map.objects.reserve(rooms.objects.size());
    for (const MapObject& object : rooms.objects) {
        throwIfStopped(stop, map.objects.size());
        map.addObject(object, rooms.floors.floorAt(object.box.origin()));
    }
    return map;
}

} // namespace mortar

#include "libcore/art/dressing.h"

#include "libcore/image/autotile/blob.h"
#include "libcore/model/map/tile_drawing.h"

namespace mortar {
namespace {

/// The tile drawn on each layer at one place.
struct TileStack {
    TileId floor = noTile;
    TileId carpet = noTile;
    TileId hazard = noTile;
    TileId wall = noTile;
    TileId lock = noTile;
};

bool isMasonry(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Bricks;
}

/// Chooses among a tile set's tiles for one place.
class TileChooser {
public:
    TileChooser(const LevelContents& map, const TileSet& set, Point place)
        : map_(map), set_(set), place_(place),
          random_(place.x, Stream::Art, map.floors.placeOnFloor(place).y) {}

    TileId variantOf(Tile tile) { return random_.pick(set_.role(tile)); }

    TileId ground() {
        return isMasonry(beside({0, -1})) && !set_.shadedFloors.empty() ? random_.pick(set_.shadedFloors)
                                                                        : variantOf(Tile::Floor);
    }

    TileId blobOf(Tile tile) {
        const Blob blob = Blob::where(
            [&](Point step) { return isMasonry(tile) ? isMasonry(beside(step)) : beside(step) == tile; });
        const std::vector<TileId>& tiles = set_.role(tile);
        return tiles[random_.below(sizeOf(tiles) / Blob::count) * Blob::count + blob.number()];
    }

    TileId wall() {
        constexpr int tilesBetweenOrnaments = 4;
        const bool facesRoom = map_.isSafe(place_ + Point{0, 1}) && !isDoor(beside({0, 1}));
        const bool straight =
            isMasonry(beside({-1, 0})) && isMasonry(beside({1, 0})) && !isMasonry(beside({0, -1}));
        if (facesRoom && straight && place_.x % tilesBetweenOrnaments == 2 && !set_.ornaments.empty())
            return random_.pick(set_.ornaments);
        return blobOf(Tile::Wall);
    }

    /// Floor, if a wall does not fill its tile and a player could see what lies under it.
    TileId underWall() {
        const bool isSeen = set_.hasFloorUnderWalls && std::ranges::any_of(eightSteps, [this](Point step) {
                                return !isMasonry(beside(step)) && beside(step) != Tile::Empty;
                            });
        return isSeen ? set_.role(Tile::Floor)[0] : noTile;
    }

    TileId threshold() {
        return map_.framelessDoors.contains({place_.x, place_.y})
                   ? ground()
                   : set_.role(Tile::Door)[wallRunsAcross() ? 0 : 1];
    }

    TileId gate() const {
        const bool across = wallRunsAcross();
        const bool secondHalf = beside(across ? Point{-1, 0} : Point{0, -1}) == Tile::LockedDoor;
        return set_.role(Tile::LockedDoor)[(across ? 0 : 2) + (secondHalf ? 1 : 0)];
    }

private:
    Tile beside(Point step) const { return map_.tiles.valueOr(place_ + step, Tile::Empty); }
    bool wallRunsAcross() const { return isMasonry(beside({-1, 0})) || isMasonry(beside({1, 0})); }

    const LevelContents& map_;
    const TileSet& set_;
    Point place_;
    Random random_;
};

TileStack stackAt(const LevelContents& map, const TileSet& set, Point place) {
    TileChooser choose(map, set, place);
    const Tile tile = map.tiles[place];
    if (TileKinds::isOwn(tile)) {
        TileStack stack{.floor = choose.ground()};
        stack.*std::array{&TileStack::carpet, &TileStack::hazard,
                          &TileStack::wall}[indexOf(map.kindAt(place).terrain)] = choose.blobOf(tile);
        return stack;
    }
    switch (tile) {
    case Tile::Empty: return {};
    case Tile::Floor: return {.floor = choose.ground()};
    case Tile::Paving: return {.floor = choose.variantOf(tile)};
    case Tile::Door: return {.floor = choose.threshold()};
    case Tile::LockedDoor: return {.floor = choose.threshold(), .lock = choose.gate()};
    case Tile::Carpet: return {.floor = choose.ground(), .carpet = choose.blobOf(tile)};
    case Tile::Water: return {.floor = choose.ground(), .hazard = choose.blobOf(tile)};
    case Tile::Spikes: return {.floor = choose.ground(), .hazard = choose.variantOf(tile)};
    case Tile::Wall: return {.floor = choose.underWall(), .wall = choose.wall()};
    case Tile::Bricks: return {.floor = choose.underWall(), .wall = choose.blobOf(tile)};
    default: return {.floor = choose.ground(), .wall = choose.variantOf(tile)};
    }
}

/// The sheet, cut into tiles of this many of its own.
MapTileset tilesetOf(const TileSet& set, std::shared_ptr<const MapImage> image, Size tiles) {
    const int columns = set.columns() / tiles.width;
    return {.name = set.name,
            .tile = set.inPixels(Rect::of(tiles)).size(),
            .columns = columns,
            .count = columns * (set.sheet.height() / set.tileSize / tiles.height),
            .image = std::move(image)};
}

void describeTiles(MapTileset& tileset, const TileSet& set, const Legend& legend) {
    tileset.terrains = {{"Walls", "Wall", set.role(Tile::Wall)}};
    tileset.weights = set.weights;
    for (const TileId id : set.shadedFloors)
        tileset.kinds[id] = static_cast<int>(Tile::Floor);
    for (const TileId id : set.ornaments)
        tileset.kinds[id] = static_cast<int>(Tile::Wall);
    for (int kind = 0; kind < std::min(std::ssize(set.roles), std::ssize(legend.kinds)); ++kind)
        for (const TileId id : set.roles[kind])
            tileset.kinds[id] = kind;
}

/// Adds the look's sheet to the map, and gives a floor its tiles and sprites there.
void addSheet(Map& map, MapFloor& floor, const LevelContents& rooms, const Look& look) {
    const TileSet& set = *look.tileSet;
    // A tileset has one size of tile, so the sheet is listed once for each size of sprite.
    std::map<std::string, Rect> sprites = set.sprites;
    for (const MapObject& object : rooms.objects)
        if (!sprites.contains(object.spriteName()))
            sprites[object.spriteName()] = set.spriteOf(object.spriteName());
    std::map<std::pair<int, int>, int> tilesetOfSize{{{1, 1}, 0}};
    for (const auto& sprite : sprites)
        tilesetOfSize[{sprite.second.width, sprite.second.height}];
    const auto image = std::make_shared<const MapImage>(
        MapImage{.file = look.sheetName(), .image = {set.sheet, look.palette.colours}});
    floor.tileset = sizeOf(map.kit.tilesets);
    for (auto& [size, index] : tilesetOfSize) {
        index = sizeOf(map.kit.tilesets);
        MapTileset tileset = tilesetOf(set, image, {size.first, size.second});
        if (index == floor.tileset)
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

Map undressedMap(const LevelContents& rooms, const Look& look) {
    const int tileSize = look.tileSet->tileSize;
    Map map{.size = rooms.areaOf(0).size(),
            .floors = mapFloorsOf(rooms.floors),
            .kit = {.tileSize = tileSize},
            .legend = rooms.legend,
            .lockKind = static_cast<int>(Tile::LockedDoor)};
    for (const char* name : {"floor", "carpets", "hazards", "walls", "locks"})
        map.kit.layers.push_back({.name = name, .grid = tileSize});
    map.kit.layers.back().holdsLocks = true;
    map.cells.assign(map.kit.layers.size(), SparseGrid<TileId>(noTile));
    std::map<std::string, const MapFloor*> firstWithSheet;
    for (MapFloor& floor : map.floors) {
        const auto [first, isNew] = firstWithSheet.try_emplace(look.on(floor.number).sheetName(), &floor);
        if (isNew)
            addSheet(map, floor, rooms, look.on(floor.number));
        else
            std::tie(floor.tileset, floor.sprites) = std::tie(first->second->tileset, first->second->sprites);
    }
    for (const MapObject& object : rooms.objects)
        map.addObject(object, rooms.floors.floorAt(object.box.origin()));
    return map;
}

void dress(Map& map, const LevelContents& rooms, const Look& look, const Rect& area) {
    const TileSet& set = *look.on(rooms.floors.floorAt(area.origin())).tileSet;
    forEachPoint(area.intersected(rooms.tiles.bounds()), [&](Point place) {
        const TileStack stack = stackAt(rooms, set, place);
        auto layer = map.cells.begin();
        for (const TileId id : {stack.floor, stack.carpet, stack.hazard, stack.wall, stack.lock}) {
            if (id != noTile)
                layer->set(place, id);
            ++layer;
        }
    });
}

Image drawContents(const LevelContents& rooms, const Look& look, const Rect& area) {
    Map map = undressedMap(rooms, look);
    dress(map, rooms, look, area);
    return drawMap(map, area);
}

} // namespace mortar

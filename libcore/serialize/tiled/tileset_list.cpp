#include "libcore/serialize/tiled/tileset_list.h"

#include "libcore/serialize/tiled/tiled_json.h"

#include <fmt/format.h>

namespace mortar {
namespace {

/// Its tiles get their enum tags and custom data as properties.
Json ofLdtk(const MapTileset& tileset, MapFiles& files) {
    const std::optional<Image> padded = tileset.paddedImage();
    Json json = tiledTileset(tileset.name,
                             padded ? files.add(tileset.name, *padded)
                                    : files.linkOrCopy(*tileset.image, KitFormat::Tiled),
                             padded ? padded->pixels.size() : files.pixelSizeOf(*tileset.image),
                             {tileset.tile.width, tileset.margin, tileset.spacing});

    for (const auto& [id, data] : tileset.tiles)
        if (tileset.has(id))
            json["tiles"].push_back({{"id", id}, {"properties", tiledProperties(data.properties)}});
    return json;
}

Json collisionGroupOf(Json shapes) {
    return {{"type", "objectgroup"},
            {"draworder", "index"},
            {"opacity", 1},
            {"visible", true},
            {"objects", std::move(shapes)}};
}

/// The tiles as a list, with all that the tileset knows of them.
Json withTileData(std::map<TileId, Json> tiles, const MapTileset& tileset) {
    for (const auto& [id, data] : tileset.tiles) {
        if (!tileset.has(id))
            continue;
        Json& tile = tiles[id];
        tile["id"] = id;
        setUnlessUsual(tile, "type", data.type);
        if (!data.properties.empty())
            tile["properties"] = tiledProperties(data.properties);
        Json shapes;
        for (const MapObject& shape : data.shapes) {
            Json outline = tiledShape(sizeOf(shapes) + 1, shape, shape.corner(), true);
            outline["properties"] = tiledProperties(shape.properties);
            shapes.push_back(std::move(outline));
        }
        if (!shapes.empty())
            tile["objectgroup"] = collisionGroupOf(std::move(shapes));
        for (const AnimationFrame& frame : data.frames)
            tile["animation"].push_back({{"tileid", frame.tile}, {"duration", frame.milliseconds}});
    }
    Json list = Json::array();
    for (auto& tile : tiles)
        list.push_back(std::move(tile.second));
    return list;
}

/// Each tile's type is its name in the legend, and a solid tile or a lock has a collision box.
Json describedTiles(const MapTileset& sheet, const Map& map) {
    const Json box = withBox({{"id", 1}, {"visible", true}}, map.inPixels(cellAt({})));
    std::map<TileId, Json> tiles;
    for (const auto& [id, index] : sheet.kinds) {
        const TileKind& kind = map.legend.kinds[index];
        Json& tile = tiles[id] = {{"id", id}, {"type", kind.name}};
        if (sheet.weights.contains(id))
            tile["probability"] = sheet.weights.at(id);
        if (kind.terrain == Terrain::Solid || index == map.lockKind)
            tile["objectgroup"] = collisionGroupOf(Json::array({box}));
    }
    return withTileData(std::move(tiles), sheet);
}

/// For a designer's tileset in a pack, which has not kept what its editor said of it.
Json describedTileset(const MapTileset& tileset) {
    Json json{{"name", tileset.name}, {"properties", tiledProperties(tileset.properties)}};
    if (tileset.offset != Point())
        json["tileoffset"] = {{"x", tileset.offset.x}, {"y", tileset.offset.y}};
    if (tileset.fitsGrid)
        json["tilerendersize"] = "grid";
    if (tileset.keepsAspect)
        json["fillmode"] = "preserve-aspect-fit";
    std::map<TileId, Json> tiles;
    for (const auto& [id, cutout] : tileset.singles)
        tiles[id] = withBox({{"id", id}}, cutout.box);
    json["columns"] = tileset.columns;
    json["tilecount"] = tileset.singles.size();
    json["tiles"] = withTileData(std::move(tiles), tileset);
    return json;
}

/// For a sheet that Mortar has made.
Json ofSheet(const MapTileset& sheet, const Map& map, MapFiles& files) {
    const std::string image = files.copy(*sheet.image);
    const std::string name = fmt::format("{} {}x{}", sheet.name, sheet.tile.width, sheet.tile.height);
    std::string key = name + '/' + image;
    for (const TileKind& kind : map.legend.kinds)
        key += fmt::format("/{} {}", kind.name, static_cast<int>(kind.terrain));
    return files.sheetDescription(key, [&] {
        Json json = tiledTileset(name, image, files.pixelSizeOf(*sheet.image), {sheet.tile.width});
        json.update({{"tileheight", sheet.tile.height}, {"tilecount", sheet.count}});
        if (!sheet.kinds.empty() || !sheet.tiles.empty())
            json["tiles"] = describedTiles(sheet, map);
        for (const TerrainSet& terrain : sheet.terrains)
            json["wangsets"].push_back(tiledTerrain(terrain));
        return json;
    });
}

/// Mends each property that names a file, however deep in a tileset's JSON. `owner` is the file that it came
/// from.
void rebaseFiles(Json& value, const std::string& owner, const MapFiles& files) {
    if (!value.is_structured())
        return;
    if (value.contains("value") && value.value("type", Json()) == "file")
        value["value"] = files.rebased(value["value"].get<std::string>(), owner);
    for (Json& part : value)
        rebaseFiles(part, owner, files);
    for (const Json& member : value.contains("members") ? value["members"] : Json::array())
        value["value"][member.value("name", "")] = member.at("value");
}

/// The tiles of objects, and those that Mortar has put on the grid.
std::set<Sprite> spritesAndCellsOf(const Map& map) {
    std::set<Sprite> used;
    const auto note = [&used](const std::vector<MapObject>& objects) {
        for (const MapObject& object : objects)
            if (object.tileset != none)
                used.insert({object.tileset, object.tile});
    };
    note(map.objects);
    std::vector<std::uint8_t> isOnGrid(map.cells.empty() ? 0 : map.kit.tilesets[0]->count);
    for (const MapRoom& room : map.rooms) {
        for (const RoomLayer& layer : room.drawn->layers)
            note(layer.objects);
        for (int layer = 0; layer < std::ssize(map.cells); ++layer)
            map.forEachCell(layer, room.box, [&isOnGrid](Point /*place*/, TileId id) { isOnGrid[id] = 1; });
    }
    for (TileId id = 0; id < std::ssize(isOnGrid); ++id)
        if (isOnGrid[id] != 0)
            used.insert({0, id});
    return used;
}

} // namespace

TilesetList::TilesetList(const Map& map, MapFiles& files, std::set<TilesetUse> uses, const Atlas& baked,
                         const std::set<int>& valueLayers)
    : map_(map), kit_(map.kit), files_(files) {
    bool usesOriginal = false;
    for (const Sprite sprite : spritesAndCellsOf(map)) {
        if (isInOriginal(sprite))
            usesOriginal = true;
        else
            uses.insert({sprite.tileset});
    }
    const bool usesBaked = uses.erase(TilesetUse()) > 0;
    for (const TilesetUse use : uses)
        if (const MapTileset& tileset = *kit_.tilesets[use.tileset];
            tileset.image || !tileset.singles.empty())
            firstGids_[use] = add(
                describe(use), tileset.singles.empty() ? tileset.count : tileset.singles.rbegin()->first + 1);
    for (const int layer : valueLayers)
        addValues(layer);
    if (usesBaked) {
        const Image image = baked.image();
        firstGids_[{}] =
            add(tiledTileset("baked", files_.add("baked", image), image.pixels.size(), {kit_.tileSize}), 0);
    }
    // Last, so that the artist may add tiles to it. Only a designer's own rooms have baked tiles.
    if (usesOriginal)
        originalGid_ = add({{"source", files.pathTo(kit_.tilesets[0]->original->path)}}, 0);
}

bool TilesetList::isInOriginal(Sprite sprite) const {
    return sprite.tileset == 0 && kit_.tilesets[0]->original &&
           kit_.tilesets[0]->original->ids.contains(sprite.tile);
}

Gid TilesetList::gidOf(TilesetUse use, TileId tile) const {
    if (isInOriginal({use.tileset, tile}))
        return originalGid_ + kit_.tilesets[0]->original->ids.at(tile);
    const auto first = firstGids_.find(use);
    return first == firstGids_.end() ? 0 : first->second + tile;
}

Gid TilesetList::add(Json tileset, int ids) {
    Json& added = list.emplace_back();
    added["firstgid"] = nextGid_;
    for (const auto& member : tileset.items())
        added[member.key()] = std::move(member.value());
    return std::exchange(nextGid_, nextGid_ + std::max(1, ids));
}

Json TilesetList::describe(TilesetUse use) {
    const MapTileset& tileset = *kit_.tilesets[use.tileset];
    if (use.across == 0 && use.down == 0) {
        const std::string link = files_.linkTo(tileset);
        return link.empty() ? embedded(tileset) : Json{{"source", link}};
    }
    Json json = embedded(tileset);
    json["name"] = fmt::format("{} moved {} {}", tileset.name, use.across, use.down);
    json["tileoffset"] = {{"x", tileset.offset.x + use.across}, {"y", tileset.offset.y + use.down}};
    return json;
}

Json TilesetList::embedded(const MapTileset& tileset) {
    if (tileset.image && tileset.image->isMade())
        return ofSheet(tileset, map_, files_);
    Json json = tileset.native ? nativeOf(tileset.native) : describedTileset(tileset);
    if (json.contains("tileGridSize"))
        return ofLdtk(tileset, files_);
    rebaseFiles(json, tileset.file, files_);
    // Tiled ignores a colour key on the tile of a collection.
    const auto setImage = [this, isTile = !tileset.image](Json& owner, const MapImage& image) {
        owner.update({{"image", image.colourKey && isTile ? files_.copy(image)
                                                          : files_.linkOrCopy(image, KitFormat::Tiled)},
                      {"imagewidth", files_.pixelSizeOf(image).width},
                      {"imageheight", files_.pixelSizeOf(image).height}});
    };
    json.update({{"tilewidth", tileset.tile.width},
                 {"tileheight", tileset.tile.height},
                 {"margin", tileset.margin},
                 {"spacing", tileset.spacing}});
    if (tileset.image) {
        setImage(json, *tileset.image);
        json.update({{"columns", tileset.columns}, {"tilecount", tileset.count}});
        return json;
    }
    Json tiles = Json::array();
    for (const Json& tile : json["tiles"])
        if (const auto single = tileset.singles.find(tile.at("id"));
            single != tileset.singles.end() && single->second.image)
            setImage(tiles.emplace_back(tile), *single->second.image);
    json["tiles"] = std::move(tiles);
    return json;
}

void TilesetList::addValues(int index) {
    const MapLayer& layer = kit_.layers[index];
    const auto count = sizeOf(layer.values);
    Image image{Grid<Pixel>({count * layer.grid, layer.grid})};
    Json tiles;
    for (int id = 0; id < count; ++id) {
        const GridValue& value = layer.values[id];
        image.pixels.fill({id * layer.grid, 0, layer.grid, layer.grid}, id);
        image.palette.push_back(value.colour);
        tiles.push_back(
            {{"id", id}, {"type", value.name}, {"properties", tiledProperties({{"value", value.value}})}});
    }
    Json tileset = tiledTileset(layer.name + " values", files_.add(layer.name + " values", image),
                                image.pixels.size(), {layer.grid});
    tileset["tiles"] = std::move(tiles);
    valueGids_[index] = add(std::move(tileset), count);
}

Gid TilesetList::gidOfValue(int layer, int value) const {
    const int place = positionOf(kit_.layers[layer].values, value, &GridValue::value);
    return place == none ? 0 : valueGids_.at(layer) + place;
}

} // namespace mortar

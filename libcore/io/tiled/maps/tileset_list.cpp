#include "libcore/io/tiled/maps/tileset_list.h"

#include "libcore/io/files/text.h"
#include "libcore/io/tiled/tiled_document.h"

namespace mortar {
namespace {

/// Its tiles get their enum tags and custom data as properties.
Json ofLdtk(const MapTileset& tileset, ExportedArt& art) {
    // Tiled leaves out a last tile that is cut short, which would shift every id.
    const Image& image = tileset.image->image;
    const Rect last = tileset.cutoutOf(tileset.count - 1).box;
    Image whole{Grid<Pixel>(image.pixels.bounds().united(last).size())};
    const bool isCutShort = whole.pixels.size() != image.pixels.size();
    if (isCutShort)
        forEachPoint(image.pixels.bounds(), [&](Point p) { whole.pixels[p] = image.colourAt(p).argb; });
    Json json = tiledTileset(tileset.name,
                             isCutShort ? art.add(tileset.name, whole)
                                        : art.linkOrCopy(*tileset.image, KitFormat::Tiled),
                             whole.pixels.size(), {tileset.tile.width, tileset.margin, tileset.spacing});

    for (const auto& [id, data] : tileset.tiles)
        if (tileset.has(id))
            json["tiles"].push_back({{"id", id}, {"properties", tiledProperties(data.properties)}});
    return json;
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
            tile["objectgroup"] = {{"type", "objectgroup"},
                                   {"draworder", "index"},
                                   {"opacity", 1},
                                   {"visible", true},
                                   {"objects", Json::array({box})}};
    }
    for (const auto& [id, data] : sheet.tiles) {
        tiles[id]["id"] = id;
        for (const AnimationFrame& frame : data.frames)
            tiles[id]["animation"].push_back({{"tileid", frame.tile}, {"duration", frame.milliseconds}});
    }
    Json list = Json::array();
    for (auto& tile : tiles)
        list.push_back(std::move(tile.second));
    return list;
}

/// For a sheet that Mortar has made.
Json ofSheet(const MapTileset& sheet, const Map& map, ExportedArt& art) {
    Json json = tiledTileset(phrase("%1 %2", sheet.name, sheet.tile).toStdString(), art.copy(*sheet.image),
                             sheet.image->image.pixels.size(), {sheet.tile.width});
    json.update({{"tileheight", sheet.tile.height}, {"tilecount", sheet.count}});
    if (!sheet.kinds.empty() || !sheet.tiles.empty())
        json["tiles"] = describedTiles(sheet, map);
    for (const TerrainSet& terrain : sheet.terrains)
        json["wangsets"].push_back(tiledTerrain(terrain));
    return json;
}

/// Mends each property that names a file, however deep in a tileset's JSON. `owner` is the file that it came
/// from.
void rebaseFiles(Json& value, const std::string& owner, const ExportedArt& art) {
    if (!value.is_structured())
        return;
    if (value.contains("value") && value.value("type", Json()) == "file")
        value["value"] = art.rebased(value["value"], owner);
    for (Json& part : value)
        rebaseFiles(part, owner, art);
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
    for (const MapRoom& room : map.rooms) {
        for (const RoomLayer& layer : room.drawn->layers)
            note(layer.objects);
        for (int layer = 0; layer < std::ssize(map.cells); ++layer)
            map.forEachCell(layer, room.box, [&used](Point /*place*/, TileId id) { used.insert({0, id}); });
    }
    return used;
}

} // namespace

TilesetList::TilesetList(const Map& map, ExportedArt& art, std::set<TilesetUse> uses, const Atlas& baked,
                         const std::set<int>& valueLayers)
    : map_(map), kit_(map.kit), art_(art) {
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
            add(tiledTileset("baked", art_.add("baked", image), image.pixels.size(), {kit_.tileSize}), 0);
    }
    // Last, so that the artist may add tiles to it. Only a designer's own rooms have baked tiles.
    if (usesOriginal)
        originalGid_ = add({{"source", art.pathTo(kit_.tilesets[0]->original->path)}}, 0);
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

Gid TilesetList::add(const Json& tileset, int ids) {
    list.emplace_back(Json{{"firstgid", nextGid_}}).update(tileset);
    return std::exchange(nextGid_, nextGid_ + std::max(1, ids));
}

Json TilesetList::describe(TilesetUse use) {
    const MapTileset& tileset = *kit_.tilesets[use.tileset];
    if (use.across == 0 && use.down == 0) {
        const std::string link = art_.linkTo(tileset);
        return link.empty() ? embedded(tileset) : Json{{"source", link}};
    }
    Json json = embedded(tileset);
    json["name"] = phrase("%1 moved %2 %3", tileset.name, use.across, use.down).toStdString();
    json["tileoffset"] = {{"x", tileset.offset.x + use.across}, {"y", tileset.offset.y + use.down}};
    return json;
}

Json TilesetList::embedded(const MapTileset& tileset) {
    if (tileset.image && tileset.image->isMade())
        return ofSheet(tileset, map_, art_);
    Json json = nativeOf(tileset.native);
    if (json.contains("tileGridSize"))
        return ofLdtk(tileset, art_);
    rebaseFiles(json, tileset.file, art_);
    // Tiled ignores a colour key on the tile of a collection.
    const auto setImage = [this, isTile = !tileset.image](Json& owner, const MapImage& image) {
        owner.update({{"image", image.colourKey && isTile ? art_.copy(image)
                                                          : art_.linkOrCopy(image, KitFormat::Tiled)},
                      {"imagewidth", image.image.pixels.width()},
                      {"imageheight", image.image.pixels.height()}});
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
        image.pixels.fill({id * layer.grid, 0, layer.grid, layer.grid}, value.colour.argb);
        tiles.push_back(
            {{"id", id}, {"type", value.name}, {"properties", tiledProperties({{"value", value.value}})}});
    }
    Json tileset = tiledTileset(layer.name + " values", art_.add(layer.name + " values", image),
                                image.pixels.size(), {layer.grid});
    tileset["tiles"] = std::move(tiles);
    valueGids_[index] = add(tileset, count);
}

Gid TilesetList::gidOfValue(int layer, int value) const {
    const int place = positionOf(kit_.layers[layer].values, value, &GridValue::value);
    return place == none ? 0 : valueGids_.at(layer) + place;
}

} // namespace mortar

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
                             isCutShort ? art.add(tileset.name, whole) : art.linkOrCopy(*tileset.image, true),
                             whole.pixels.size(), {tileset.tile.width, tileset.margin, tileset.spacing});

    std::map<int, Json> values;
    for (const Json& tag : tileset.native->value("enumTags", Json::array()))
        for (const Json& id : tag.at("tileIds"))
            values[id][tag.at("enumValueId").get<std::string>()] = true;
    for (const Json& data : tileset.native->value("customData", Json::array()))
        values[data.at("tileId")]["data"] = data.at("data");
    for (const auto& [id, properties] : values)
        json["tiles"].push_back({{"id", id}, {"properties", tiledProperties(properties)}});
    return json;
}

/// Each tile's type is its name in the legend, and a solid tile or a lock has a collision box.
Json typedTiles(const MapTileset& sheet, const Map& map) {
    const Json box = withBox({{"id", 1}, {"visible", true}}, map.inPixels(cellAt({})));
    Json tiles = Json::array();
    for (const auto& [id, index] : sheet.kinds) {
        const TileKind& kind = map.legend.kinds[index];
        Json tile{{"id", id}, {"type", kind.name}};
        if (sheet.weights.contains(id))
            tile["probability"] = sheet.weights.at(id);
        if (kind.terrain == Terrain::Solid || index == map.lockKind)
            tile["objectgroup"] = {{"type", "objectgroup"},
                                   {"draworder", "index"},
                                   {"opacity", 1},
                                   {"visible", true},
                                   {"objects", Json::array({box})}};
        tiles.push_back(std::move(tile));
    }
    return tiles;
}

/// For a sheet that Mortar has made.
Json ofSheet(const MapTileset& sheet, const Map& map, ExportedArt& art) {
    Json json = tiledTileset(phrase("%1 %2", sheet.name, sheet.tile).toStdString(), art.copy(*sheet.image),
                             sheet.image->image.pixels.size(), {sheet.tile.width});
    json.update({{"tileheight", sheet.tile.height}, {"tilecount", sheet.count}});
    if (!sheet.kinds.empty())
        json["tiles"] = typedTiles(sheet, map);
    for (const TerrainSet& terrain : sheet.terrains)
        json["wangsets"].push_back(tiledTerrain(terrain));
    return json;
}

} // namespace

void changeProperties(Json& value, std::string_view type, const std::function<Json(const Json&)>& change) {
    if (!value.is_structured())
        return;
    if (value.contains("value") && value.value("type", Json()) == type)
        value["value"] = change(value["value"]);
    for (Json& part : value)
        changeProperties(part, type, change);
    for (const Json& member : value.contains("members") ? value["members"] : Json::array())
        value["value"][member.value("name", "")] = member.at("value");
}

void rebaseFiles(Json& value, const std::string& owner, const ExportedArt& art) {
    changeProperties(value, "file", [&](const Json& path) { return art.rebased(path, owner); });
}

TilesetList::TilesetList(const Map& map, ExportedArt& art)
    : map_(map), kit_(map.kit), art_(art), list_(Json::array()), atlas_(kit_.tileSize) {
    for (const auto& tileset : kit_.tilesets) {
        const int ids = tileset->singles.empty() ? tileset->count : tileset->singles.rbegin()->first + 1;
        firstGids_.push_back(tileset->image || !tileset->singles.empty() ? add(describe(*tileset), ids) : 0);
    }
    for (const MapLayer& layer : kit_.layers)
        if (hasTilesFor(layer, kit_))
            addValues(layer);
    // Last, so that the artist may add tiles to it.
    if (!kit_.tilesets.empty() && kit_.tilesets[0]->original)
        originalGid_ = add({{"source", art.pathTo(kit_.tilesets[0]->original->path)}}, 0);
}

Gid TilesetList::gidOf(int tileset, int tile) const {
    if (const auto& original = kit_.tilesets[tileset]->original; original && original->ids.contains(tile))
        return originalGid_ + original->ids.at(tile);
    return firstGids_[tileset] == 0 ? 0 : firstGids_[tileset] + tile;
}

Gid TilesetList::add(const Json& tileset, int ids) {
    list_.emplace_back(Json{{"firstgid", nextGid_}}).update(tileset);
    return std::exchange(nextGid_, nextGid_ + std::max(1, ids));
}

Json TilesetList::describe(const MapTileset& tileset) {
    if (const std::string link = art_.linkTo(tileset); !link.empty())
        return {{"source", link}};
    if (tileset.image && tileset.image->digest.empty())
        return ofSheet(tileset, map_, art_);
    Json json = nativeOf(tileset.native);
    if (json.contains("tileGridSize"))
        return ofLdtk(tileset, art_);
    rebaseFiles(json, tileset.file, art_);
    const auto setImage = [this](Json& owner, const MapImage& image) {
        owner.update({{"image", art_.linkOrCopy(image, true)},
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

void TilesetList::addValues(const MapLayer& layer) {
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
    valueGids_[&layer] = add(tileset, count);
}

Gid TilesetList::gidOf(const MapLayer& layer, int value) const {
    const auto found = std::ranges::find(layer.values, value, &GridValue::value);
    return found == layer.values.end()
               ? 0
               : valueGids_.at(&layer) + static_cast<Gid>(found - layer.values.begin());
}

Json TilesetList::list() && {
    if (!atlas_.empty()) {
        const Image image = atlas_.image();
        add(tiledTileset("baked", art_.add("baked", image), image.pixels.size(), {kit_.tileSize}), 0);
    }
    return std::move(list_);
}

} // namespace mortar

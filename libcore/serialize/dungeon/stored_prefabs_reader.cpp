#include "libcore/base/json/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/paths.h"
#include "libcore/image/image_json.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/model/properties/typed_properties.h"
#include "libcore/rooms/sources/sockets.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/recipe_parts.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

constexpr int reach = limits::pixelReach;

SharedJson nativeIn(const JsonField& owner, std::string_view key = "native") {
    const std::optional<JsonField> field = owner.find(key);
    return field ? share(field->value()) : nullptr;
}

Position readPosition(const JsonField& field) {
    const std::vector<JsonField> both = field.someItems(2);
    return {both.front().number(-reach, reach), both.back().number(-reach, reach)};
}

Point readOffset(const JsonField& field) {
    return field.point(-reach, {reach, reach});
}

Properties storedPropertiesIn(const JsonField& owner, const std::string& folder) {
    const std::optional<JsonField> field = owner.find("properties");
    return field && field->isObject() ? propertiesOfJson(field->value()) : readTypedProperties(owner, folder);
}

WangSet readStoredWangSet(const JsonField& field, const MapTileset& tileset) {
    WangSet set{readEach(field["names"], std::mem_fn(&JsonField::text)),
                readEach(field["colors"], readColour),
                {},
                readEach(field["flips"], [](const JsonField& flips) { return flips.integer(0, 7); })};
    for (const JsonField& tile : field["tiles"].someItems()) {
        const std::vector<JsonField> parts = tile.someItems();
        const std::vector<std::int64_t> id =
            parts[parts.size() / 2].integers(0, std::min(sizeOf(set.colours), UINT8_MAX));
        WangSet::Entry& entry = set.tiles.emplace_back(
            WangSet::Entry{parts[0].integer(0, INT_MAX), {}, parts.back().number(0, limits::tileWeight)});
        if (id.size() != entry.id.size() || !tileset.has(entry.tile) || set.flips.empty() ||
            set.shades.size() != set.colours.size())
            tile.failToFit();
        std::ranges::transform(id, entry.id.begin(),
                               [](std::int64_t colour) { return static_cast<std::uint8_t>(colour); });
    }
    return set;
}

Material readMaterial(const JsonField& field, const RoomKit& kit) {
    const std::size_t ground = groundSigns.find(field["ground"].text());
    if (ground == 0 || ground == std::string::npos)
        field["ground"].failToFit();
    Material material{field["name"].name(),
                      static_cast<Terrain>(ground),
                      readColour(field["color"]),
                      none,
                      field["value"].integer(0, UINT16_MAX),
                      field["tileset"].integer(none, sizeOf(kit.tilesets) - 1),
                      field["set"].integer(none, INT_MAX)};
    // A pack leaves out the tilesets that its rooms do not use. A material whose terrain is gone has no
    // layer.
    const bool terrainIsGone =
        material.tileset != none &&
        (material.set == none || material.set >= std::ssize(kit.tilesets[material.tileset]->wangSets));
    if (!terrainIsGone)
        material.layer = field["layer"].placeAmong(kit.layers.size());
    return material;
}

MapLayer readKitLayer(const JsonField& field, std::size_t layers) {
    MapLayer layer{.name = field["name"].text(),
                   .groups = readEach(field["groups"], std::mem_fn(&JsonField::text)),
                   .nativeGroups = nativeIn(field, "native_groups"),
                   .holdsObjects = field["objects"].flag(),
                   .drawsTopDown = field["top_down"].flag(),
                   .visible = field["visible"].flag(),
                   .opacity = field["opacity"].number(0, 1),
                   .tint = readColour(field["tint"]),
                   .offset = readOffset(field["offset"]),
                   .grid = field["grid"].integer(1, limits::imageSide),
                   .native = nativeIn(field)};
    if (const auto parallax = field.find("parallax"))
        layer.parallax = readPosition(*parallax);
    if (layer.groups.size() != (layer.nativeGroups ? layer.nativeGroups->size() : 0))
        field.failToFit();
    if (const auto rules = field.find("rules"))
        layer.rules = readAutoRules(*rules, layers);
    for (const JsonField& value : field.itemsOf("values"))
        layer.values.push_back(
            {value["value"].integer(1, UINT16_MAX), value["name"].text(), readColour(value["color"])});
    return layer;
}

/// Checks all that drawing and exporting rely on, since the file may have been edited by hand.
class PrefabReader {
public:
    PrefabReader(std::string folder, const std::function<MapImage(const JsonField&)>& readImage)
        : folder_(std::move(folder)), readImage_(readImage) {}

    std::shared_ptr<const SourcePrefabs> read(const JsonField& field) && {
        kit_.format = field["format"].keyword<KitFormat>();
        kit_.file = fileIn(field);
        kit_.tileSize = field["tile_size"].integer(field.find("prefabs") ? 1 : 0, limits::prefabTileSize);
        kit_.native = nativeIn(field);
        for (const JsonField& image : field.itemsOf("images"))
            addImage(image);
        for (const JsonField& tileset : field.itemsOf("tilesets"))
            readTileset(tileset);
        const std::vector<JsonField> layers = field.itemsOf("room_layers");
        for (const JsonField& layer : layers)
            kit_.layers.push_back(readKitLayer(layer, layers.size()));
        auto source = std::make_shared<SourcePrefabs>();
        source->solid = readTerrainPick(field["solid"]);
        source->isOfFormat2 = !field.find("sockets");
        if (const auto sockets = field.find("sockets"))
            source->sockets = {(*sockets)["by"].keyword<SocketPick::By>(), sockets->textOr("name")};
        for (const JsonField& prefab : field.itemsOf("prefabs", limits::prefabs))
            source->prefabs.push_back(readPrefab(prefab));
        for (const JsonField& material : field.itemsOf("materials"))
            source->materials.push_back(readMaterial(material, kit_));
        for (const JsonField& object : field.itemsOf("objects"))
            (source->doorObjects[object["picked_as"].text()] = readObject(object)).layer =
                object["layer"].text();
        for (const JsonField& name : field.itemsOf("links"))
            kit_.linkProperties.push_back(name.text());
        if (const auto directions = field.find("directions"))
            readDirections(*directions);
        else
            migrateUntypedKit(kit_);
        source->kit = std::make_shared<const RoomKit>(std::move(kit_));
        return source;
    }

private:
    Properties propertiesIn(const JsonField& owner) const { return storedPropertiesIn(owner, folder_); }

    void readDirections(const JsonField& field) {
        for (const auto& [key, words] : field.members()) {
            const std::vector<JsonField> items = words.items(allSides.size());
            std::ranges::transform(items, kit_.directions[key].begin(), &JsonField::text);
        }
    }

    void readTileData(const JsonField& field, MapTileset& tileset) const {
        TileData& data = tileset.tiles[field["id"].integer(INT_MIN, INT_MAX)] = {field["type"].text(),
                                                                                 propertiesIn(field)};
        for (const JsonField& shape : field.itemsOf("objects"))
            data.shapes.push_back(readObject(shape));
        for (const JsonField& frame : field.itemsOf("frames")) {
            const Size both = frame.pair({}, {INT_MAX, INT_MAX});
            if (!tileset.has(both.width))
                frame.failToFit();
            data.frames.push_back({both.width, both.height});
        }
    }

    std::string fileIn(const JsonField& owner) const { return resolved(owner["file"].text(), folder_); }

    void addImage(const JsonField& field) {
        MapImage image = readImage_(field);
        pixels_ += image.image.pixels.size().area();
        if (pixels_ > limits::sourcePixels)
            field.fail(Message::tr("there are %1, and the limit is %2.").with(pixels_, limits::sourcePixels));
        images_.push_back(std::make_shared<const MapImage>(std::move(image)));
    }

    std::shared_ptr<const MapImage> imageIn(const JsonField& owner) const {
        const std::optional<JsonField> place = owner.find("image");
        return place ? images_[place->placeAmong(images_.size())] : nullptr;
    }

    void readTileset(const JsonField& field) {
        constexpr int side = limits::imageSide;
        MapTileset tileset{.name = field["name"].text(),
                           .file = fileIn(field),
                           .ownFileDigest = field["own_file"].text(),
                           .identity = field["identity"].text(),
                           .tile = field["tile"].pair({1, 1}, {side, side}),
                           .margin = field["margin"].integer(0, side),
                           .spacing = field["spacing"].integer(0, side),
                           .columns = field["columns"].integer(0, side),
                           .image = imageIn(field),
                           .offset = readOffset(field["offset"]),
                           .fitsGrid = field.flagOr("fits_grid", false),
                           .keepsAspect = field.flagOr("keeps_aspect", false),
                           .properties = propertiesIn(field),
                           .native = nativeIn(field)};
        tileset.count = field["count"].integer(0, tileset.columns * side);
        for (const JsonField& single : field.itemsOf("singles"))
            tileset.singles[single["id"].integer(0, reach)] = {
                imageIn(single),
                {single["x"].integer(0, side), single["y"].integer(0, side), single["width"].integer(1, side),
                 single["height"].integer(1, side)}};
        for (const JsonField& tile : field.itemsOf("tiles"))
            readTileData(tile, tileset);
        for (const JsonField& id : field.itemsOf("opaque"))
            tileset.opaque.push_back(id.integer(0, INT_MAX));
        for (const JsonField& set : field.itemsOf("terrain_sets"))
            tileset.wangSets.push_back(readStoredWangSet(set, tileset));
        kit_.tilesets.push_back(std::make_shared<const MapTileset>(std::move(tileset)));
    }

    void requireTile(const JsonField& field, int tileset, int tile) const {
        if (tileset < 0 || tileset >= std::ssize(kit_.tilesets) || !kit_.tilesets[tileset]->has(tile))
            field.fail(Message::tr("tile %1 is in no tileset.").with(tile));
    }

    std::vector<PlacedTile> readPlacedTiles(const JsonField& field) const {
        const std::vector<std::int64_t> numbers = field.integers(-reach, INT_MAX);
        std::vector<PlacedTile> tiles;
        for (std::size_t first = 0; first + numbersOfTile <= numbers.size(); first += numbersOfTile) {
            const auto at = [&](int index, int least = -reach, int most = reach) {
                return std::clamp(static_cast<int>(numbers[first + index]), least, most);
            };
            tiles.push_back({{at(0), at(1), at(2, 1, limits::imageSide), at(3, 1, limits::imageSide)},
                             {at(4), at(5)},
                             at(6),
                             at(7, none, INT_MAX),
                             at(8, none, INT_MAX),
                             at(10, 0, PlacedTile::opaque),
                             Flips::ofBits(at(9))});
            requireTile(field, tiles.back().tileset, tiles.back().tile);
        }
        return tiles;
    }

    MapObject readObject(const JsonField& field) const {
        MapObject object = readStoredObject(field, folder_);
        if (const auto tileset = field.find("tileset")) {
            requireTile(field, object.tileset = tileset->placeAmong(kit_.tilesets.size()),
                        object.tile = field["tile"].integer(0, INT_MAX));
            object.flips = Flips::ofBits(field["flips"].integer(0, 7));
        }
        return object;
    }

    RoomLayer readRoomLayer(const JsonField& field) const {
        RoomLayer layer{.layer = field["layer"].placeAmong(kit_.layers.size()),
                        .native = nativeIn(field),
                        .properties = propertiesIn(field)};
        if (const auto offset = field.find("offset"))
            layer.offset = readOffset(*offset);
        for (const JsonField& group : field.itemsOf("groups"))
            layer.groupProperties.push_back(propertiesIn(group));
        layer.groupProperties.resize(kit_.layers[layer.layer].groups.size());
        if (const auto rules = field.find("rules"))
            layer.ruleInputs = {
                (*rules)["tileset"].placeAmong(kit_.tilesets.size()),
                (*rules)["seed"].integer(INT_MIN, INT_MAX),
                readEach((*rules)["groups"], [](const JsonField& uid) { return uid.integer(0, INT_MAX); }),
                readOffset((*rules)["shift"])};
        if (const auto tiles = field.find("stamps"))
            layer.tiles = readPlacedTiles(*tiles);
        if (const auto list = field.find("values")) {
            const std::vector<std::int64_t> values = list->integers(0, UINT16_MAX);
            const int columns = field["columns"].integer(1, reach);
            layer.values = Grid<std::uint16_t>({columns, sizeOf(values) / columns});
            std::copy_n(values.begin(), layer.values.cells().size(), layer.values.cells().begin());
        }
        for (const JsonField& object : field.itemsOf("objects"))
            layer.objects.push_back(readObject(object));
        return layer;
    }

    static std::vector<Socket> readSockets(const JsonField& list, const Rect& within) {
        return readEach(list, [&within](const JsonField& field) {
            Socket socket = readSocket(field);
            if (!within.contains(socket.tiles()))
                field.failToFit();
            socket.carves = field["carves"].flag();
            for (const JsonField& marker : field.itemsOf("markers")) {
                const Size places = marker.pair({}, {reach, reach});
                socket.markers.emplace_back(places.width, places.height);
            }
            return socket;
        });
    }

    Prefab readPrefab(const JsonField& field) {
        Prefab prefab{.name = field["name"].name(),
                      .room = sizeOf(kit_.rooms),
                      .tags = readTags(field["tags"]),
                      .weight = field["weight"].number(0, limits::prefabWeight),
                      .ground = readGround(field["ground"])};
        field["sockets"].someItems(limits::prefabSockets);
        prefab.sockets = readSockets(field["sockets"], prefab.ground.bounds());
        prefab.closed = readSockets(field["closed"], prefab.ground.bounds());
        prefab.ways = readDeclaredWays(field);
        analyseGround(prefab);
        DrawnRoom room{.name = prefab.name,
                       .file = fileIn(field),
                       .size = prefab.size(),
                       .properties = propertiesIn(field),
                       .native = nativeIn(field),
                       .clipsTiles = kit_.format == KitFormat::Ldtk};
        for (const JsonField& layer : field.itemsOf("drawn", limits::prefabLayers))
            room.layers.push_back(readRoomLayer(layer));
        analyseStyle(prefab, room);
        kit_.rooms.push_back(std::move(room));
        return prefab;
    }

    std::string folder_;
    const std::function<MapImage(const JsonField&)>& readImage_;
    RoomKit kit_;
    std::vector<std::shared_ptr<const MapImage>> images_;
    std::int64_t pixels_ = 0;
};

} // namespace

MapObject readStoredObject(const JsonField& field, const std::string& folder) {
    MapObject object{.type = field["type"].text(),
                     .name = field["name"].text(),
                     .properties = storedPropertiesIn(field, folder),
                     .id = field["id"].text(),
                     .shape = field["shape"].keyword<MapObject::Shape>(),
                     .at = readPosition(field["at"]),
                     .size = readPosition(field["size"]),
                     .pivot = readPosition(field["pivot"]),
                     .rotation = field["rotation"].number(-reach, reach),
                     .visible = field["visible"].flag(),
                     .opacity = field.numberOr("opacity", 1, 0, 1),
                     .native = nativeIn(field)};
    object.pivot = {std::clamp(object.pivot.x, 0.0, 1.0), std::clamp(object.pivot.y, 0.0, 1.0)};
    for (const JsonField& point : field.itemsOf("points"))
        object.points.push_back(readPosition(point));
    return object;
}

Grid<Terrain> readGround(const JsonField& field) {
    const std::vector<JsonField> rows = field.someItems(limits::prefabSide);
    Grid<Terrain> ground({std::clamp(sizeOf(rows[0].text()), 1, limits::prefabSide), sizeOf(rows)});
    for (int y = 0; y < ground.height(); ++y) {
        const std::string signs = rows[y].text();
        if (std::ssize(signs) != ground.width() || signs.find_first_not_of(groundSigns) != std::string::npos)
            rows[y].failToFit();
        std::ranges::transform(signs, ground.row(y).begin(),
                               [](char sign) { return static_cast<Terrain>(groundSigns.find(sign)); });
    }
    return ground;
}

void readStoredPrefabs(const JsonField& list, const std::string& folder, Recipe& recipe) {
    const auto readImage = [&folder](const JsonField& field) {
        MapImage image{field["file"].text(), field["digest"].text()};
        if (!image.isMade())
            image.file = resolved(image.file, folder);
        if (const auto key = field.find("color_key"))
            image.colourKey = readColour(*key);
        if (const auto colours = field.find("colors"))
            image.image.palette = readColours(*colours);
        image.image.pixels = readPixels(field["pixels"], image.image.palette);
        return image;
    };

    const std::vector<JsonField> sources = list.items();
    if (sources.size() != recipe.sources.size())
        list.fail(Message::tr("expected one entry for each of the recipe's sources."));
    for (std::size_t index = 0; index < sources.size(); ++index)
        recipe.sources[index].read = readSourcePrefabs(sources[index], folder, readImage);
}

std::shared_ptr<const SourcePrefabs>
readSourcePrefabs(const JsonField& field, const std::string& folder,
                  const std::function<MapImage(const JsonField&)>& readImage) {
    return PrefabReader(folder, readImage).read(field);
}

} // namespace mortar

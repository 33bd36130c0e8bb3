
#include "libcore/base/json/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/paths.h"
#include "libcore/io/tiled/maps/tiled_library.h"
#include "libcore/io/tiled/tileset_parser.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

constexpr int farthestPlace = limits::pixelReach;

SharedJson attributesOfLayer(Json layer) {
    for (const char* key : {"layers", "tilesets", "objects", "data", "chunks", "encoding", "compression",
                            "startx", "starty", "image", "imagewidth", "imageheight", "transparentcolor",
                            "repeatx", "repeaty", "editorsettings", "properties"})
        layer.erase(key);
    return share(std::move(layer));
}

/// A layer's own attributes, on top of those of the group that it lies in.
MapLayer within(MapLayer layer, const JsonField& field) {
    layer.name = field.textOr("name");
    layer.visible = layer.visible && field.flagOr("visible", true);
    layer.opacity *= field.numberOr("opacity", 1, 0, 1);
    const Position offset = readTiledPlace(field, "offsetx", "offsety") + Position::of(layer.offset);
    const auto rounded = [](double length) {
        return static_cast<int>(std::lround(std::clamp<double>(length, -farthestPlace, farthestPlace)));
    };
    layer.offset = {rounded(offset.x), rounded(offset.y)};
    layer.parallax = {layer.parallax.x * field.numberOr("parallaxx", 1, -farthestPlace, farthestPlace),
                      layer.parallax.y * field.numberOr("parallaxy", 1, -farthestPlace, farthestPlace)};
    // Tiled puts the alpha first.
    const std::string text = field.textOr("tintcolor");
    const Colour tint = parseColour(text.size() == 9 ? '#' + text.substr(3) + text.substr(1, 2) : text)
                            .value_or(Colour{0xffffffff});
    const Colour outer = std::exchange(layer.tint, {});
    for (const unsigned shift : {0U, 8U, 16U, 24U})
        layer.tint.argb |= (outer.argb >> shift & 0xffU) * (tint.argb >> shift & 0xffU) / 255 << shift;
    layer.native = attributesOfLayer(field.value());
    return layer;
}

class MapReader {
    using Budget = SourceFiles::Budget;

public:
    MapReader(JsonField map, std::string path, TiledLibrary& library, SourceFiles& files)
        : map_(std::move(map)), library_(library), files_(files), room_{.file = std::move(path)} {}

    RoomKit read() && {
        if (!map_.find("tilewidth") || map_.textOr("type", "map") != "map")
            map_.fail(Message::tr("this is not a Tiled map."));
        if (const std::string orientation = map_.textOr("orientation", "orthogonal");
            orientation != "orthogonal")
            map_.fail(
                Message::tr("the map is %1, and only orthogonal ones can be joined.").with(orientation));
        const Size tile{map_["tilewidth"].integer(1, limits::prefabTileSize),
                        map_["tileheight"].integer(1, limits::prefabTileSize)};
        if (tile.width != tile.height)
            map_.fail(Message::tr("its tiles are %1 pixels, and only square ones can be used.").with(tile));
        kit_.tileSize = tile.width;
        const bool isInfinite = map_.flagOr("infinite", false);
        if (!isInfinite) {
            extent_ = {0, 0, map_["width"].integer(0, INT_MAX), map_["height"].integer(0, INT_MAX)};
            checkRoomSize(map_, extent_.size());
        }
        for (const JsonField& entry : map_.itemsOf("tilesets", limits::drawings))
            tilesets_[entry["firstgid"].integer(1, 0x0fffffff)] = library_.tileset(entry, room_.file);
        readLayers(map_, {.nativeGroups = share(Json::array()), .grid = kit_.tileSize}, {});
        if (isInfinite)
            cropToTiles();
        files_.spend(Budget::Cells, extent_.size().area());

        for (const auto& [layer, field] : imageLayers_)
            readImage(field, room_.layers[layer]);
        room_.size = extent_.size();
        room_.properties = propertiesOf(map_);
        if (!map_.textOr("class").empty() && !includes(room_.properties, "class", &Property::name))
            room_.properties.push_back({"class", map_.textOr("class"), true});
        room_.native = attributesOfLayer(map_.value());
        kit_.rooms.push_back(std::move(room_));
        return std::move(kit_);
    }

private:
    /// Of the map or a layer.
    Properties propertiesOf(const JsonField& owner) const {
        return library_.types.withDefaults(library_.types.propertiesOf(owner, room_.file),
                                           owner.textOr("class"));
    }

    void readLayers(const JsonField& owner, const MapLayer& group, const std::vector<Properties>& ofGroups) {
        for (const JsonField& unnamed : owner.itemsOf("layers", limits::prefabLayers)) {
            const JsonField field = unnamed.named(unnamed.textOr("name"));
            MapLayer about = within(group, field);
            const std::string type = field["type"].text();
            if (type == "group") {
                Json groups = *about.nativeGroups;
                groups.push_back(*about.native);
                about.groups.push_back(about.name);
                about.nativeGroups = share(std::move(groups));
                std::vector<Properties> inner = ofGroups;
                inner.push_back(propertiesOf(field));
                readLayers(field, about, inner);
                continue;
            }
            if (std::ssize(kit_.layers) == limits::prefabLayers)
                map_.fail(Message::tr("it has more than %1 layers.").with(limits::prefabLayers));
            about.holdsObjects = type != "tilelayer";
            about.drawsTopDown = field.textOr("draworder") != "index";
            RoomLayer layer{
                .layer = sizeOf(kit_.layers), .properties = propertiesOf(field), .groupProperties = ofGroups};
            if (field.textOr("mode", "normal") != "normal")
                files_.remark(
                    Message::tr("the layer %1 has a blend mode, which only an export to Tiled keeps.")
                        .with(about.name));
            if (type == "tilelayer")
                readTiles(field, about.offset, layer);
            else if (type == "imagelayer" && !field.textOr("image").empty())
                imageLayers_.emplace_back(layer.layer, field);
            files_.spend(Budget::Objects, std::ssize(field.itemsOf("objects")));
            for (const JsonField& object : field.itemsOf("objects"))
                layer.objects.push_back(readObject(object, about.offset));
            kit_.layers.push_back(std::move(about));
            room_.layers.push_back(std::move(layer));
        }
    }

    struct FoundTile {
        const TiledTilesetEntry* owner = nullptr;
        /// In the kit.
        int tileset = 0;
        int id = 0;
    };

    FoundTile tileIn(const TiledTilesetEntry& owner, int id, const JsonField& field) {
        if (!owner.tileset)
            field.fail(owner.fault);
        if (!owner.tileset->has(id))
            field.fail(owner.tileFaults.contains(id)
                           ? owner.tileFaults.at(id)
                           : Message::tr("the tileset %1 has no tile %2.").with(owner.tileset->name, id));
        return {&owner, placeInKit(owner.tileset), id};
    }

    int placeInKit(const std::shared_ptr<const MapTileset>& tileset) {
        if (!includes(kit_.tilesets, tileset))
            kit_.tilesets.push_back(tileset);
        return positionOf(kit_.tilesets, tileset);
    }

    FoundTile tileOf(Gid gid, const JsonField& field) {
        const auto after = tilesets_.upper_bound(withoutFlips(gid));
        if (after == tilesets_.begin())
            field.fail(Message::tr("tile %1 is in no tileset.").with(withoutFlips(gid)));
        return tileIn(*std::prev(after)->second,
                      static_cast<int>(withoutFlips(gid) - std::prev(after)->first), field);
    }

    void readTiles(const JsonField& field, Point offset, RoomLayer& layer) {
        for (const JsonField& chunk : field.find("chunks") ? field["chunks"].items() : std::vector{field}) {
            constexpr int farthestTile = 30'000;
            const Rect area{chunk.integerOr("x", 0, -farthestTile, farthestTile),
                            chunk.integerOr("y", 0, -farthestTile, farthestTile),
                            chunk.integerOr("width", extent_.width, 0, INT_MAX),
                            chunk.integerOr("height", extent_.height, 0, INT_MAX)};
            // An infinite map's empty layer has no chunks.
            if (area.empty() || (map_.flagOr("infinite", false) && !field.find("chunks")))
                continue;
            checkRoomSize(chunk, area.size());
            files_.spend(Budget::Cells, area.size().area());
            const Grid<Gid> gids = decodeTiles(field, chunk["data"], area.size());
            files_.spend(Budget::Tiles, area.size().area() - std::ranges::count(gids.cells(), 0));
            forEachPoint(gids.bounds(), [&](Point p) {
                if (withoutFlips(gids[p]) != 0)
                    layer.tiles.push_back(placedTileOf(gids[p], p + area.origin(), offset, field));
            });
        }
        // Where tiles overlap, the order in which they are drawn shows.
        const Point way = wayOfRenderOrder(map_.textOr("renderorder"));
        const auto isEarlier = [way](const PlacedTile& one, const PlacedTile& other) {
            return std::pair(one.anchor.y * way.y, one.anchor.x * way.x) <
                   std::pair(other.anchor.y * way.y, other.anchor.x * way.x);
        };
        if (!std::ranges::is_sorted(layer.tiles, isEarlier))
            std::ranges::stable_sort(layer.tiles, isEarlier);
        layer.tiles.shrink_to_fit();
    }

    PlacedTile placedTileOf(Gid gid, Point place, Point offset, const JsonField& field) {
        const FoundTile tile = tileOf(gid, field);
        const Rect cell = cellAt(place).scaled(kit_.inPixels({1, 1}));
        drawn_ = drawn_.united(cellAt(place));
        return {.box = tile.owner->tileset->boxInCell(tile.id, flipsOf(gid), kit_.tileSize)
                           .moved(cell.origin() + offset),
                .anchor = cell.centre(),
                .tileset = tile.tileset,
                .tile = tile.id,
                .flips = flipsOf(gid)};
    }

    /// A dungeon has the image once for each room, so it becomes a tile object.
    void readImage(const JsonField& field, RoomLayer& layer) {
        const Rect pixels = extent_.scaled(kit_.inPixels({1, 1}));
        Point corner = kit_.layers[layer.layer].offset - pixels.origin();
        const auto tileset = library_.imageLayerTileset(field, room_.file, pixels.size(), corner);
        layer.objects.push_back({.at = Position::of(corner + Point{0, tileset->tile.height}),
                                 .size = Position::of({tileset->tile.width, tileset->tile.height}),
                                 .pivot = {0, 1},
                                 .tileset = placeInKit(tileset)});
    }

    MapObject readObject(const JsonField& instance, Point offset) {
        const Properties own = library_.types.propertiesOf(instance, room_.file);
        const std::string modelFile = pathIn(room_.file, instance.textOr("template"));
        if (modelFile.empty())
            return objectOf(instance, own, offset, std::nullopt);
        const JsonField& model = library_.objectTemplate(modelFile);
        std::optional<FoundTile> tile;
        // A template numbers its tile by a tileset of its own.
        if (const auto gid = model["object"].find("gid"); gid && !instance.find("gid"))
            tile = tileIn(*library_.tileset(model["tileset"], modelFile),
                          static_cast<int>(withoutFlips(gidIn(*gid))) -
                              model["tileset"]["firstgid"].integer(1, INT_MAX),
                          instance);
        // An instance's keys go over its template's, and so does each of its properties.
        const Properties properties = overlaid(library_.types.propertiesOf(model["object"], modelFile), own);
        Json whole = model["object"].value();
        whole.update(instance.value());
        whole.erase("template");
        return objectOf(JsonField::of(std::move(whole), room_.file), properties, offset, tile);
    }

    static Gid gidIn(const JsonField& field) { return static_cast<Gid>(field.number(0, UINT32_MAX)); }

    MapObject objectOf(const JsonField& field, const Properties& own, Point offset,
                       std::optional<FoundTile> tile) {
        MapObject object = readTiledShape(field);
        object.at = object.at + Position::of(offset);
        Json native = field.value();
        native.erase("properties");
        object.native = share(std::move(native));
        if (const auto gid = field.find("gid"); gid && gidIn(*gid) != 0) {
            object.flips = flipsOf(gidIn(*gid));
            takeTile(object, tile ? *tile : tileOf(gidIn(*gid), field));
        }
        object.properties =
            library_.types.withDefaults(overlaid(std::move(object.properties), own), object.type);
        if (const auto* type = propertyOf(object.properties, "type").as<std::string>();
            type != nullptr && object.type.empty())
            object.type = *type;
        return object;
    }

    /// An object inherits its tile's size, class and properties.
    static void takeTile(MapObject& object, const FoundTile& tile) {
        const Size size = tile.owner->tileset->cutoutOf(tile.id).box.size();
        std::tie(object.tileset, object.tile, object.pivot) =
            std::tie(tile.tileset, tile.id, tile.owner->pivot);
        if (object.size == Position())
            object.size = Position::of({size.width, size.height});
        const TileData* data = tile.owner->tileset->dataOf(tile.id);
        if (data == nullptr)
            return;
        if (object.type.empty())
            object.type = data->type;
        for (Property& property : object.properties = data->properties)
            property.isInherited = true;
    }

    void cropToTiles() {
        checkRoomSize(map_, (extent_ = drawn_).size());
        const Point by = -extent_.scaled(kit_.inPixels({1, 1})).origin();
        for (RoomLayer& layer : room_.layers) {
            for (PlacedTile& placed : layer.tiles) {
                placed.box = placed.box.moved(by);
                placed.anchor = placed.anchor + by;
            }
            for (MapObject& object : layer.objects)
                object.at = object.at + Position::of(by);
        }
    }

    JsonField map_;
    TiledLibrary& library_;
    SourceFiles& files_;
    RoomKit kit_;
    DrawnRoom room_;
    /// By their first gids.
    std::map<Gid, std::shared_ptr<const TiledTilesetEntry>> tilesets_;
    /// By their places among the layers. They are read last, since they may fill the room.
    std::vector<std::pair<int, JsonField>> imageLayers_;
    /// In tiles: the room, and the cells that hold any.
    Rect extent_;
    Rect drawn_;
};

} // namespace

RoomKit readTiledMap(const JsonField& map, const std::string& path, TiledLibrary& library,
                     SourceFiles& files) {
    return MapReader(map, path, library, files).read();
}

} // namespace mortar

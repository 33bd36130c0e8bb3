
#include "libcore/base/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/base/paths.h"
#include "libcore/io/tiled/maps/tiled_library.h"
#include "libcore/io/tiled/tileset_parser.h"
#include "libcore/model/property_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

constexpr int farthestPlace = limits::pixelReach;

Position placeOf(const JsonField& field, const char* x, const char* y) {
    return {field.numberOr(x, 0, -farthestPlace, farthestPlace),
            field.numberOr(y, 0, -farthestPlace, farthestPlace)};
}

SharedJson attributesOfLayer(Json layer) {
    for (const char* key :
         {"layers", "tilesets", "objects", "data", "chunks", "encoding", "compression", "startx", "starty",
          "image", "imagewidth", "imageheight", "transparentcolor", "repeatx", "repeaty", "editorsettings"})
        layer.erase(key);
    return share(std::move(layer));
}

/// A layer's own attributes, on top of those of the group that it lies in.
MapLayer within(MapLayer layer, const JsonField& field) {
    layer.name = field.textOr("name");
    layer.visible = layer.visible && field.flagOr("visible", true);
    layer.opacity *= field.numberOr("opacity", 1, 0, 1);
    const Position offset = placeOf(field, "offsetx", "offsety") + Position::of(layer.offset);
    const auto rounded = [](double length) {
        return static_cast<int>(std::lround(std::clamp<double>(length, -farthestPlace, farthestPlace)));
    };
    layer.offset = {rounded(offset.x), rounded(offset.y)};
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

/// An instance's keys go over its template's, and so does each of its properties.
Json withTemplate(const JsonField& instance, const JsonField& model, const std::string& modelFile,
                  const std::string& mapFile) {
    Json properties = Json::array();
    const Json own = tiledValues(instance);
    for (const JsonField& property : model.itemsOf("properties")) {
        if (own.contains(property["name"].text()))
            continue;
        properties.push_back(property.value());
        if (property.textOr("type") == "file")
            properties.back()["value"] =
                relativeTo(pathIn(modelFile, property["value"].text()), folderOf(mapFile));
    }
    for (const JsonField& property : instance.itemsOf("properties"))
        properties.push_back(property.value());
    Json object = model.value();
    object.update(instance.value());
    object.erase("template");
    object["properties"] = std::move(properties);
    return object;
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
        readLayers(map_, {.nativeGroups = share(Json::array()), .grid = kit_.tileSize});
        if (isInfinite)
            cropToTiles();
        files_.spend(Budget::Cells, extent_.size().area());

        Json properties = tiledValues(map_);
        if (!map_.textOr("class").empty())
            properties.emplace("class", map_.textOr("class"));
        room_.size = extent_.size();
        room_.properties = propertiesOfJson(properties);
        room_.native = attributesOfLayer(map_.value());
        kit_.rooms.push_back(std::move(room_));
        return std::move(kit_);
    }

private:
    void readLayers(const JsonField& owner, const MapLayer& group) {
        for (const JsonField& unnamed : owner.itemsOf("layers", limits::prefabLayers)) {
            const JsonField field = unnamed.named(unnamed.textOr("name"));
            MapLayer about = within(group, field);
            const std::string type = field["type"].text();
            if (type == "group") {
                Json groups = *about.nativeGroups;
                groups.push_back(*about.native);
                about.groups.push_back(about.name);
                about.nativeGroups = share(std::move(groups));
                readLayers(field, about);
                continue;
            }
            if (std::ssize(kit_.layers) == limits::prefabLayers)
                map_.fail(Message::tr("it has more than %1 layers.").with(limits::prefabLayers));
            about.holdsObjects = type != "tilelayer";
            about.drawsTopDown = field.textOr("draworder") != "index";
            RoomLayer layer{.layer = sizeOf(kit_.layers)};
            if (type == "tilelayer")
                readTiles(field, about.offset, layer);
            else if (type == "imagelayer")
                readImage(field, about.offset, layer);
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
        const auto place = std::ranges::find(kit_.tilesets, owner.tileset) - kit_.tilesets.begin();
        if (place == std::ssize(kit_.tilesets))
            kit_.tilesets.push_back(owner.tileset);
        return {&owner, static_cast<int>(place), id};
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
        const std::string order = map_.textOr("renderorder");
        const Point way{order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
        const auto isEarlier = [way](const PlacedTile& one, const PlacedTile& other) {
            return std::pair(one.anchor.y * way.y, one.anchor.x * way.x) <
                   std::pair(other.anchor.y * way.y, other.anchor.x * way.x);
        };
        if (!std::ranges::is_sorted(layer.tiles, isEarlier))
            std::ranges::stable_sort(layer.tiles, isEarlier);
        layer.tiles.shrink_to_fit();
    }

    /// A tile stands on the bottom left corner of its cell.
    PlacedTile placedTileOf(Gid gid, Point place, Point offset, const JsonField& field) {
        const FoundTile tile = tileOf(gid, field);
        const Rect cell = cellAt(place).scaled(kit_.inPixels({1, 1}));
        Size size = tile.owner->fitsGrid ? cell.size() : tile.owner->tileset->cutoutOf(tile.id).box.size();
        if (flipsOf(gid).diagonal)
            std::swap(size.width, size.height);
        drawn_ = drawn_.united(cellAt(place));
        return {.box = Rect::at(
                    Point{cell.x, cell.bottom() - size.height} + offset + tile.owner->tileset->offset, size),
                .anchor = cell.centre(),
                .tileset = tile.tileset,
                .tile = tile.id,
                .flips = flipsOf(gid)};
    }

    /// A dungeon has the image once for each room, so it becomes a tile object.
    void readImage(const JsonField& field, Point offset, RoomLayer& layer) {
        if (field.textOr("image").empty())
            return;
        Json tile{{"id", 0}, {"image", field["image"].text()}};
        if (field.find("transparentcolor"))
            tile["transparentcolor"] = field["transparentcolor"].text();
        const auto owner = library_.tileset(JsonField::of({{"name", fileNameOf(field["image"].text())},
                                                           {"columns", 0},
                                                           {"tilecount", 1},
                                                           {"tiles", Json::array({tile})}},
                                                          room_.file),
                                            room_.file);
        const int tileset = tileIn(*owner, 0, field).tileset;
        const Size size = owner->tileset->cutoutOf(0).box.size();
        layer.objects.push_back({.at = Position::of(offset + Point{0, size.height}),
                                 .size = Position::of({size.width, size.height}),
                                 .pivot = {0, 1},
                                 .tileset = tileset});
    }

    MapObject readObject(const JsonField& instance, Point offset) {
        const std::string modelFile = pathIn(room_.file, instance.textOr("template"));
        if (modelFile.empty())
            return objectOf(instance, offset, std::nullopt);
        const JsonField& model = library_.objectTemplate(modelFile);
        std::optional<FoundTile> tile;
        // A template numbers its tile by a tileset of its own.
        if (const auto gid = model["object"].find("gid"); gid && !instance.find("gid"))
            tile = tileIn(*library_.tileset(model["tileset"], modelFile),
                          static_cast<int>(withoutFlips(gidIn(*gid))) -
                              model["tileset"]["firstgid"].integer(1, INT_MAX),
                          instance);
        return objectOf(
            JsonField::of(withTemplate(instance, model["object"], modelFile, room_.file), room_.file), offset,
            tile);
    }

    static Gid gidIn(const JsonField& field) { return static_cast<Gid>(field.number(0, UINT32_MAX)); }

    MapObject objectOf(const JsonField& field, Point offset, std::optional<FoundTile> tile) {
        using Shape = MapObject::Shape;
        MapObject object{.type = classOf(field),
                         .name = field.textOr("name"),
                         .id = std::to_string(field.integerOr("id", 0, 0, INT_MAX)),
                         .shape = field.find("polygon")            ? Shape::Polygon
                                  : field.find("polyline")         ? Shape::Line
                                  : field.find("text")             ? Shape::Text
                                  : field.flagOr("ellipse", false) ? Shape::Ellipse
                                                                   : Shape::Box,
                         .at = placeOf(field, "x", "y") + Position::of(offset),
                         .size = placeOf(field, "width", "height"),
                         .rotation = field.numberOr("rotation", 0, -farthestPlace, farthestPlace),
                         .visible = field.flagOr("visible", true),
                         .native = share(field.value())};
        for (const JsonField& point : field.itemsOf(object.shape == Shape::Line ? "polyline" : "polygon"))
            object.points.push_back(placeOf(point, "x", "y"));
        Json properties = Json::object();
        if (const auto gid = field.find("gid"); gid && gidIn(*gid) != 0) {
            object.flips = flipsOf(gidIn(*gid));
            properties = takeTile(object, tile ? *tile : tileOf(gidIn(*gid), field));
        }
        properties.update(tiledValues(field));
        if (const Json type = properties.value("type", Json()); object.type.empty() && type.is_string())
            object.type = type.get<std::string>();
        object.properties = propertiesOfJson(properties);
        return object;
    }

    /// Returns the properties that the object inherits.
    static Json takeTile(MapObject& object, const FoundTile& tile) {
        const Size size = tile.owner->tileset->cutoutOf(tile.id).box.size();
        std::tie(object.tileset, object.tile, object.pivot) =
            std::tie(tile.tileset, tile.id, tile.owner->pivot);
        if (object.size == Position())
            object.size = Position::of({size.width, size.height});
        const auto entry = tile.owner->tiles.find(tile.id);
        if (entry == tile.owner->tiles.end())
            return Json::object();
        if (object.type.empty())
            object.type = classOf(entry->second);
        return tiledValues(entry->second);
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

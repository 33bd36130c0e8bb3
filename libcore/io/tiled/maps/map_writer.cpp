
#include "libcore/base/json_printer.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/exported_art.h"
#include "libcore/io/files/text.h"
#include "libcore/io/tiled/maps/tile_data.h"
#include "libcore/io/tiled/maps/tileset_list.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/model/property_file.h"
#include "libcore/rooms/prefabs/ground.h"

namespace mortar {
namespace {

/// Whole numbers are written as such.
Json plainNumber(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// Of a layer from LDtk, the offset is in the places of its tiles and objects.
Point offsetOf(const MapLayer& layer) {
    return layer.nativeGroups ? layer.offset : Point();
}

bool isTiled(const MapRoom& room) {
    return room.source && room.source->format == KitFormat::Tiled;
}

/// Builds a map in the shape of Tiled's JSON. Rooms from Tiled keep their tilesets, layers, groups and
/// objects. Mortar's objects, rooms and doors are in layers of their own.
class TiledMapWriter {
public:
    TiledMapWriter(const Map& map, ExportedArt& art)
        : map_(map), kit_(map.kit), rooms_(map.rooms), art_(art), tilesets_(map, art),
          parts_(kit_.layers.size()) {}

    Json build() && {
        for (int room = 0; room < std::ssize(rooms_); ++room) {
            for (const RoomLayer& layer : rooms_[room].drawn->layers) {
                parts_[layer.layer].push_back({room, &layer, nextObjectId_});
                for (const MapObject& object : layer.objects)
                    newIds_[{room, object.id}] = nextObjectId_++;
            }
        }
        for (std::size_t layer = 0; layer < kit_.layers.size(); ++layer) {
            if (layer < map_.cells.size())
                addCells(kit_.layers[layer], map_.cells[layer]);
            if (!parts_[layer].empty())
                addLayers(kit_.layers[layer], parts_[layer]);
        }
        addOwnLayers();

        Json json = tiledMap(map_.size, map_.kit.tileSize);
        const Json start = isTiled(rooms_[0]) ? nativeOf(rooms_[0].drawn->native) : Json::object();
        for (const char* key :
             {"renderorder", "backgroundcolor", "class", "parallaxoriginx", "parallaxoriginy"})
            if (start.contains(key))
                json[key] = start[key];
        json["properties"] = mapProperties();
        json["tilesets"] = std::move(tilesets_).list();
        json.update({{"nextlayerid", nextLayerId_}, {"nextobjectid", nextObjectId_}});
        json["layers"] = std::move(layers_);
        return json;
    }

private:
    /// One room's share of a layer.
    struct Part {
        int room = 0;
        const RoomLayer* layer = nullptr;
        int firstObjectId = 0;
    };

    /// A room's own, in Tiled's form.
    Json propertiesOf(int room, const SharedJson& native, const Properties& values) const {
        if (!isTiled(rooms_[room]) || !native ||
            (native->contains("properties") && !native->at("properties").is_array()))
            return tiledProperties(propertiesJson(values));
        Json properties = native->value("properties", Json::array());
        rebaseFiles(properties, rooms_[room].drawn->file, art_);
        changeProperties(properties, "object", [&](const Json& id) {
            const auto found = newIds_.find({room, id.dump()});
            return id == 0 || found == newIds_.end() ? 0 : found->second;
        });
        return properties;
    }

    /// Those that all rooms agree on, such as their music, and then Mortar's.
    Json mapProperties() const {
        const Json own = propertiesJson(map_.properties);
        Json properties = Json::array();
        for (const Json& property : propertiesOf(0, rooms_[0].drawn->native, rooms_[0].drawn->properties)) {
            const std::string name = property.at("name");
            const auto agrees = [&](const MapRoom& room) {
                return propertyOf(room.drawn->properties, name) ==
                       propertyOf(rooms_[0].drawn->properties, name);
            };
            if (!own.contains(name) && std::ranges::all_of(rooms_, agrees))
                properties.push_back(property);
        }
        for (const Json& property : tiledProperties(own))
            properties.push_back(property);
        return properties;
    }

    /// The list that a layer goes in. It goes on with the latest group if that is the same.
    Json& listFor(const MapLayer& about, int room) {
        Json* list = &layers_;
        for (std::size_t depth = 0; depth < about.groups.size(); ++depth) {
            if (list->empty() || !list->back().contains("layers") ||
                list->back()["name"] != about.groups[depth])
                list->emplace_back(layerOf(about.nativeGroups->at(depth), "group", room))["layers"] =
                    Json::array();
            list = &list->back()["layers"];
        }
        return *list;
    }

    Json layerOf(const Json& native, const char* type, int room) {
        Json layer = tiledLayer(0, {}, type, true);
        layer.update(native);
        layer.update({{"id", nextLayerId_++}, {"type", type}, {"x", 0}, {"y", 0}});
        rebaseFiles(layer, rooms_[room].drawn->file, art_);
        return layer;
    }

    void addCells(const MapLayer& about, const SparseGrid<TileId>& cells) {
        Json& layer = layers_.emplace_back(
            tiledLayer(nextLayerId_++, about.name, about.holdsLocks ? "objectgroup" : "tilelayer", true));
        if (about.holdsLocks) {
            layer["objects"] = locksOf(cells);
            return;
        }
        layer.update({{"width", map_.size.width}, {"height", map_.size.height}});
        layer["data"] = numberRows(
            map_.size, [&](Point p) { return cells[p] == noTile ? 0 : tilesets_.gidOf(0, cells[p]); });
    }

    /// A tile object hangs from its bottom left corner.
    Json spriteObject(const std::string& name, const std::string& type, const Rect& tiles,
                      const Properties& properties, Sprite sprite) {
        Json json = tiledObject(nextObjectId_++, name, type, map_.inPixels(tiles.moved({0, tiles.height})),
                                propertiesJson(properties));
        json["gid"] = tilesets_.gidOf(sprite.tileset, sprite.tile);
        return json;
    }

    /// As objects, so that a game can remove each door's own.
    Json locksOf(const SparseGrid<TileId>& cells) {
        Json all = Json::array();
        for (int id = 0; id < std::ssize(map_.doors); ++id) {
            const MapDoor& door = map_.doors[id];
            forEachPoint(door.box, [&](Point p) {
                if (cells[p] != noTile)
                    all.push_back(spriteObject({}, map_.legend.kinds[map_.lockKind].name, cellAt(p),
                                               overlaid(overlaid(door.properties, door.own), {{"door", id}}),
                                               {0, cells[p]}));
            });
        }
        return all;
    }

    void addLayers(const MapLayer& about, const std::vector<Part>& parts) {
        const int room = parts[0].room;
        // LDtk's entities have no picture, and would cover the map with boxes.
        const Json native = about.nativeGroups ? nativeOf(about.native)
                                               : Json{{"name", about.name},
                                                      {"opacity", about.opacity},
                                                      {"visible", about.visible && !about.holdsObjects}};
        Json& list = listFor(about, room);
        if (about.holdsObjects) {
            list.emplace_back(layerOf(native, "objectgroup", room))["objects"] = objectsOf(about, parts);
            return;
        }
        if (about.values.empty() ||
            std::ranges::any_of(parts, [](const Part& part) { return !part.layer->tiles.empty(); }))
            addPlanes(list, native, planesOf(about, parts), room);
        if (about.values.empty())
            return;
        const Json hidden{{"name", about.name + " values"}, {"visible", false}, {"opacity", 0.5}};
        if (TilesetList::hasTilesFor(about, kit_))
            addPlanes(list, hidden, valuesOf(about, parts), room);
        else
            list.emplace_back(layerOf(hidden, "objectgroup", room))["objects"] = boxesOf(about, parts);
    }

    void addPlanes(Json& list, const Json& native, const TilePlanes& planes, int room) {
        int number = 0;
        for (const TilePlanes::Plane& plane : planes.planes()) {
            Json& layer = list.emplace_back(layerOf(native, "tilelayer", room));
            if (++number > 1)
                layer["name"] = layer["name"].get<std::string>() + ' ' + std::to_string(number);
            layer["opacity"] =
                plainNumber(layer["opacity"].get<double>() * plane.opacity / PlacedTile::opaque);

            layer.update({{"width", map_.size.width}, {"height", map_.size.height}});
            layer["data"] = numberRows(map_.size, [&plane](Point p) { return plane.cells[p]; });
        }
    }

    TilePlanes planesOf(const MapLayer& about, const std::vector<Part>& parts) {
        TilePlanes planes(kit_, map_.size);
        std::vector<PlacedTile> tiles;
        bool fits = true;
        for (const Part& part : parts) {
            for (PlacedTile placed : part.layer->tiles) {
                placed.box = placed.box.moved(map_.originOf(part.room) - offsetOf(about));
                if (const Gid gid = tilesets_.gidOf(placed.tileset, placed.tile); gid != 0)
                    fits = fits && planes.add(withFlips(gid, placed.flips),
                                              placed.box.moved(-kit_.tilesets[placed.tileset]->offset),
                                              placed.opacity);
                tiles.push_back(placed);
            }
        }
        if (fits)
            return planes;
        art_.warn(Message::tr("the tiles of the layer %1 do not lie on Tiled's grid, so they are "
                              "drawn into a sheet of their own.")
                      .with(about.name));
        TilePlanes baked(kit_, map_.size);
        for (const Atlas::Cell& cell : tilesets_.atlas().bake(kit_, tiles, Rect::of(map_.size)))
            baked.add(tilesets_.gidInAtlas(cell.tile), map_.inPixels(cellAt(cell.place)));
        return baked;
    }

    TilePlanes valuesOf(const MapLayer& about, const std::vector<Part>& parts) const {
        TilePlanes planes(kit_, map_.size);
        for (const Part& part : parts) {
            forEachPoint(part.layer->values.bounds(), [&](Point cell) {
                if (const Gid gid = tilesets_.gidOf(about, part.layer->values[cell]); gid != 0)
                    planes.add(gid, map_.inPixels(cellAt(cell)).moved(map_.originOf(part.room)));
            });
        }
        return planes;
    }

    /// For an IntGrid whose cells are not the map's.
    Json boxesOf(const MapLayer& about, const std::vector<Part>& parts) {
        Json all = Json::array();
        for (const Part& part : parts) {
            for (const GridValue& value : about.values) {
                Grid<Terrain> cells(part.layer->values.size());
                forEachPoint(cells.bounds(), [&](Point p) {
                    cells[p] = part.layer->values[p] == value.value ? Terrain::Solid : Terrain::Outside;
                });
                for (const Rect& box : footprintOf(cells))
                    all.push_back(tiledObject(
                        nextObjectId_++, {}, value.name,
                        box.scaled({about.grid, about.grid}).moved(map_.originOf(part.room) + about.offset),
                        {{"value", value.value}}));
            }
        }
        return all;
    }

    Json objectsOf(const MapLayer& about, const std::vector<Part>& parts) const {
        Json all = Json::array();
        for (const Part& part : parts) {
            int id = part.firstObjectId;
            for (const MapObject& object : part.layer->objects)
                all.push_back(objectOf(object, id++, part.room, map_.originOf(part.room) - offsetOf(about)));
        }
        return all;
    }

    Json objectOf(const MapObject& object, int id, int room, Point origin) const {
        Json json = tiledObject(id, object.name, object.type, {}, {});
        if (isTiled(rooms_[room]))
            json.update(nativeOf(object.native));
        // Only a tile object hangs from another place than its top left.
        const Position at =
            object.at + Position::of(origin) -
            (object.tileset == none ? Position{object.pivot.x * object.size.x, object.pivot.y * object.size.y}
                                    : Position());
        json.update({{"id", id},
                     {"x", plainNumber(at.x)},
                     {"y", plainNumber(at.y)},
                     {"width", plainNumber(object.size.x)},
                     {"height", plainNumber(object.size.y)},
                     {"rotation", plainNumber(object.rotation)}});
        // Only Tiled 1.9 reads a class, and only others a type.
        if (json.contains("class"))
            json["type"] = json["class"];
        if (object.tileset != none)
            json["gid"] = withFlips(tilesets_.gidOf(object.tileset, object.tile), object.flips);
        Json points = Json::array();
        for (const Position point : object.points)
            points.push_back({{"x", plainNumber(point.x)}, {"y", plainNumber(point.y)}});
        if (!points.empty())
            json[object.shape == MapObject::Shape::Line ? "polyline" : "polygon"] = std::move(points);
        json["properties"] = propertiesOf(room, object.native, object.properties);
        return json;
    }

    Json& addOwnLayer(std::string name, bool isVisible = false) {
        if (std::ranges::any_of(kit_.layers,
                                [&name](const MapLayer& layer) { return isCalled(layer, name); }))
            name = "mortar " + name;
        return layers_.emplace_back(tiledLayer(nextLayerId_++, name, "objectgroup", isVisible))["objects"] =
                   Json::array();
    }

    void addOwnLayers() {
        Json& objects = addOwnLayer("objects", map_.drawsObjects());
        for (const MapObject& object : map_.objects) {
            const Properties properties = overlaid({{"room", object.room}}, object.properties);
            if (object.tileset != none)
                objects.push_back(spriteObject(object.name, object.type, object.box, properties,
                                               {object.tileset, object.tile}));
            else if (object.layer.empty())
                objects.push_back(tiledArea(nextObjectId_++, object.name, object.type,
                                            map_.inPixels(object.box), propertiesJson(properties)));
        }
        Json& rooms = addOwnLayer("rooms");
        for (int id = 0; id < std::ssize(rooms_); ++id) {
            const MapRoom& room = map_.rooms[id];
            const Json own = propertiesJson(overlaid(room.properties, room.own));
            Json& properties = rooms.emplace_back(
                tiledArea(nextObjectId_++, room.name, room.kind, map_.inPixels(room.box), own))["properties"];
            for (const Json& property :
                 propertiesOf(id, rooms_[id].drawn->native, rooms_[id].drawn->properties))
                if (!own.contains(property.at("name").get<std::string>()))
                    properties.push_back(property);
        }
        Json& doors = addOwnLayer("doors");
        for (const MapDoor& door : map_.doors)
            doors.push_back(tiledArea(nextObjectId_++, {}, "door", map_.inPixels(door.box),
                                      propertiesJson(overlaid(door.properties, door.own))));
    }

    const Map& map_;
    const RoomKit& kit_;
    const std::vector<MapRoom>& rooms_;
    ExportedArt& art_;
    TilesetList tilesets_;
    /// By the kit's layers.
    std::vector<std::vector<Part>> parts_;
    /// By a room, and an object's id in that room's file.
    std::map<std::pair<int, std::string>, int> newIds_;
    Json layers_ = Json::array();
    std::size_t nextLayerId_ = 1;
    int nextObjectId_ = 1;
};

std::vector<OutputFile> exportTiled(const ExportRequest& request,
                                    const std::function<QByteArray(Json)>& print) {
    return reportingDamage(request.path, [&] {
        ExportedArt art(request.path);
        const QByteArray bytes = print(TiledMapWriter(request.map, art).build());
        return std::move(art).finish(bytes);
    });
}

} // namespace

std::vector<OutputFile> exportTmx(const ExportRequest& request) {
    return exportTiled(request, printTmx);
}

std::vector<OutputFile> exportTmj(const ExportRequest& request) {
    return exportTiled(request, printTmj);
}

} // namespace mortar

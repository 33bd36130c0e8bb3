#include "libcore/serialize/tiled/map_writer.h"

#include "libcore/base/json/json_members.h"
#include "libcore/rooms/sources/ground.h"
#include "libcore/serialize/tiled/map_files.h"
#include "libcore/serialize/tiled/room_values.h"
#include "libcore/serialize/tiled/tiled_json.h"
#include "libcore/serialize/tiled/tileset_list.h"

#include <fmt/format.h>

namespace mortar {
namespace {

/// Of a layer from LDtk, the offset is in the places of its tiles and objects.
Point offsetOf(const MapLayer& layer) {
    return layer.nativeGroups ? layer.offset : Point();
}

Position anchorOf(const MapTileset& tileset) {
    return pivotOfAlignment(
        tileset.native && tileset.native->is_object() ? tileset.native->value("objectalignment", "") : "");
}

/// For a layer of LDtk's or of a pack, of which Tiled has said nothing. It lies in no group, since its values
/// take in those of its groups.
Json describedLayer(const MapLayer& layer) {
    // LDtk's entities have no picture, and would cover the map with boxes.
    const bool isOfEntities = layer.holdsObjects && !layer.nativeGroups;
    std::string name;
    for (const std::string& group : layer.groups)
        name += group + '/';
    Json json{
        {"name", name + layer.name}, {"opacity", layer.opacity}, {"visible", layer.visible && !isOfEntities}};
    setUnlessUsual(json, "parallaxx", layer.parallax.x, 1.0);
    setUnlessUsual(json, "parallaxy", layer.parallax.y, 1.0);
    setUnlessUsual(json, "offsetx", offsetOf(layer).x);
    setUnlessUsual(json, "offsety", offsetOf(layer).y);
    if (layer.tint != MapLayer().tint)
        json["tintcolor"] = fmt::format("#{:08x}", layer.tint.argb);
    return json;
}

/// Builds a map in the shape of Tiled's JSON. Rooms from Tiled keep their tilesets, layers, groups and
/// objects. Mortar's objects, rooms and doors are in layers of their own.
class TiledMapWriter {
public:
    TiledMapWriter(const Map& map, MapFiles& files)
        : map_(map), kit_(map.kit), rooms_(map.rooms), files_(files), values_(map, files),
          parts_(kit_.layers.size()), nextObjectId_(values_.freeId()) {}

    Json build() && {
        Json json = tiledMap(map_.size, map_.kit.tileSize);
        const Json start =
            !rooms_.empty() && isFromTiled(rooms_[0]) ? nativeOf(rooms_[0].drawn->native) : Json::object();
        for (const char* key :
             {"renderorder", "backgroundcolor", "class", "parallaxoriginx", "parallaxoriginy"})
            if (start.contains(key))
                json[key] = start[key];
        for (int room = 0; room < std::ssize(rooms_); ++room)
            for (int place = 0; const RoomLayer& layer : rooms_[room].drawn->layers)
                parts_[layer.layer].push_back({room, place++, &layer});
        planTiles(wayOfRenderOrder(json["renderorder"]));
        for (int layer = 0; layer < std::ssize(kit_.layers); ++layer) {
            if (layer < std::ssize(map_.cells) && !kit_.layers[layer].isOverhead)
                addCells(kit_.layers[layer], map_.cells[layer]);
            if (!parts_[layer].empty())
                addLayers(layer);
        }
        addOwnLayers();
        json["properties"] = values_.ofMap();
        for (const Json& property : tiledProperties(map_.properties))
            json["properties"].push_back(property);
        json["tilesets"] = std::move(tilesets_->list);
        json.update({{"nextlayerid", nextLayerId_}, {"nextobjectid", nextObjectId_}});
        json["layers"] = std::move(layers_);
        return json;
    }

private:
    /// One room's share of a layer.
    struct Part {
        int room = 0;
        /// Among the room's layers.
        int place = 0;
        const RoomLayer* layer = nullptr;
    };

    /// Gids can only be given once it is known which tilesets are used.
    void planTiles(Point way) {
        Atlas baked(kit_.tileSize);
        std::set<TilesetUse> uses;
        for (int layer = 0; layer < std::ssize(kit_.layers); ++layer) {
            const MapLayer& about = kit_.layers[layer];
            const std::vector<Part>& parts = parts_[layer];
            if (parts.empty() || about.holdsObjects)
                continue;
            if (!files_.isForGame() && !about.values.empty() && about.grid == kit_.tileSize &&
                std::ranges::all_of(parts, [](const Part& part) { return part.layer->offset == Point(); }))
                valueLayers_.insert(layer);
            for (const TilePlanes::Entry& entry :
                 (planes_[layer] =
                      planesOf(map_, layer, offsetOf(about), way, files_.isForGame() ? nullptr : &baked))
                     .entries) {
                uses.insert(entry.use);
                if (entry.use.tileset == none)
                    files_.warn(
                        Message::tr(
                            "some tiles of the layer %1 do not fit Tiled's grid, so they are drawn into a "
                            "sheet of their own.")
                            .with(about.name));
            }
        }
        tilesets_.emplace(map_, files_, std::move(uses), baked, valueLayers_);
        for (TileId id = 0; !map_.cells.empty() && id < kit_.tilesets[0]->count; ++id)
            cellGids_.push_back(tilesets_->gidOf({0}, id));
    }

    /// The list that a layer goes in. It goes on with the latest group if that is the same.
    Json& listFor(int layer) {
        const MapLayer& about = kit_.layers[layer];
        Json* list = &layers_;
        for (int depth = 0; depth < std::ssize(about.groups) && about.native; ++depth) {
            if (list->empty() || !list->back().contains("layers") ||
                list->back()["name"] != about.groups[depth])
                list->emplace_back(layerOf(about.nativeGroups->at(depth), "group"))
                    .update({{"properties", values_.ofLayer(layer, depth)}, {"layers", Json::array()}});
            list = &list->back()["layers"];
        }
        return *list;
    }

    Json layerOf(const Json& native, const char* type) {
        Json layer = tiledLayer(0, {}, type, true);
        layer.update(native);
        addMembers(layer, {{"id", nextLayerId_++}, {"type", type}, {"x", 0}, {"y", 0}});
        return layer;
    }

    void addCells(const MapLayer& about, const CellLayer& cells) {
        const bool liesInDoors = about.holdsLocks || about.holdsLeaves;
        Json& layer = layers_.emplace_back(
            tiledLayer(nextLayerId_++, about.name, liesInDoors ? "objectgroup" : "tilelayer", true));
        if (liesInDoors) {
            layer["objects"] =
                tilesInDoors(cells, about.holdsLocks ? map_.legend.kinds[map_.lockKind].name : "door leaf");
            return;
        }
        addMembers(layer, {{"width", map_.size.width}, {"height", map_.size.height}});
        layer["data"] = gidRows(cells, [this](TileId id) { return cellGids_[id]; });
    }

    template <typename Cells, typename GidOf>
    Json gidRows(const Cells& cells, GidOf gidOf) const {
        return numberRows(map_.size, [&](int y, std::span<std::int64_t> row) {
            cells.forEachSet({0, y, map_.size.width, 1}, [&](Point p, auto cell) { row[p.x] = gidOf(cell); });
        });
    }

    Json spriteObject(const std::string& name, const std::string& type, const Rect& tiles,
                      const Properties& properties, Sprite sprite) {
        const Rect box = map_.inPixels(tiles);
        const Position anchor = anchorOf(*kit_.tilesets[sprite.tileset]);
        Json json = tiledObject(nextObjectId_++, name, type, box, properties);
        json["x"] = plainNumber(box.x + anchor.x * box.width);
        json["y"] = plainNumber(box.y + anchor.y * box.height);
        json["gid"] = tilesets_->gidOf({sprite.tileset}, sprite.tile);
        return json;
    }

    /// As objects, so that a game can remove each door's own.
    Json tilesInDoors(const CellLayer& cells, const std::string& type) {
        Json all = Json::array();
        for (const MapDoor& door : map_.doors) {
            forEachPoint(door.box, [&](Point p) {
                if (cells[p] != noTile)
                    all.push_back(spriteObject(
                        {}, type, cellAt(p),
                        overlaid(overlaid(door.properties, door.own), {{"door", door.id}}), {0, cells[p]}));
            });
        }
        return all;
    }

    void addLayers(int layer) {
        const MapLayer& about = kit_.layers[layer];
        const std::vector<Part>& parts = parts_[layer];
        Json native = about.nativeGroups && about.native ? nativeOf(about.native) : describedLayer(about);
        native["properties"] = values_.ofLayer(layer);
        Json& list = listFor(layer);
        if (about.holdsObjects) {
            if (about.nativeGroups && !about.drawsTopDown)
                native["draworder"] = "index";
            list.emplace_back(layerOf(native, "objectgroup"))["objects"] = objectsOf(about, parts);
            return;
        }
        if (about.values.empty() || !planes_[layer].entries.empty())
            addPlanes(list, native, planes_[layer]);
        if (about.values.empty())
            return;
        const Json hidden{{"name", about.name + " values"}, {"visible", false}, {"opacity", 0.5}};
        if (valueLayers_.contains(layer))
            addTileLayer(list, hidden, gidRows(valuesOf(layer), std::identity()));
        else
            list.emplace_back(layerOf(hidden, "objectgroup"))["objects"] = boxesOf(about, parts);
    }

    Json& addTileLayer(Json& list, const Json& native, Json rows) {
        Json& layer = list.emplace_back(layerOf(native, "tilelayer"));
        addMembers(layer, {{"width", map_.size.width}, {"height", map_.size.height}});
        layer["data"] = std::move(rows);
        return layer;
    }

    void addPlanes(Json& list, const Json& native, const TilePlanes& planes) {
        std::vector<Gid> gids;
        for (const TilePlanes::Entry& entry : planes.entries)
            gids.push_back(withFlips(tilesets_->gidOf(entry.use, entry.tile), Flips::ofBits(entry.flips)));
        for (int number = 0; const TilePlanes::Plane& plane : planes.planes) {
            Json& layer =
                addTileLayer(list, native, gidRows(plane.cells, [&gids](int entry) { return gids[entry]; }));
            if (++number > 1)
                layer["name"] = layer["name"].get<std::string>() + ' ' + std::to_string(number);
            layer["opacity"] =
                plainNumber(layer["opacity"].get<double>() * plane.opacity / PlacedTile::opaque);
        }
    }

    SparseGrid<Gid> valuesOf(int layer) const {
        SparseGrid<Gid> cells;
        for (const Part& part : parts_[layer]) {
            forEachPoint(part.layer->values.bounds(), [&](Point cell) {
                if (const Gid gid = tilesets_->gidOfValue(layer, part.layer->values[cell]); gid != 0)
                    cells.set(cell + rooms_[part.room].box.origin(), gid);
            });
        }
        return cells;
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
                    all.push_back(tiledObject(nextObjectId_++, {}, value.name,
                                              box.scaled({about.grid, about.grid})
                                                  .moved(map_.originOf(part.room) + part.layer->offset),
                                              {{"value", value.value}}));
            }
        }
        return all;
    }

    Json objectsOf(const MapLayer& about, const std::vector<Part>& parts) const {
        Json all = Json::array();
        for (const Part& part : parts) {
            for (int place = 0; const MapObject& object : part.layer->objects)
                all.emplace_back(objectOf(object, values_.idOf(part.room, part.place, place++), part.room,
                                          map_.originOf(part.room) - offsetOf(about)))["properties"] =
                    values_.ofObject(object, part.room, *part.layer);
        }
        return all;
    }

    Json objectOf(const MapObject& object, int id, int room, Point origin) const {
        const bool hasTile = object.tileset != none;
        const Position anchor = hasTile ? anchorOf(*kit_.tilesets[object.tileset]) : Position();
        const Position at =
            anchor == object.pivot
                ? object.at
                : object.corner() +
                      Position{anchor.x * object.size.x, anchor.y * object.size.y}.rotated(object.rotation);
        Json json = tiledShape(id, object, at + Position::of(origin), isFromTiled(rooms_[room]));
        if (hasTile)
            json["gid"] = withFlips(tilesets_->gidOf({object.tileset}, object.tile), object.flips);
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
        Json& objects = addOwnLayer("objects", !map_.floors[0].sprites.empty());
        for (const MapObject& object : map_.objects) {
            const Properties properties = overlaid({{"room", rooms_[object.room].id}}, object.properties);
            if (object.tileset != none && object.layer.empty())
                objects.push_back(spriteObject(object.name, object.type, object.box, properties,
                                               {object.tileset, object.tile}));
            else if (object.layer.empty())
                objects.push_back(tiledArea(nextObjectId_++, object.name, object.type,
                                            map_.inPixels(object.box), properties));
        }
        for (int layer = 0; layer < std::ssize(map_.cells); ++layer)
            if (kit_.layers[layer].isOverhead)
                addCells(kit_.layers[layer], map_.cells[layer]);
        Json& rooms = addOwnLayer("rooms");
        for (int id = 0; id < std::ssize(rooms_); ++id) {
            const MapRoom& room = map_.rooms[id];
            const Properties own = overlaid(room.properties, room.own);
            Json& properties = rooms.emplace_back(
                tiledArea(nextObjectId_++, room.name, room.kind, map_.inPixels(room.box), own))["properties"];
            for (const Json& property : values_.ofRoom(id))
                if (!includes(own, property.at("name").get<std::string>(), &Property::name))
                    properties.push_back(property);
        }
        Json& doors = addOwnLayer("doors");
        for (const MapDoor& door : map_.doors)
            doors.push_back(tiledArea(nextObjectId_++, {}, "door", map_.inPixels(door.box),
                                      overlaid(door.properties, door.own)));
    }

    const Map& map_;
    const RoomKit& kit_;
    const std::vector<MapRoom>& rooms_;
    MapFiles& files_;
    TiledRoomValues values_;
    std::optional<TilesetList> tilesets_;
    /// For each tile of Mortar's sheet.
    std::vector<Gid> cellGids_;
    /// By the kit's layers.
    std::vector<std::vector<Part>> parts_;
    std::map<int, TilePlanes> planes_;
    /// The IntGrids that lie on the map's grid, whose values become tiles.
    std::set<int> valueLayers_;
    Json layers_ = Json::array();
    std::size_t nextLayerId_ = 1;
    int nextObjectId_;
};

} // namespace

Json tiledMapOf(const Map& map, MapFiles& files) {
    return TiledMapWriter(map, files).build();
}

} // namespace mortar

#include "libcore/io/ldtk/foreign_levels.h"

#include "libcore/base/json/json_printer.h"
#include "libcore/io/ldtk/ldtk_names.h"

#include <numeric>

namespace mortar {
namespace {

/// An entity has no name, and cannot be hidden, so fields say so. `saysVisible` is for a type of which any
/// is.
Properties fieldsOfObject(const MapObject& object, bool saysVisible) {
    Properties own;
    if (!object.name.empty())
        own.push_back({"name", object.name});
    if (saysVisible)
        own.push_back({"visible", object.visible});
    return overlaid(std::move(own), object.properties);
}

/// LDtk's layers have no fields, so the level has theirs.
Properties fieldsOfRoom(const DrawnRoom& room, const RoomKit& kit) {
    Properties all = room.properties;
    for (const RoomLayer& layer : room.layers)
        if (Properties own = layer.allProperties(); !own.empty())
            all.push_back({kit.layers[layer.layer].name, std::move(own)});
    return all;
}

} // namespace

ForeignLevels::ForeignLevels(const LdtkWork& work, const std::vector<int>& rooms)
    : work_(work), kit_(work.map.kit), atlas_(kit_.tileSize), pictures_(work) {
    if (rooms.empty())
        return;
    declareLayers(rooms);
    declareEntities(rooms);
    for (const int room : rooms)
        levelFields_.add(fieldsOfRoom(*work.map.rooms[room].drawn, kit_));
    levelFields_.declareIn(work.declared.json()["levelFields"], work.declared);
}

Json ForeignLevels::valuesOf(const ForeignFields& fields, const Properties& properties) const {
    return fields.valuesOf(properties, [this](const PropertyValue& value) {
        return work_.valueOf(value, [this](int layer) { return layerIdentifiers_.at(layer); });
    });
}

int ForeignLevels::sourceOf(const PlacedTile& placed, const MapLayer& layer) const {
    const MapTileset& tileset = *kit_.tilesets[placed.tileset];
    const Size tile = kit_.inPixels({1, 1});
    const bool isPlain = tileset.image && tileset.tile == tile && placed.box.size() == tile &&
                         placed.box.x % tile.width == 0 && placed.box.y % tile.height == 0 &&
                         placed.box.x >= 0 && placed.box.y >= 0 && !placed.flips.diagonal &&
                         placed.opacity == PlacedTile::opaque && layer.tint == MapLayer().tint;
    return isPlain ? placed.tileset : none;
}

void ForeignLevels::declareLayers(const std::vector<int>& rooms) {
    for (int layer = 0; layer < std::ssize(work_.map.cells); ++layer)
        for (const MapFloor& floor : work_.map.floors)
            layerUids_[{layer, floor.tileset}];
    for (const int room : rooms) {
        for (const RoomLayer& layer : work_.map.rooms[room].drawn->layers) {
            if (kit_.layers[layer.layer].holdsObjects)
                layerUids_[{layer.layer, none}];
            for (const PlacedTile& placed : layer.tiles)
                layerUids_[{layer.layer, sourceOf(placed, kit_.layers[layer.layer])}];
            if (!layer.values.cells().empty())
                work_.art.warn(
                    Message::tr("only the solid cells are kept of the IntGrids of a second LDtk project."));
        }
    }
    // In a designer's own rooms, Mortar knows only what is solid.
    const std::vector<Collision>& collisions = work_.map.legend.collisions;
    collisionsUid_ = work_.declared.addCollisionLayer(work_.map.cells.empty() ? std::vector{collisions[0]}
                                                                              : collisions)["uid"];
    // LDtk lists layers from the top down, and each has one tileset.
    for (auto& [key, uid] : layerUids_) {
        const MapLayer& layer = kit_.layers[key.first];
        const int source = key.second;
        Json more{{"displayOpacity", layer.opacity}};
        if (layer.parallax != MapLayer().parallax)
            more.update({{"parallaxFactorX", std::clamp(1 - layer.parallax.x, -1.0, 1.0)},
                         {"parallaxFactorY", std::clamp(1 - layer.parallax.y, -1.0, 1.0)},
                         {"parallaxScaling", false}});
        if (source != none) {
            more["tilesetDefUid"] =
                work_.uidOfImage(*kit_.tilesets[source]->image, kit_.tilesets[source].get());
        } else if (!layer.holdsObjects) {
            more["tilesetDefUid"] = atlasUid_ = atlasUid_ == none ? work_.declared.takeUid() : atlasUid_;
            work_.art.warn(
                Message::tr(
                    "LDtk cannot turn, tint or shift a tile, or draw one of another size. "
                    "Such tiles of the layer %1 are drawn into a sheet of their own, without their data.")
                    .with(layer.name));
        }
        const Json& added =
            work_.declared.addLayer(layer.name, layer.holdsObjects ? "Entities" : "Tiles", more);
        uid = added["uid"];
        layerIdentifiers_[key.first] = added["identifier"];
        if (!layer.groups.empty())
            work_.art.warn(Message::tr("LDtk has no groups of layers."));
    }
}

void ForeignLevels::declareEntities(const std::vector<int>& rooms) {
    for (const int room : rooms) {
        for (const RoomLayer& layer : work_.map.rooms[room].drawn->layers) {
            for (const MapObject& object : layer.objects) {
                EntityType& type = entities_[object.type];
                type.hasHidden = type.hasHidden || !object.visible;
                type.fields.add(fieldsOfObject(object, type.hasHidden));
                type.tiles.insert(pictures_.tileOf(object, kit_.layers[layer.layer]));
                if (object.shape != MapObject::Shape::Box ||
                    (std::fmod(object.rotation, 90) != 0 && object.tileset == none))
                    work_.art.warn(Message::tr("an entity is an upright box, so polygons, ellipses, text "
                                               "and rotated objects become the box around them."));
            }
        }
    }
    for (auto& [name, type] : entities_)
        declareEntity(name.empty() ? "object" : name, type);
}

/// The editor takes an entity's picture from a field of it, or else from its definition.
void ForeignLevels::declareEntity(const std::string& name, EntityType& type) {
    const Json shared = type.tiles.size() == 1 ? *type.tiles.begin() : Json();
    Json fields = Json::array();
    type.fields.declareIn(fields, work_.declared);
    for (const Json& tile : type.tiles) {
        if (tile == shared || type.tileFields.contains(tile["tilesetUid"]))
            continue;
        Names taken;
        for (const Json& field : fields)
            taken.push_back(field["identifier"]);
        fields
            .emplace_back(work_.declared.fieldDefinition(
                type.tileFields[tile["tilesetUid"]] = ldtkName("tile", taken), "Tile"))
            .update({{"tilesetUid", tile["tilesetUid"]}, {"editorDisplayMode", "EntityTile"}});
    }
    type.position = work_.declared.json()["entities"].size();
    work_.declared.addEntity(name, kit_.inPixels({1, 1}),
                             {{"resizableX", true},
                              {"resizableY", true},
                              {"allowOutOfBounds", true},
                              {"renderMode", shared.is_null() ? "Rectangle" : "Tile"},
                              {"hollow", shared.is_null() && type.tileFields.empty()},
                              {"tileRenderMode", "Stretch"},
                              {"tilesetId", shared.is_null() ? shared : shared["tilesetUid"]},
                              {"tileRect", shared},
                              {"fieldDefs", std::move(fields)}});
}

void ForeignLevels::addTiles(int layer, int room, PendingLevel& pending) {
    const MapLayer& about = kit_.layers[layer];
    const Size size = work_.map.rooms[room].box.size();
    std::map<int, std::string> items;
    std::vector<ShownTile> loose;
    // The baked tiles are one layer, below the others. So a tile that a later baked one covers is baked too.
    Grid<int> lastBaked(size, none);
    int turn = 0;
    work_.map.forEachTile(layer, room, [&](const PlacedTile& placed) {
        if (const Rect box = placed.box; sourceOf(placed, about) == none)
            lastBaked.fill(cellAt(kit_.tileOf(box.origin()))
                               .united(cellAt(kit_.tileOf({box.right() - 1, box.bottom() - 1}))),
                           turn);
        ++turn;
    });
    turn = 0;
    work_.map.forEachTile(layer, room, [&](PlacedTile placed) {
        const Point cell = kit_.tileOf(placed.box.origin());
        if (lastBaked.valueOr(cell, none) > turn++ || sourceOf(placed, about) == none) {
            loose.push_back(shownPartOf(placed, *work_.map.rooms[room].drawn, kit_));
        } else if (Rect::of(size).contains(cell)) {
            const MapTileset& tileset = *kit_.tilesets[placed.tileset];
            const Point source = tileset.cutoutOf(tileset.shownFor(placed.tile)).box.origin();
            placed.tile = ldtkIdOf(tileset.shownFor(placed.tile), tileset);
            placed.rule = none;
            appendLdtkTile(items[placed.tileset], placed, placed.box.origin(), source,
                           cell.y * size.width + cell.x);
        }
    });
    for (const Atlas::Cell& cell : atlas_.bake(loose, Rect::of(size), about.tint))
        appendLdtkTile(items[none], {.tile = cell.tile}, work_.map.inPixels(cellAt(cell.place)).origin(),
                       atlas_.boxOf(cell.tile).origin(), cell.place.y * size.width + cell.place.x);
    for (const auto& [source, text] : items)
        pending.layers[layerUids_.at({layer, source})] = {{"visible", about.visible},
                                                          {"gridTiles", printedList(text)}};
}

Json ForeignLevels::entityOf(const MapObject& object, const MapLayer& layer, int room) {
    const EntityType& type = entities_.at(object.type);
    Json values =
        valuesOf(type.fields, work_.references.follow(fieldsOfObject(object, type.hasHidden), room, &object));
    if (const Json tile = pictures_.tileOf(object, layer); !tile.is_null() && !type.tileFields.empty())
        values[type.tileFields.at(tile["tilesetUid"])] = tile;
    Json entity = newEntity(work_.declared.json()["entities"][type.position], values);
    const Rect box = pictures_.boxOf(object);
    work_.place(entity, room, box.origin(), Position::of({box.width, box.height}), kit_.tileSize);
    return entity;
}

PendingLevel ForeignLevels::convert(int room) {
    const DrawnRoom& drawn = *work_.map.rooms[room].drawn;
    PendingLevel pending{
        .fields = valuesOf(levelFields_, work_.references.follow(fieldsOfRoom(drawn, kit_), room))};
    for (int layer = 0; layer < std::ssize(kit_.layers); ++layer)
        addTiles(layer, room, pending);
    for (std::size_t index = 0; index < drawn.layers.size(); ++index) {
        const std::vector<MapObject>& objects = drawn.layers[index].objects;
        const MapLayer& about = kit_.layers[drawn.layers[index].layer];
        // LDtk draws entities in their order.
        std::vector<std::size_t> order(objects.size());
        std::iota(order.begin(), order.end(), 0);
        if (about.drawsTopDown)
            std::ranges::stable_sort(order, {},
                                     [&objects](std::size_t object) { return objects[object].at.y; });
        for (const std::size_t object : order) {
            Json& instance = pending.layers[layerUids_.at({drawn.layers[index].layer, none})];
            instance["visible"] = about.visible;
            instance["entityInstances"].emplace_back(entityOf(objects[object], about, room))["iid"] =
                work_.idOfEntity(room, index, object);
        }
    }
    const Map& map = work_.map;
    pending.layers[collisionsUid_]["intGridCsv"] = numberRows(map.rooms[room].box.size(), [&](Point p) {
        const int kind = map.kinds[p + map.rooms[room].box.origin() + map.floorOf(room).origin];
        return !map.cells.empty() ? map.legend.kinds[kind].collision
               : kind != 0 && map.legend.kinds[kind].terrain == Terrain::Solid ? 1
                                                                               : 0;
    });
    return pending;
}

void ForeignLevels::finish() {
    pictures_.finish();
    if (atlasUid_ == none)
        return;
    // A sheet cannot be empty.
    atlas_.add(Grid<Pixel>(kit_.inPixels({1, 1})));
    const Image image = atlas_.image();
    work_.declared.addTileset("baked", work_.art.add("baked", image), image.pixels.size(),
                              {{"uid", atlasUid_}});
}

} // namespace mortar

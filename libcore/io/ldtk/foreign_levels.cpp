#include "libcore/io/ldtk/foreign_levels.h"

#include "libcore/base/json_printer.h"
#include "libcore/io/ldtk/ldtk_names.h"
#include "libcore/io/ldtk/ldtk_reader.h"
#include "libcore/model/property_file.h"

namespace mortar {
namespace {

Json propertiesWithName(const MapObject& object) {
    Json properties = propertiesJson(object.properties);
    if (!object.name.empty())
        properties.emplace("name", object.name);
    return properties;
}

} // namespace

void ForeignLevels::Fields::add(const Json& properties) {
    for (const auto& property : properties.items()) {
        std::string& name = names[property.key()];
        const Json& value = property.value();
        if (name.empty()) {
            Names taken;
            for (const auto& example : examples.items())
                taken.push_back(example.key());
            name = ldtkName(property.key(), taken);
        }
        // Text can hold whatever the values have no other type in common for.
        Json& example = examples[name];
        if (value.is_number() && (example.is_null() || example.is_number()))
            example = value.is_number_float() || example.is_number_float() ? Json(0.5) : Json(0);
        else if (!value.is_null())
            example =
                value.is_boolean() && (example.is_null() || example.is_boolean()) ? Json(true) : Json("");
    }
}

Json ForeignLevels::Fields::declareIn(LdtkDeclarations& declared) const {
    Json definitions = Json::array();
    for (const auto& example : examples.items())
        for (const auto& [property, name] : names)
            if (name == example.key())
                LdtkDeclarations::noteName(
                    definitions.emplace_back(declared.fieldDefinitions({{name, example.value()}})[0]),
                    property);
    return definitions;
}

Json ForeignLevels::Fields::valuesOf(const Json& properties) const {
    Json values = Json::object();
    for (const auto& property : properties.items()) {
        const Json& example = examples[names.at(property.key())];
        const Json& value = property.value();
        values[names.at(property.key())] = value.is_null() || value.is_string() ? value
                                           : example.is_string()                ? Json(value.dump())
                                           : example.is_number_float()          ? Json(value.get<double>())
                                                                                : value;
    }
    return values;
}

ForeignLevels::ForeignLevels(const LdtkWork& work, const std::vector<int>& rooms)
    : work_(work), kit_(work.map.kit), atlas_(kit_.tileSize) {
    if (rooms.empty())
        return;
    declareLayers(rooms);
    declareEntities(rooms);
    warnOfTilesets();
    Json& declared = work.declared.json()["levelFields"];
    for (const Json& field : declared)
        levelFields_.examples[field.at("identifier").get<std::string>()] = nullptr;
    for (const int room : rooms)
        levelFields_.add(propertiesJson(work.map.rooms[room].drawn->properties));
    for (const Json& field : levelFields_.declareIn(work.declared))
        declared.push_back(field);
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
        layerUids_[{layer, 0}];
    for (const int room : rooms) {
        for (const RoomLayer& layer : work_.map.rooms[room].drawn->layers) {
            if (kit_.layers[layer.layer].holdsObjects)
                layerUids_[{layer.layer, none}];
            for (const PlacedTile& placed : layer.tiles)
                layerUids_[{layer.layer, sourceOf(placed, kit_.layers[layer.layer])}];
            if (!layer.values.cells().empty())
                work_.art.warn(
                    Message::tr("of the IntGrids of a second project, only what is solid is kept."));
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
        if (source != none) {
            more["tilesetDefUid"] =
                work_.uidOfImage(*kit_.tilesets[source]->image, kit_.tilesets[source].get());
        } else if (!layer.holdsObjects) {
            more["tilesetDefUid"] = atlasUid_ = atlasUid_ == none ? work_.declared.takeUid() : atlasUid_;
            work_.art.warn(Message::tr("LDtk cannot turn, tint or shift a tile, or draw one of another size. "
                                       "Such tiles of the layer %1 are drawn into a sheet of their own.")
                               .with(layer.name));
        }
        uid = work_.declared.addLayer(layer.name, layer.holdsObjects ? "Entities" : "Tiles", more)["uid"];
        if (!layer.groups.empty())
            work_.art.warn(Message::tr("LDtk has no groups of layers."));
    }
}

void ForeignLevels::declareEntities(const std::vector<int>& rooms) {
    std::map<std::string, const MapObject*> firsts;
    for (const int room : rooms) {
        for (const RoomLayer& layer : work_.map.rooms[room].drawn->layers) {
            for (const MapObject& object : layer.objects) {
                firsts.try_emplace(object.type, &object);
                entities_[object.type].second.add(propertiesWithName(object));
                if (object.shape != MapObject::Shape::Box || std::fmod(object.rotation, 360) != 0 ||
                    object.flips != Flips())
                    work_.art.warn(Message::tr("an entity is an upright box, so polygons, ellipses, text, "
                                               "and rotated or flipped objects become the box around them."));
            }
        }
    }
    for (auto& [type, entity] : entities_) {
        const Json tile = work_.tileRectOf({firsts[type]->tileset, firsts[type]->tile});
        entity.first = work_.declared.json()["entities"].size();
        work_.declared.addEntity(type.empty() ? "object" : type, kit_.inPixels({1, 1}),
                                 {{"resizableX", true},
                                  {"resizableY", true},
                                  {"allowOutOfBounds", true},
                                  {"renderMode", tile.is_null() ? "Rectangle" : "Tile"},
                                  {"hollow", tile.is_null()},
                                  {"tileRenderMode", "Stretch"},
                                  {"tilesetId", tile.is_null() ? tile : tile["tilesetUid"]},
                                  {"tileRect", tile},
                                  {"fieldDefs", entity.second.declareIn(work_.declared)}});
    }
}

void ForeignLevels::warnOfTilesets() {
    for (const auto& tileset : kit_.tilesets)
        for (const Json& tile : nativeOf(tileset->native).value("tiles", Json::array()))
            if (tile.contains("animation") || tile.contains("properties") || tile.contains("objectgroup"))
                work_.art.warn(
                    Message::tr(
                        "the animations, properties and collision shapes of the tiles of %1 are left out.")
                        .with(tileset->name));
}

void ForeignLevels::addTiles(int layer, int room, PendingLevel& pending) {
    const MapLayer& about = kit_.layers[layer];
    const Size size = work_.map.rooms[room].box.size();
    std::map<int, std::string> items;
    std::vector<PlacedTile> loose;
    work_.map.forEachTile(layer, room, [&](PlacedTile placed) {
        const Point cell = kit_.tileOf(placed.box.origin());
        if (sourceOf(placed, about) == none) {
            loose.push_back(placed);
        } else if (Rect::of(size).contains(cell)) {
            const MapTileset& tileset = *kit_.tilesets[placed.tileset];
            const Point source = tileset.cutoutOf(placed.tile).box.origin();
            placed.tile =
                placed.tile / tileset.columns * ldtkTilesIn(tileset.image->image.pixels.width(), tileset) +
                placed.tile % tileset.columns;
            placed.rule = none;
            appendLdtkTile(items[placed.tileset], placed, placed.box.origin(), source,
                           cell.y * size.width + cell.x);
        }
    });
    for (const Atlas::Cell& cell : atlas_.bake(kit_, loose, Rect::of(size), about.tint))
        appendLdtkTile(items[none], {.tile = cell.tile}, work_.map.inPixels(cellAt(cell.place)).origin(),
                       atlas_.boxOf(cell.tile).origin(), cell.place.y * size.width + cell.place.x);
    for (const auto& [source, text] : items)
        pending.layers[layerUids_.at({layer, source})] = {{"visible", about.visible},
                                                          {"gridTiles", printedList(text)}};
}

Json ForeignLevels::entityOf(const MapObject& object, int room) {
    const auto& [position, fields] = entities_.at(object.type);
    Json entity =
        newEntity(work_.declared.json()["entities"][position], fields.valuesOf(propertiesWithName(object)));
    entity["__tile"] = work_.tileRectOf({object.tileset, object.tile});
    const auto [least, most] = object.bounds();
    work_.place(entity, room,
                {static_cast<int>(std::lround(least.x)), static_cast<int>(std::lround(least.y))},
                {std::max(1.0, most.x - least.x), std::max(1.0, most.y - least.y)}, kit_.tileSize);
    return entity;
}

PendingLevel ForeignLevels::convert(int room) {
    const DrawnRoom& drawn = *work_.map.rooms[room].drawn;
    PendingLevel pending{.fields = levelFields_.valuesOf(propertiesJson(drawn.properties))};
    for (int layer = 0; layer < std::ssize(kit_.layers); ++layer)
        addTiles(layer, room, pending);
    for (std::size_t index = 0; index < drawn.layers.size(); ++index) {
        const RoomLayer& layer = drawn.layers[index];

        for (std::size_t object = 0; object < layer.objects.size(); ++object)
            pending.layers[layerUids_.at({layer.layer, none})]["entityInstances"].emplace_back(
                entityOf(layer.objects[object], room))["iid"] = work_.idOfEntity(room, index, object);
    }
    const Map& map = work_.map;
    pending.layers[collisionsUid_]["intGridCsv"] = numberRows(map.rooms[room].box.size(), [&](Point p) {
        const int kind = map.kinds[p + map.rooms[room].box.origin()];
        return !map.cells.empty() ? map.legend.kinds[kind].collision
               : kind != 0 && map.legend.kinds[kind].terrain == Terrain::Solid ? 1
                                                                               : 0;
    });
    return pending;
}

void ForeignLevels::finish() {
    if (atlasUid_ == none)
        return;
    // A sheet cannot be empty.
    atlas_.add(Grid<Pixel>(kit_.inPixels({1, 1})));
    const Image image = atlas_.image();
    work_.declared.addTileset("baked", work_.art.add("baked", image), image.pixels.size(),
                              {{"uid", atlasUid_}});
}

} // namespace mortar

#include "libcore/io/ldtk/native_levels.h"

#include "libcore/base/json_printer.h"
#include "libcore/base/unicode.h"
#include "libcore/io/ldtk/ldtk_reader.h"
#include "libcore/model/map/tile_drawing.h"
#include "libcore/model/property_file.h"

namespace mortar {
namespace {

/// The editor keeps a point, a reference and a path as text.
Json editorValueOf(const Json& value) {
    if (value.is_null())
        return value;
    const Json text = value.is_string() ? value
                      : value.contains("entityIid")
                          ? value["entityIid"]
                          : Json(value.at("cx").dump() + ',' + value.at("cy").dump());
    return {{"id", "V_String"}, {"params", Json::array({text})}};
}

} // namespace

NativeLevels::NativeLevels(const LdtkWork& work, const RoomKit& project, const std::vector<int>& rooms)
    : work_(work), kit_(work.map.kit) {
    Json& definitions = work.declared.json();
    for (Json& definition : definitions["tilesets"]) {
        const auto tileset = std::ranges::find_if(project.tilesets, [&](const auto& known) {
            return nativeOf(known->native)["uid"] == definition.at("uid");
        });
        if (tileset != project.tilesets.end() && (*tileset)->image)
            definition["relPath"] = work.art.linkOrCopy(*(*tileset)->image, false);
        else if (definition["relPath"].is_string())
            definition["relPath"] = work.art.rebased(definition["relPath"], project.file);
    }
    for (Json& external : definitions["externalEnums"])
        external["externalRelPath"] = work.art.rebased(external.at("externalRelPath"), project.file);
    for (const int room : rooms)
        noteEntities(room);
    // All entities of a type list all of its fields.
    for (const MapObject& entity : work.map.objects)
        if (!entity.layer.empty() && std::binary_search(rooms.begin(), rooms.end(), entity.room)) {
            const std::size_t place = definitionOf(entity);
            work.properties.declare(definitions["entities"][place]["fieldDefs"], entity.properties);
        }
}

std::size_t NativeLevels::definitionOf(const MapObject& spawned) {
    const Json& entities = work_.declared.json()["entities"];
    const std::string wanted = folded(LdtkDeclarations::identifier(spawned.type));
    for (std::size_t place = 0; place < entities.size(); ++place)
        if (const std::string name = entities[place].at("identifier");
            name == spawned.type || folded(name) == wanted)
            return place;
    work_.declared.addEntity(spawned.type, work_.map.inPixels(spawned.box).size(),
                             {{"renderMode", "Rectangle"},
                              {"resizableX", true},
                              {"resizableY", true},
                              {"tilesetId", nullptr},
                              {"tileRect", nullptr},
                              {"fieldDefs", Json::array()}});
    return entities.size() - 1;
}

Json NativeLevels::spawnedEntity(const MapObject& spawned, int grid, Point offset) {
    const std::size_t place = definitionOf(spawned);
    const Json& definition = work_.declared.json()["entities"][place];
    const Position pivot{definition.value("pivotX", 0.0), definition.value("pivotY", 0.0)};
    Json entity =
        newEntity(definition, work_.properties.valuesOf(definition.at("fieldDefs"), spawned.properties));
    const Rect box = work_.map.inPixels(spawned.box).moved(-work_.map.originOf(spawned.room) - offset);
    const Size size{definition.value("resizableX", false) ? box.width : definition.value("width", box.width),
                    definition.value("resizableY", false) ? box.height
                                                          : definition.value("height", box.height)};
    work_.place(entity, spawned.room,
                box.origin() +
                    Point{static_cast<int>(pivot.x * box.width), static_cast<int>(pivot.y * box.height)},
                Position::of({size.width, size.height}), grid);
    return entity;
}

void NativeLevels::noteEntities(int room) {
    const std::vector<RoomLayer>& layers = work_.map.rooms[room].drawn->layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        for (std::size_t object = 0; object < layers[layer].objects.size(); ++object)
            targets_[layers[layer].objects[object].id].push_back(
                {room,
                 {{"entityIid", work_.idOfEntity(room, layer, object)},
                  {"layerIid", work_.ids.ofLayer(room, kit_.layers[layers[layer].layer].name)},
                  {"levelIid", work_.ids.ofRoom(room)},
                  {"worldIid", work_.ids.of("world")}}});
}

/// To the one in the same room, or else in the nearest.
Json NativeLevels::referenceTo(const std::string& iid, int from) {
    const auto found = targets_.find(iid);
    if (found == targets_.end()) {
        work_.art.warn(
            Message::tr(
                "an entity of %1 refers to one that is not in the dungeon, so that field is left empty.")
                .with(work_.map.rooms[from].drawn->name));
        return {};
    }
    const auto distanceOf = [&](const Target& target) {
        const Point way = work_.map.rooms[target.room].box.centre() - work_.map.rooms[from].box.centre();
        return target.room == from ? none : std::abs(way.x) + std::abs(way.y);
    };
    return std::ranges::min_element(found->second, {}, [&](const Target& item) { return distanceOf(item); })
        ->reference;
}

Json NativeLevels::mended(const Json& value, std::string_view type, int room) {
    if (value.is_null() || type == "Point")
        return value;
    return type == "EntityRef" ? referenceTo(value.at("entityIid"), room)
                               : Json(work_.art.rebased(value, work_.map.rooms[room].drawn->file));
}

void NativeLevels::mendFields(Json& owner, const Json& values, int room) {
    for (Json& field : owner["fieldInstances"]) {
        const std::string declared = field.at("__type");
        const bool isList = declared.starts_with("Array<");
        const std::string type = isList ? declared.substr(6, declared.size() - 7) : declared;
        const Json& value = values.at(field.at("__identifier").get<std::string>());
        if ((type != "Point" && type != "EntityRef" && type != "FilePath") || value.is_null())
            continue;
        Json items = Json::array();
        Json forEditor = Json::array();
        for (const Json& item : isList ? value : Json::array({value}))
            forEditor.push_back(editorValueOf(items.emplace_back(mended(item, type, room))));
        field.update({{"__value", isList ? items : items[0]}, {"realEditorValues", forEditor}});
    }
}

/// LDtk can flip a tile, but not turn it.
int NativeLevels::uidWithAxesSwapped(const MapTileset& tileset) {
    if (!swapped_.contains(&tileset)) {
        const RoomKit alone{.tilesets = {{std::shared_ptr<const MapTileset>(), &tileset}}};
        Image image{Grid<Pixel>(
            tileset.image->image.pixels.bounds().united(tileset.cutoutOf(tileset.count - 1).box).size())};
        for (int tile = 0; tile < tileset.count; ++tile)
            drawTile(image.pixels, {}, alone,
                     {.box = tileset.cutoutOf(tile).box, .tile = tile, .flips = {.diagonal = true}});
        Json same = nativeOf(tileset.native);
        for (const char* key : {"identifier", "uid", "relPath", "pxWid", "pxHei"})
            same.erase(key);
        swapped_[&tileset] = work_.declared.addTileset(tileset.name + " turned",
                                                       work_.art.add(tileset.name + " turned", image),
                                                       image.pixels.size(), same)["uid"];
        work_.art.warn(Message::tr("LDtk cannot turn a tile, so turned rooms are drawn from a copy of %1.")
                           .with(tileset.name));
    }
    return swapped_[&tileset];
}

Json NativeLevels::tilesOf(const RoomLayer& layer, Json& instance, Size pixels) {
    const MapLayer& about = kit_.layers[layer.layer];
    const Point offset{instance.value("__pxTotalOffsetX", 0), instance.value("__pxTotalOffsetY", 0)};
    const Size cells{(pixels.width + about.grid - 1) / about.grid,
                     (pixels.height + about.grid - 1) / about.grid};
    std::string items;
    for (const PlacedTile& placed : layer.tiles) {
        const MapTileset& tileset = *kit_.tilesets[placed.tileset];
        const Point anchor = placed.anchor - offset;
        appendLdtkTile(items, placed, placed.box.origin() - offset - ldtkTileShift(about, tileset),
                       tileset.cutoutOf(placed.tile).box.origin(),
                       std::clamp(anchor.y / about.grid, 0, cells.height - 1) * cells.width +
                           std::clamp(anchor.x / about.grid, 0, cells.width - 1));
    }
    if (const PlacedTile& first = layer.tiles[0]; first.flips.diagonal && kit_.tilesets[first.tileset]->image)
        instance["__tilesetDefUid"] = instance["overrideTilesetUid"] =
            uidWithAxesSwapped(*kit_.tilesets[first.tileset]);
    return printedList(items);
}

Json NativeLevels::layerOf(int room, std::size_t index) {
    const DrawnRoom& drawn = *work_.map.rooms[room].drawn;
    const RoomLayer& layer = drawn.layers[index];
    Json instance = nativeOf(layer.native);
    for (const char* key : {"iid", "levelId", "__cWid", "__cHei"})
        instance.erase(key);
    if (!layer.tiles.empty()) {
        Json tiles = tilesOf(layer, instance, kit_.inPixels(drawn.size));
        instance[instance.at("__type") == "Tiles" ? "gridTiles" : "autoLayerTiles"] = std::move(tiles);
    }
    const Position offset =
        Position::of({instance.value("__pxTotalOffsetX", 0), instance.value("__pxTotalOffsetY", 0)});
    for (std::size_t place = 0; place < layer.objects.size(); ++place) {
        const MapObject& object = layer.objects[place];
        if (!object.native)
            continue;
        Json& entity = instance["entityInstances"].emplace_back(*object.native);
        entity["iid"] = work_.idOfEntity(room, index, place);
        const Position at = object.at - offset;
        work_.place(entity, room, {static_cast<int>(std::lround(at.x)), static_cast<int>(std::lround(at.y))},
                    object.size, kit_.layers[layer.layer].grid);
        mendFields(entity, propertiesJson(object.properties), room);
    }
    std::size_t spawns = 0;
    for (const MapObject& spawned : work_.map.objects)
        if (spawned.room == room && spawned.layer == kit_.layers[layer.layer].name)
            instance["entityInstances"].emplace_back(
                spawnedEntity(spawned, kit_.layers[layer.layer].grid,
                              {static_cast<int>(offset.x), static_cast<int>(offset.y)}))["iid"] =
                work_.idOfEntity(room, index, layer.objects.size() + spawns++);
    if (!layer.values.cells().empty()) {
        const int grid = kit_.layers[layer.layer].grid;
        const Size pixels = kit_.inPixels(drawn.size);
        instance["intGridCsv"] =
            numberRows({(pixels.width + grid - 1) / grid, (pixels.height + grid - 1) / grid},
                       [&layer](Point p) { return layer.values.valueOr(p, 0); });
    }
    return instance;
}

PendingLevel NativeLevels::convert(int room) {
    const DrawnRoom& drawn = *work_.map.rooms[room].drawn;
    PendingLevel pending{nativeOf(drawn.native)};
    mendFields(pending.level, propertiesJson(drawn.properties), room);
    if (Json& background = pending.level["bgRelPath"]; background.is_string())
        background = work_.art.rebased(background, drawn.file);
    for (std::size_t index = 0; index < drawn.layers.size(); ++index) {
        Json instance = layerOf(room, index);
        const int uid = instance.at("layerDefUid");
        pending.layers[uid] = std::move(instance);
    }
    return pending;
}

} // namespace mortar

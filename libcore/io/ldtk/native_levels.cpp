#include "libcore/io/ldtk/native_levels.h"

#include "libcore/base/json/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"
#include "libcore/io/ldtk/ldtk_fields.h"
#include "libcore/io/ldtk/ldtk_reader.h"
#include "libcore/model/map/tile_drawing.h"

namespace mortar {
namespace {

/// A tileset's image, and below it the same tiles with their axes swapped.
Image withSwappedTiles(const MapTileset& tileset) {
    const Rect last = tileset.cutoutOf(2 * tileset.count - 1).box;
    const Image& upright = tileset.image->image;
    Image image{
        Grid<Pixel>({std::max(upright.pixels.width(), last.right()), last.bottom() + tileset.margin})};
    for (int tile = 0; tile < tileset.count; ++tile) {
        const Cutout cutout = tileset.cutoutOf(tile);
        drawTile(image.pixels, {}, {cutout, cutout.box});
        drawTile(image.pixels, {}, {cutout, tileset.cutoutOf(tileset.count + tile).box, {.diagonal = true}});
    }
    return image;
}

bool hasTurnedTiles(const RoomLayer& layer, const RoomKit& kit) {
    return !layer.tiles.empty() && layer.tiles[0].flips.diagonal &&
           kit.tilesets[layer.tiles[0].tileset]->image;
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
            definition["relPath"] = work.art.linkOrCopy(*(*tileset)->image, KitFormat::Ldtk);
        else if (definition["relPath"].is_string())
            definition["relPath"] = work.art.rebased(definition["relPath"], project.file);
    }
    for (Json& external : definitions["externalEnums"])
        external["externalRelPath"] = work.art.rebased(external.at("externalRelPath"), project.file);
    for (const int room : rooms)
        for (const RoomLayer& layer : work.map.rooms[room].drawn->layers)
            if (hasTurnedTiles(layer, kit_))
                prepareTurnedLayer(layer);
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

void NativeLevels::mendFields(Json& owner, const Properties& values, int room,
                              const MapObject* object) const {
    const Properties followed = work_.references.follow(values, room, object);
    for (Json& field : owner["fieldInstances"]) {
        const auto property =
            std::ranges::find(followed, field.at("__identifier").get<std::string>(), &Property::name);
        if (property == followed.end())
            continue;
        if (const Json value =
                work_.valueOf(property->value, [this](int layer) { return kit_.layers[layer].name; });
            value != field.at("__value"))
            setLdtkValue(field, value);
    }
}

/// LDtk can flip a tile, but not turn it. So the layer draws from a copy of its tileset that has each tile a
/// second time, with its axes swapped. The upright tiles keep their ids, so its rules go on drawing those.
void NativeLevels::prepareTurnedLayer(const RoomLayer& layer) {
    const MapTileset& tileset = *kit_.tilesets[layer.tiles[0].tileset];
    if (!turnedCopies_.contains(&tileset)) {
        const Image image = withSwappedTiles(tileset);
        Json same = nativeOf(tileset.native);
        for (const char* key : {"identifier", "uid", "relPath", "pxWid", "pxHei"})
            same.erase(key);
        same["__cHei"] = 2 * tileset.count / tileset.columns;
        for (Json& tag : same.emplace("enumTags", Json::array()).first.value())
            for (const int id : tag.at("tileIds").get<std::vector<int>>())
                tag["tileIds"].push_back(id + tileset.count);
        for (Json data : Json(same.emplace("customData", Json::array()).first.value())) {
            data["tileId"] = data.at("tileId").get<int>() + tileset.count;
            same["customData"].push_back(std::move(data));
        }
        const std::string name = tileset.name + " turned";
        turnedCopies_[&tileset] =
            work_.declared.addTileset(name, work_.art.add(name, image), image.pixels.size(), same)["uid"];
        work_.art.warn(Message::tr("LDtk cannot turn a tile, so turned rooms are drawn from a copy of %1.")
                           .with(tileset.name));
    }
    const Json instance = nativeOf(layer.native);
    if (instance.at("__type") == "Tiles" || !instance.value("overrideTilesetUid", Json()).is_null())
        return;
    for (Json& definition : work_.declared.json()["layers"])
        if (definition.at("uid") == instance.at("layerDefUid"))
            definition["tilesetDefUid"] = redirected_[layer.layer] = turnedCopies_[&tileset];
}

Json NativeLevels::tilesOf(const RoomLayer& layer, bool isPainted, Size cells) const {
    const MapLayer& about = kit_.layers[layer.layer];
    const Size grid{about.grid, about.grid};
    const bool isTurned = hasTurnedTiles(layer, kit_);
    std::string items;
    for (PlacedTile placed : layer.tiles) {
        const MapTileset& tileset = *kit_.tilesets[placed.tileset];
        const Point px = placed.box.origin() - layer.offset - ldtkTileShift(about, tileset);
        Point cell = cellHolding(isPainted ? px : placed.anchor - layer.offset, grid);
        cell = {std::clamp(cell.x, 0, cells.width - 1), std::clamp(cell.y, 0, cells.height - 1)};
        // The editor places a painted tile by its cell alone.
        if (isPainted && cellAt(cell).scaled(grid).origin() != px)
            work_.art.warn(
                Message::tr(
                    "in a mirrored or turned room, tiles of the layer %1 lie off its grid. Games draw them "
                    "right, but LDtk's editor moves them.")
                    .with(about.name));
        placed.tile += isTurned ? tileset.count : 0;
        appendLdtkTile(items, placed, px, tileset.cutoutOf(placed.tile).box.origin(),
                       cell.y * cells.width + cell.x);
    }
    return printedList(items);
}

Json NativeLevels::layerOf(int room, std::size_t index) {
    const DrawnRoom& drawn = *work_.map.rooms[room].drawn;
    const RoomLayer& layer = drawn.layers[index];
    const MapLayer& about = kit_.layers[layer.layer];
    // As in LayerInstance.hx, the cells reach from the instance's own offset to the level's edge.
    const Point own = layer.offset - about.offset;
    const Size pixels = kit_.inPixels(drawn.size);
    const auto cellsIn = [&about](int length) {
        return std::clamp((length + about.grid - 1) / about.grid, 1, limits::imageSide);
    };
    const Size cells{cellsIn(pixels.width - own.x), cellsIn(pixels.height - own.y)};
    Json instance = nativeOf(layer.native);
    instance.erase("iid");
    instance.erase("levelId");
    instance.update({{"__cWid", cells.width},
                     {"__cHei", cells.height},
                     {"pxOffsetX", own.x},
                     {"pxOffsetY", own.y},
                     {"__pxTotalOffsetX", layer.offset.x},
                     {"__pxTotalOffsetY", layer.offset.y}});
    if (redirected_.contains(layer.layer) && instance.value("overrideTilesetUid", Json()).is_null())
        instance["__tilesetDefUid"] = redirected_[layer.layer];
    else if (hasTurnedTiles(layer, kit_))
        instance["__tilesetDefUid"] = instance["overrideTilesetUid"] =
            turnedCopies_[kit_.tilesets[layer.tiles[0].tileset].get()];
    if (const bool isPainted = instance.at("__type") == "Tiles"; !layer.tiles.empty())
        instance[isPainted ? "gridTiles" : "autoLayerTiles"] = tilesOf(layer, isPainted, cells);
    for (std::size_t place = 0; place < layer.objects.size(); ++place) {
        const MapObject& object = layer.objects[place];
        if (!object.native)
            continue;
        Json& entity = instance["entityInstances"].emplace_back(*object.native);
        entity["iid"] = work_.idOfEntity(room, index, place);
        const Position at = object.at - Position::of(layer.offset);
        work_.place(entity, room, {static_cast<int>(std::lround(at.x)), static_cast<int>(std::lround(at.y))},
                    object.size, about.grid);
        mendFields(entity, object.properties, room, &object);
    }
    std::size_t spawns = 0;
    for (const MapObject& spawned : work_.map.objects)
        if (spawned.room == room && spawned.layer == about.name)
            instance["entityInstances"].emplace_back(
                spawnedEntity(spawned, about.grid, layer.offset))["iid"] =
                work_.idOfEntity(room, index, layer.objects.size() + spawns++);
    if (!layer.values.cells().empty())
        instance["intGridCsv"] = numberRows(cells, [&layer](Point p) { return layer.values.valueOr(p, 0); });
    return instance;
}

PendingLevel NativeLevels::convert(int room) {
    const DrawnRoom& drawn = *work_.map.rooms[room].drawn;
    PendingLevel pending{nativeOf(drawn.native)};
    mendFields(pending.level, drawn.properties, room, nullptr);
    if (Json& background = pending.level["bgRelPath"]; background.is_string())
        background = work_.art.rebased(background, drawn.file);
    for (std::size_t index = 0; index < drawn.layers.size(); ++index) {
        if (!drawn.layers[index].native)
            continue;
        Json instance = layerOf(room, index);
        const int uid = instance.at("layerDefUid");
        pending.layers[uid] = std::move(instance);
    }
    return pending;
}

} // namespace mortar

#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/text/paths.h"
#include "libcore/image/image_json.h"
#include "libcore/model/properties/typed_properties.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/recipe_parts.h"

namespace mortar {
namespace {

Json orNull(const SharedJson& value) {
    return value ? *value : Json();
}

Json pairOf(Position place) {
    return {place.x, place.y};
}

Json storedLayer(const MapLayer& layer) {
    Json json = jsonObject({{"name", layer.name},
                            {"groups", layer.groups},
                            {"objects", layer.holdsObjects},
                            {"top_down", layer.drawsTopDown},
                            {"visible", layer.visible},
                            {"opacity", layer.opacity},
                            {"tint", toHex(layer.tint)},
                            {"offset", {layer.offset.x, layer.offset.y}},
                            {"grid", layer.grid},
                            {"parallax", pairOf(layer.parallax)},
                            {"native_groups", orNull(layer.nativeGroups)},
                            {"native", orNull(layer.native)}});
    if (layer.rules)
        json["rules"] = *layer.rules->written;
    for (const GridValue& value : layer.values)
        json["values"].push_back(
            jsonObject({{"value", value.value}, {"name", value.name}, {"color", toHex(value.colour)}}));
    return json;
}

Json storedTileData(TileId id, const TileData& data, const std::string& folder) {
    Json json = jsonObject(
        {{"id", id}, {"type", data.type}, {"properties", typedPropertiesJson(data.properties, folder)}});
    for (const MapObject& shape : data.shapes)
        json["objects"].push_back(storedObjectJson(shape, folder));
    for (const AnimationFrame& frame : data.frames)
        json["frames"].push_back({frame.tile, frame.milliseconds});
    return json;
}

Json storedRoomLayer(const RoomLayer& layer, const std::string& folder) {
    Json json = jsonObject({{"layer", layer.layer},
                            {"offset", {layer.offset.x, layer.offset.y}},
                            {"properties", typedPropertiesJson(layer.properties, folder)},
                            {"native", orNull(layer.native)}});
    if (const RuleInputs& inputs = layer.ruleInputs; inputs.tileset != none)
        json["rules"] = jsonObject({{"tileset", inputs.tileset},
                                    {"seed", inputs.seed},
                                    {"groups", inputs.groups},
                                    {"shift", {inputs.shift.x, inputs.shift.y}}});
    for (const Properties& group : layer.groupProperties)
        json["groups"].push_back(jsonObject({{"properties", typedPropertiesJson(group, folder)}}));
    if (!layer.tiles.empty())
        json["stamps"] = numberRows({numbersOfTile, sizeOf(layer.tiles)}, [&layer](Point p) {
            const PlacedTile& placed = layer.tiles[p.y];
            return std::array{placed.box.x,    placed.box.y,        placed.box.width, placed.box.height,
                              placed.anchor.x, placed.anchor.y,     placed.tileset,   placed.tile,
                              placed.rule,     placed.flips.bits(), placed.opacity}[p.x];
        });
    if (!layer.values.cells().empty())
        addMembers(json, {{"columns", layer.values.width()},
                          {"values",
                           numberRows(layer.values.size(), [&layer](Point p) { return layer.values[p]; })}});
    for (const MapObject& object : layer.objects)
        json["objects"].push_back(storedObjectJson(object, folder));
    return json;
}

Json storedWangSet(const WangSet& set) {
    Json json =
        jsonObject({{"names", set.colours}, {"colors", coloursJson(set.shades)}, {"flips", set.flips}});
    for (const WangSet::Entry& entry : set.tiles)
        json["tiles"].push_back({entry.tile, entry.id, entry.probability});
    return json;
}

Json storedMaterial(const Material& material) {
    return {{"name", material.name},
            {"ground", std::string(1, groundSigns[static_cast<std::size_t>(material.terrain)])},
            {"color", toHex(material.colour)},
            {"layer", material.layer},
            {"value", material.value},
            {"tileset", material.tileset},
            {"set", material.set}};
}

Json storedSockets(const std::vector<Socket>& sockets) {
    Json all = Json::array();
    for (const Socket& socket : sockets)
        all.emplace_back(socketJson(socket)).update({{"markers", socket.markers}, {"carves", socket.carves}});
    return all;
}

class PrefabWriter {
public:
    PrefabWriter(const SourcePrefabs& source, std::string folder,
                 std::function<Json(const MapImage&)> imageJson)
        : source_(source), kit_(*source.kit), folder_(std::move(folder)), imageJson_(std::move(imageJson)) {}

    Json write(const std::set<int>& used) && {
        Json json = jsonObject({{"format", keywordOf(kit_.format)},
                                {"file", relativeTo(kit_.file, folder_)},
                                {"tile_size", kit_.tileSize},
                                {"solid", terrainPickJson(source_.solid)},
                                {"directions", kit_.directions},
                                {"links", kit_.linkProperties},
                                {"native", orNull(kit_.native)}});
        if (!source_.isOfFormat2)
            json["sockets"] =
                jsonObject({{"by", keywordOf(source_.sockets.by)}, {"name", source_.sockets.name}});
        for (const int prefab : used)
            json["prefabs"].push_back(storedPrefab(source_.prefabs[prefab]));
        for (const MapLayer& layer : kit_.layers)
            json["room_layers"].push_back(storedLayer(layer));
        for (const auto& tileset : kit_.tilesets)
            json["tilesets"].push_back(storedTileset(*tileset));
        for (const Material& material : source_.materials)
            json["materials"].push_back(storedMaterial(material));
        for (const auto& [type, object] : source_.doorObjects)
            json["objects"]
                .emplace_back(storedObjectJson(object, folder_))
                .update({{"picked_as", type}, {"layer", object.layer}});
        json["images"] = std::move(images_);
        return json;
    }

private:
    Json placeOf(const std::shared_ptr<const MapImage>& image) {
        if (!image)
            return {};
        const auto known = places_.try_emplace(image.get(), images_.size());
        if (known.second)
            images_.push_back(imageJson_(*image));
        return known.first->second;
    }

    Json storedTileset(const MapTileset& tileset) {
        Json json = jsonObject({{"name", tileset.name},
                                {"file", relativeTo(tileset.file, folder_)},
                                {"own_file", tileset.ownFileDigest},
                                {"identity", tileset.identity},
                                {"tile", {tileset.tile.width, tileset.tile.height}},
                                {"margin", tileset.margin},
                                {"spacing", tileset.spacing},
                                {"columns", tileset.columns},
                                {"count", tileset.count},
                                {"offset", {tileset.offset.x, tileset.offset.y}},
                                {"fits_grid", tileset.fitsGrid},
                                {"keeps_aspect", tileset.keepsAspect},
                                {"properties", typedPropertiesJson(tileset.properties, folder_)},
                                {"image", placeOf(tileset.image)},
                                {"native", orNull(tileset.native)}});
        setUnlessUsual(json, "opaque", tileset.opaque);
        for (const WangSet& set : tileset.wangSets)
            json["terrain_sets"].push_back(storedWangSet(set));
        for (const auto& [id, data] : tileset.tiles)
            json["tiles"].push_back(storedTileData(id, data, folder_));
        for (const auto& [id, cutout] : tileset.singles)
            json["singles"].push_back(
                withBox(jsonObject({{"id", id}, {"image", placeOf(cutout.image)}}), cutout.box));
        return json;
    }

    Json storedPrefab(const Prefab& prefab) const {
        const DrawnRoom& room = kit_.rooms[prefab.room];
        Json json = jsonObject({{"name", prefab.name},
                                {"file", relativeTo(room.file, folder_)},
                                {"tags", prefab.tags},
                                {"weight", prefab.weight},
                                {"sockets", storedSockets(prefab.sockets)},
                                {"closed", storedSockets(prefab.closed)},
                                {"properties", typedPropertiesJson(room.properties, folder_)},
                                {"native", orNull(room.native)}});
        json["ground"] = groundJson(prefab.ground);
        addDeclaredWays(json, prefab.ways);
        for (const RoomLayer& layer : room.layers)
            json["drawn"].push_back(storedRoomLayer(layer, folder_));
        return json;
    }

    const SourcePrefabs& source_;
    const RoomKit& kit_;
    std::string folder_;
    std::function<Json(const MapImage&)> imageJson_;
    Json images_ = Json::array();
    std::map<const MapImage*, std::size_t> places_;
};

Json storedImage(const MapImage& image, const std::string& folder) {
    return {{"file", image.isMade() ? image.file : relativeTo(image.file, folder)},
            {"digest", image.digest},
            {"color_key", image.colourKey ? Json(toHex(*image.colourKey)) : Json()},
            {"colors", image.image.isIndexed() ? coloursJson(image.image.palette) : Json()},
            {"pixels", pixelsJson(image.image, PixelForm::Deflated)}};
}

void forgetEditor(Json& part) {
    part.erase("native");
    if (part.contains("native_groups"))
        for (Json& group : part["native_groups"])
            group = Json::object();
    if (part.contains("file"))
        part["file"] = "";
    for (const char* key : {"prefabs", "room_layers", "tilesets", "tiles", "drawn", "objects"})
        if (const auto list = part.find(key); list != part.end() && list->is_array())
            std::ranges::for_each(*list, forgetEditor);
}

} // namespace

Json storedObjectJson(const MapObject& object, const std::string& folder) {
    Json json = jsonObject({{"id", object.id},
                            {"type", object.type},
                            {"name", object.name},
                            {"shape", keywordOf(object.shape)},
                            {"at", pairOf(object.at)},
                            {"size", pairOf(object.size)},
                            {"pivot", pairOf(object.pivot)},
                            {"rotation", object.rotation},
                            {"visible", object.visible},
                            {"opacity", object.opacity},
                            {"properties", typedPropertiesJson(object.properties, folder)},
                            {"native", orNull(object.native)}});
    for (const Position point : object.points)
        json["points"].push_back(pairOf(point));
    if (object.tileset != none)
        addMembers(json,
                   {{"tileset", object.tileset}, {"tile", object.tile}, {"flips", object.flips.bits()}});
    return json;
}

Json groundJson(const Grid<Terrain>& ground) {
    Json rows = Json::array();
    for (int y = 0; y < ground.height(); ++y) {
        std::string signs;
        for (const Terrain terrain : ground.row(y))
            signs += groundSigns[static_cast<std::size_t>(terrain)];
        rows.push_back(std::move(signs));
    }
    return rows;
}

void addStoredCorridor(Json& json, const Recipe& recipe, const Room& room) {
    addMembers(json, {{"source", room.prefab.source},
                      {"style", recipe[room.prefab].name},
                      {"ground", groundJson(room.corridor->ground)},
                      {"sockets", Json::array()}});
    for (const Socket& socket : room.corridor->sockets)
        json["sockets"].push_back(socketJson(socket));
}

Json storedPrefabsJson(const Recipe& recipe, const Layout& layout, const std::string& folder) {
    std::vector<std::set<int>> used(recipe.sources.size());
    for (const Room& room : layout.rooms)
        used[room.prefab.source].insert(room.prefab.index);
    Json all = Json::array();
    for (const Source& source : recipe.sources)
        all.push_back(PrefabWriter(*source.read, folder, [&folder](const MapImage& image) {
                          return storedImage(image, folder);
                      }).write(used[all.size()]));
    return all;
}

Json packedPrefabsJson(const SourcePrefabs& source, const std::string& folder,
                       const std::function<Json(const MapImage&)>& imageJson) {
    std::set<int> places;
    for (int index = 0; index < std::ssize(source.prefabs); ++index)
        places.insert(index);
    Json json = PrefabWriter(source, folder, imageJson).write(places);
    forgetEditor(json);
    return json;
}

} // namespace mortar

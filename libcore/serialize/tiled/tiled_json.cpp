#include "libcore/serialize/tiled/tiled_json.h"

#include "libcore/base/json/json_members.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/model/properties/typed_properties.h"

#include <cmath>

namespace mortar {
namespace {

void reduceForTiled(Properties& properties, std::string_view folder, bool keepsStructure) {
    std::erase_if(properties, [keepsStructure](const Property& property) {
        return property.value.isNull() || (property.isInherited && keepsStructure);
    });
    for (Property& property : properties) {
        PropertyValue& value = property.value;
        const bool isStructured =
            value.as<Properties>() != nullptr || value.as<PropertyValue::List>() != nullptr;
        if (value.as<Point>() != nullptr || (isStructured && !keepsStructure))
            value = valueJson(value, folder).dump();
        else if (auto* members = std::get_if<Properties>(&value))
            reduceForTiled(*members, folder, keepsStructure);
        if (!keepsStructure)
            value.customType.clear();
        property.isInherited = false;
    }
}

void dropMembers(Json& value) {
    if (value.is_object() && value.contains("value"))
        value.erase("members");
    if (value.is_structured())
        for (Json& part : value)
            dropMembers(part);
}

} // namespace

Json tiledTileset(const std::string& name, const std::string& imageName, Size imageSize,
                  const SheetLayout& layout) {
    const Size tiles = layout.tilesIn(imageSize);
    return {{"name", name},
            {"tilewidth", layout.tileSize},
            {"tileheight", layout.tileSize},
            {"margin", layout.margin},
            {"spacing", layout.spacing},
            {"tilecount", tiles.area()},
            {"columns", tiles.width},
            {"image", imageName},
            {"imagewidth", imageSize.width},
            {"imageheight", imageSize.height}};
}

Json tiledTerrain(const TerrainSet& terrain) {
    const std::vector<TileId>& blobs = terrain.blobs;
    constexpr int terrainColour = 1;
    constexpr int noColour = 0;
    std::map<int, std::vector<int>> coloursOfTile;

    for (std::size_t index = 0; index < blobs.size(); ++index) {
        std::vector<int>& colours = coloursOfTile[blobs[index]] = {};
        for (const Point step : eightSteps)
            colours.push_back(
                Blob::numbered(static_cast<int>(index % Blob::count)).joins(step) ? terrainColour : noColour);
    }
    Json json = jsonObject({{"name", terrain.name}, {"type", "mixed"}, {"tile", -1}});
    json["colors"].push_back(
        jsonObject({{"name", terrain.material}, {"color", "#e0962a"}, {"tile", -1}, {"probability", 1}}));
    for (const auto& tile : coloursOfTile)
        json["wangtiles"].push_back(jsonObject({{"tileid", tile.first}, {"wangid", tile.second}}));
    return json;
}

Json tiledProperties(Properties properties, std::string_view folder, bool keepsStructure) {
    reduceForTiled(properties, folder, keepsStructure);
    return typedPropertiesJson(properties, folder);
}

Json tiledMap(Size size, int tileSize) {
    return {{"type", "map"},
            {"version", "1.8"},
            // The version whose format this is. Excalibur refuses a map without it.
            {"tiledversion", "1.8.0"},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"width", size.width},
            {"height", size.height},
            {"tilewidth", tileSize},
            {"tileheight", tileSize},
            {"infinite", false}};
}

Json tiledLayer(std::size_t id, std::string_view name, const char* type, bool visible) {
    return {{"id", id}, {"name", name}, {"type", type},      {"x", 0},
            {"y", 0},   {"opacity", 1}, {"visible", visible}};
}

Json tiledObject(int id, const std::string& name, const std::string& type, const Rect& box,
                 const Properties& values) {
    return jsonObject({{"id", id},
                       {"name", name},
                       {"type", type},
                       {"rotation", 0},
                       {"visible", true},
                       {"x", box.x},
                       {"y", box.y},
                       {"width", box.width},
                       {"height", box.height},
                       {"properties", tiledProperties(values)}});
}

Position pivotOfAlignment(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

Json plainNumber(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json tiledShape(int id, const MapObject& object, Position at, bool isFromTiled) {
    Json json = tiledObject(id, object.name, object.type, {}, {});
    json["visible"] = object.visible;
    setUnlessUsual(json, "ellipse", object.shape == MapObject::Shape::Ellipse);
    if (isFromTiled && object.native)
        json.update(nativeOf(object.native));
    else if (isFromTiled)
        setUnlessUsual(json, "point", object.shape == MapObject::Shape::Box && object.size == Position());
    json["id"] = id;
    json["name"] = object.name;
    for (const auto& [key, number] :
         {std::pair("x", at.x), std::pair("y", at.y), std::pair("width", object.size.x),
          std::pair("height", object.size.y), std::pair("rotation", object.rotation)})
        json[key] = plainNumber(number);
    // Only Tiled 1.9 reads a class, and only others a type.
    if (json.contains("class"))
        json["type"] = json["class"];
    Json points = Json::array();
    for (const Position point : object.points)
        points.push_back({{"x", plainNumber(point.x)}, {"y", plainNumber(point.y)}});
    if (!points.empty())
        json[object.shape == MapObject::Shape::Line ? "polyline" : "polygon"] = std::move(points);
    return json;
}

Json tiledArea(int id, const std::string& name, const std::string& type, const Rect& box,
               const Properties& values) {
    // Godot's importer makes a solid body of any rectangle that does not say otherwise.
    return tiledObject(id, name, type, box, overlaid(values, {{"godot_node_type", "area"}}));
}

Json nativeOf(const SharedJson& native) {
    return native && native->is_object() ? *native : Json::object();
}

std::string printTiledJson(Json document) {
    dropMembers(document);
    return printJson(document);
}

} // namespace mortar

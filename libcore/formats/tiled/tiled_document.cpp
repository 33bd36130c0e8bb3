#include "libcore/formats/tiled/tiled_document.h"

#include "libcore/files/xml.h"
#include "libcore/pixel/autotile/blob.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace mortar {
namespace {

/// In XML, the plain values of an object are its attributes, but for those that `skipped` names.
Attributes attributesOf(const Json& object, std::initializer_list<std::string_view> skipped = {}) {
    Attributes attributes;
    for (const auto& entry : object.items()) {
        const Json& value = entry.value();
        if (value.is_structured() || value.is_binary() ||
            std::find(skipped.begin(), skipped.end(), entry.key()) != skipped.end())
            continue;
        const std::string text = value.is_string()    ? value.get<std::string>()
                                 : value.is_boolean() ? std::string(value.get<bool>() ? "1" : "0")
                                                      : value.dump();
        attributes.emplace_back(entry.key().c_str(), text);
    }
    return attributes;
}

const Json& listOf(const Json& object, const char* key) {
    static const Json nothing = Json::array();
    return object.contains(key) ? object[key] : nothing;
}

void writeProperties(XmlWriter& xml, const Json& owner) {
    if (!owner.contains("properties"))
        return;
    xml.open("properties");
    for (const Json& property : owner["properties"])
        xml.leaf("property", attributesOf(property));
    xml.close();
}

void writeObjectGroup(XmlWriter& xml, const Json& group) {
    xml.open("objectgroup", attributesOf(group, {"type", "x", "y"}));
    for (const Json& object : group["objects"]) {
        xml.open("object", attributesOf(object));
        writeProperties(xml, object);
        xml.close();
    }
    xml.close();
}

void writeTileLayer(XmlWriter& xml, const Json& layer) {
    const auto& csv = layer["data"].get_binary();
    xml.open("layer", attributesOf(layer, {"type", "x", "y"}));
    xml.open("data", {{"encoding", "csv"}});
    xml.text(QString::fromLatin1(QByteArrayView(csv)));
    xml.close();
    xml.close();
}

void writeTerrains(XmlWriter& xml, const Json& terrains) {
    xml.open("wangsets");
    for (const Json& terrain : terrains) {
        xml.open("wangset", attributesOf(terrain));
        // Tiled drops a terrain set whose tiles come before its colours.
        for (const Json& colour : terrain["colors"])
            xml.leaf("wangcolor", attributesOf(colour));
        for (const Json& tile : terrain["wangtiles"])
            xml.leaf("wangtile",
                     {{"tileid", tile["tileid"].get<int>()},
                      {"wangid", fmt::format("{}", fmt::join(tile["wangid"].get<std::vector<int>>(), ","))}});
        xml.close();
    }
    xml.close();
}

void writeTileset(XmlWriter& xml, const Json& tileset) {
    xml.open("tileset", attributesOf(tileset, {"image", "imagewidth", "imageheight"}));
    writeProperties(xml, tileset);
    xml.leaf("image", {{"source", tileset["image"].get<std::string>()},
                       {"width", tileset["imagewidth"].get<int>()},
                       {"height", tileset["imageheight"].get<int>()}});
    for (const Json& tile : listOf(tileset, "tiles")) {
        xml.open("tile", attributesOf(tile));
        if (tile.contains("objectgroup"))
            writeObjectGroup(xml, tile["objectgroup"]);
        xml.close();
    }
    if (tileset.contains("wangsets"))
        writeTerrains(xml, tileset["wangsets"]);
    xml.close();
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

Json tiledTerrain(const Terrain& terrain) {
    const std::vector<TileId>& blobs = terrain.blobs;
    constexpr int wallColour = 1;
    constexpr int noColour = 0;
    std::map<int, std::vector<int>> coloursOfTile;

    for (std::size_t index = 0; index < blobs.size(); ++index) {
        std::vector<int>& colours = coloursOfTile[blobs[index]] = {};
        for (const Point step : Blob::neighbours)
            colours.push_back(Blob::numbered(static_cast<int>(index % Blob::count)).joins(step) ? wallColour
                                                                                                : noColour);
    }
    Json json{{"name", terrain.name}, {"type", "mixed"}, {"tile", -1}};
    json["colors"].push_back(
        {{"name", terrain.material}, {"color", "#e0962a"}, {"tile", -1}, {"probability", 1}});
    for (const auto& tile : coloursOfTile)
        json["wangtiles"].push_back({{"tileid", tile.first}, {"wangid", tile.second}});
    return json;
}

Json tiledProperties(const Json& values) {
    Json properties = Json::array();
    for (const auto& entry : values.items())
        properties.push_back({{"name", entry.key()},
                              {"type", entry.value().is_number() ? "int" : "string"},
                              {"value", entry.value()}});
    return properties;
}

QByteArray printTmx(const Json& map) {
    QByteArray bytes;
    XmlWriter xml(bytes);
    xml.open("map", attributesOf(map, {"type"}));
    writeProperties(xml, map);
    for (const Json& tileset : map["tilesets"]) {
        if (tileset.contains("source"))
            xml.leaf("tileset", attributesOf(tileset));
        else
            writeTileset(xml, tileset);
    }
    for (const Json& layer : map["layers"])
        (layer.contains("data") ? writeTileLayer : writeObjectGroup)(xml, layer);
    xml.close();
    return bytes + '\n';
}

QByteArray printTsx(const Json& tileset) {
    QByteArray bytes;
    XmlWriter xml(bytes);
    writeTileset(xml, tileset);
    return bytes + '\n';
}

} // namespace mortar

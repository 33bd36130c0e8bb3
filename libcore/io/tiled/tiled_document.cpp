#include "libcore/io/tiled/tiled_document.h"

#include "libcore/io/files/text.h"
#include "libcore/io/files/xml.h"
#include "libcore/model/property_file.h"
#include "libcore/model/typed_properties.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// In XML, the plain values of an object are its attributes, but for those that `skipped` names.
Attributes attributesOf(const Json& object, std::initializer_list<std::string_view> skipped = {}) {
    Attributes attributes;
    for (const auto& entry : object.items()) {
        const Json& value = entry.value();
        if (value.is_structured() || value.is_binary() || includes(skipped, entry.key()))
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

std::string joinedNumbers(const Json& numbers) {
    QByteArrayList parts;
    for (const Json& number : numbers)
        parts.push_back(number == -1 ? "" : toBytes(number.dump()));
    return parts.join(',').toStdString();
}

void writeProperty(XmlWriter& xml, const char* element, const Json& property);

void writePropertyList(XmlWriter& xml, const Json& properties) {
    if (properties.empty())
        return;
    xml.open("properties");
    for (const Json& property : properties)
        writeProperty(xml, "property", property);
    xml.close();
}

void writeProperty(XmlWriter& xml, const char* element, const Json& property) {
    const Json& value = property.at("value");
    Attributes attributes = attributesOf(property, {"value"});
    if (!value.is_structured())
        attributes.emplace_back("value", value.is_string() ? value.get<std::string>() : value.dump());
    xml.open(element, attributes);
    if (value.is_object())
        writePropertyList(xml, property.contains("members")
                                   ? property["members"]
                                   : tiledProperties(propertiesOfJson(value), {}, true));
    for (const Json& item : value.is_array() ? value : Json::array())
        writeProperty(xml, "item", item);
    xml.close();
}

void writeProperties(XmlWriter& xml, const Json& owner) {
    writePropertyList(xml, listOf(owner, "properties"));
}

/// An element with nothing in it but its properties.
void writePlain(XmlWriter& xml, const char* element, const Json& object) {
    xml.open(element, attributesOf(object));
    writeProperties(xml, object);
    xml.close();
}

void writeObject(XmlWriter& xml, const Json& object) {
    xml.open("object", attributesOf(object, {"ellipse", "point", "capsule"}));
    writeProperties(xml, object);
    for (const char* shape : {"ellipse", "point", "capsule"})
        if (object.value(shape, false))
            xml.leaf(shape, {});
    for (const char* shape : {"polygon", "polyline"}) {
        QStringList points;
        for (const Json& point : listOf(object, shape))
            points << phrase("%1,%2", point.at("x").dump(), point.at("y").dump());
        if (object.contains(shape))
            xml.leaf(shape, {{"points", points.join(u' ')}});
    }
    if (object.contains("text")) {
        xml.open("text", attributesOf(object["text"], {"text"}));
        xml.text(toText(object["text"].value("text", "")));
        xml.close();
    }
    xml.close();
}

void writeLayer(XmlWriter& xml, const Json& layer) {
    xml.open(layer.contains("data")     ? "layer"
             : layer.contains("layers") ? "group"
                                        : "objectgroup",
             attributesOf(layer, {"type", "x", "y"}));
    writeProperties(xml, layer);
    if (layer.contains("data")) {
        xml.open("data", {{"encoding", "csv"}});
        xml.text(QString::fromLatin1(QByteArrayView(layer["data"].get_binary())));
        xml.close();
    }
    for (const Json& object : listOf(layer, "objects"))
        writeObject(xml, object);
    for (const Json& part : listOf(layer, "layers"))
        writeLayer(xml, part);
    xml.close();
}

void writeTerrain(XmlWriter& xml, const char* element, const Json& terrain) {
    xml.open(element, attributesOf(terrain));
    writeProperties(xml, terrain);
    // Tiled drops a terrain set whose tiles come before its colours.
    for (const Json& colour : listOf(terrain, "colors"))
        writePlain(xml, "wangcolor", colour);
    for (const Json& tile : listOf(terrain, "wangtiles"))
        if (tile.at("wangid").is_array())
            xml.leaf("wangtile",
                     {{"tileid", tile.at("tileid").dump()}, {"wangid", joinedNumbers(tile["wangid"])}});
    xml.close();
}

void writeList(XmlWriter& xml, const char* wrapper, const char* element, const Json& items,
               void (*write)(XmlWriter&, const char*, const Json&)) {
    if (items.empty())
        return;
    xml.open(wrapper);
    for (const Json& item : items)
        write(xml, element, item);
    xml.close();
}

void writeImage(XmlWriter& xml, const Json& owner) {
    Json image;
    for (const auto& [from, to] : {std::pair("image", "source"), std::pair("transparentcolor", "trans"),
                                   std::pair("imagewidth", "width"), std::pair("imageheight", "height")})
        if (owner.contains(from))
            image[to] = owner[from];
    if (owner.contains("image"))
        xml.leaf("image", attributesOf(image));
}

void writeTileset(XmlWriter& xml, const Json& tileset) {
    const std::initializer_list<std::string_view> ofImage{"image", "imagewidth", "imageheight",
                                                          "transparentcolor"};
    xml.open("tileset", attributesOf(tileset, ofImage));
    for (const char* part : {"tileoffset", "grid", "transformations"})
        if (tileset.contains(part))
            writePlain(xml, part, tileset[part]);
    writeProperties(xml, tileset);
    writeImage(xml, tileset);
    writeList(xml, "terraintypes", "terrain", listOf(tileset, "terrains"), writePlain);
    for (const Json& tile : listOf(tileset, "tiles")) {
        Attributes attributes = attributesOf(tile, ofImage);
        if (tile.contains("terrain"))
            attributes.emplace_back("terrain", joinedNumbers(tile["terrain"]));
        xml.open("tile", attributes);
        writeProperties(xml, tile);
        writeImage(xml, tile);
        if (tile.contains("objectgroup"))
            writeLayer(xml, tile["objectgroup"]);
        writeList(xml, "animation", "frame", listOf(tile, "animation"), writePlain);
        xml.close();
    }
    writeList(xml, "wangsets", "wangset", listOf(tileset, "wangsets"), writeTerrain);
    xml.close();
}

} // namespace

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
        writeLayer(xml, layer);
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

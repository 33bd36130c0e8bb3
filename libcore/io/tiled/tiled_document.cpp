// Prints Tiled's JSON form as its XML form.

#include "libcore/io/tiled/tiled_document.h"

#include "libcore/model/properties/property_file.h"
#include "libcore/model/properties/typed_properties.h"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace mortar {
namespace {

using Element = pugi::xml_node;
using Keys = std::initializer_list<std::string_view>;

const char* const printedContent = "xml";

/// XML has no way to write control characters, U+FFFE or U+FFFF.
std::string writableInXml(std::string text) {
    std::erase_if(
        text, [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r'; });
    for (const std::string_view forbidden : {"\xef\xbf\xbe", "\xef\xbf\xbf"})
        for (std::size_t at = text.find(forbidden); at != std::string::npos; at = text.find(forbidden, at))
            text.erase(at, forbidden.size());
    return text;
}

void addAttribute(Element element, const char* name, const Json& value) {
    pugi::xml_attribute attribute = element.append_attribute(name);
    if (value.is_string())
        attribute = writableInXml(value.get<std::string>()).c_str();
    else if (value.is_number_integer())
        attribute = value.get<long long>();
    else
        attribute = value.dump().c_str();
}

/// The plain values of an object become the element's attributes, but for those that `skipped` names.
Element addElement(Element parent, const char* name, const Json& object, Keys skipped = {}) {
    const Element element = parent.append_child(name);
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        if (value.is_structured() || value.is_binary() || includes(skipped, key))
            continue;
        if (value.is_boolean())
            addAttribute(element, key.c_str(), value.get<bool>() ? 1 : 0);
        else
            addAttribute(element, key.c_str(), value);
    }
    return element;
}

const Json& listOf(const Json& object, const char* key) {
    static const Json nothing = Json::array();
    const auto found = object.find(key);
    return found == object.end() ? nothing : *found;
}

std::string joinedNumbers(const Json& numbers) {
    std::string text;
    for (const char* comma = ""; const Json& number : numbers)
        text += std::exchange(comma, ",") + (number == -1 ? "" : number.dump());
    return text;
}

void addList(Element parent, const char* wrapper, const char* name, const Json& items,
             void (*add)(Element, const char*, const Json&)) {
    const Element list = items.empty() ? Element() : parent.append_child(wrapper);
    for (const Json& item : items)
        add(list, name, item);
}

void addProperty(Element parent, const char* name, const Json& property) {
    const Json& value = property.at("value");
    const Element element = addElement(parent, name, property, {"value"});
    if (value.is_object())
        addList(element, "properties", "property",
                property.contains("members") ? property["members"]
                                             : tiledProperties(propertiesOfJson(value), {}, true),
                addProperty);
    else if (value.is_array())
        for (const Json& item : value)
            addProperty(element, "item", item);
    else
        addAttribute(element, "value", value);
}

void addProperties(Element element, const Json& owner) {
    addList(element, "properties", "property", listOf(owner, "properties"), addProperty);
}

/// An element with nothing in it but its properties.
void addPlain(Element parent, const char* name, const Json& object) {
    addProperties(addElement(parent, name, object), object);
}

void addObject(Element layer, const Json& object) {
    Element element = addElement(layer, "object", object, {"ellipse", "point", "capsule"});
    addProperties(element, object);
    for (const char* shape : {"ellipse", "point", "capsule"})
        if (object.value(shape, false))
            element.append_child(shape);
    for (const char* shape : {"polygon", "polyline"}) {
        std::string points;
        for (const Json& point : listOf(object, shape))
            points += (points.empty() ? "" : " ") + point.at("x").dump() + ',' + point.at("y").dump();
        if (object.contains(shape))
            addAttribute(element.append_child(shape), "points", points);
    }
    if (object.contains("text"))
        addElement(element, "text", object["text"], {"text"}).text() =
            writableInXml(object["text"].value("text", "")).c_str();
}

void addLayer(Element parent, const Json& layer) {
    const char* name = layer.contains("data") ? "layer" : layer.contains("layers") ? "group" : "objectgroup";
    Element element = addElement(parent, name, layer, {"type", "x", "y"});
    addProperties(element, layer);
    if (layer.contains("data")) {
        const Json::binary_t& rows = layer["data"].get_binary();
        const Element data = element.append_child("data");
        addAttribute(data, "encoding", "csv");
        data.text() = std::string(reinterpret_cast<const char*>(rows.data()), rows.size()).c_str();
    }
    for (const Json& object : listOf(layer, "objects"))
        addObject(element, object);
    for (const Json& part : listOf(layer, "layers"))
        addLayer(element, part);
}

void addTerrain(Element parent, const char* name, const Json& terrain) {
    const Element element = addElement(parent, name, terrain);
    addProperties(element, terrain);
    // Tiled drops a terrain set whose tiles come before its colours.
    for (const Json& colour : listOf(terrain, "colors"))
        addPlain(element, "wangcolor", colour);
    for (const Json& tile : listOf(terrain, "wangtiles"))
        if (tile.at("wangid").is_array())
            addElement(element, "wangtile",
                       {{"tileid", tile.at("tileid")}, {"wangid", joinedNumbers(tile["wangid"])}});
}

void addImage(Element parent, const Json& owner) {
    Json image;
    for (const auto& [from, to] : {std::pair("image", "source"), std::pair("transparentcolor", "trans"),
                                   std::pair("imagewidth", "width"), std::pair("imageheight", "height")})
        if (owner.contains(from))
            image[to] = owner[from];
    if (owner.contains("image"))
        addElement(parent, "image", image);
}

Element addImageOwner(Element parent, const char* name, const Json& owner) {
    return addElement(parent, name, owner, {"image", "imagewidth", "imageheight", "transparentcolor"});
}

void addTilesetContent(Element element, const Json& tileset) {
    for (const char* part : {"tileoffset", "grid", "transformations"})
        if (tileset.contains(part))
            addPlain(element, part, tileset[part]);
    addProperties(element, tileset);
    addImage(element, tileset);
    addList(element, "terraintypes", "terrain", listOf(tileset, "terrains"), addPlain);
    for (const Json& tile : listOf(tileset, "tiles")) {
        const Element inner = addImageOwner(element, "tile", tile);
        if (tile.contains("terrain"))
            addAttribute(inner, "terrain", joinedNumbers(tile["terrain"]));
        addProperties(inner, tile);
        addImage(inner, tile);
        if (tile.contains("objectgroup"))
            addLayer(inner, tile["objectgroup"]);
        addList(inner, "animation", "frame", listOf(tile, "animation"), addPlain);
    }
    addList(element, "wangsets", "wangset", listOf(tileset, "wangsets"), addTerrain);
}

void addTileset(Element parent, const Json& tileset) {
    Element element = addImageOwner(parent, "tileset", tileset);
    if (const auto xml = tileset.find(printedContent); xml != tileset.end() && xml->is_binary())
        element.append_buffer(xml->get_binary().data(), xml->get_binary().size());
    else if (!tileset.contains("source"))
        addTilesetContent(element, tileset);
}

void addMap(Element parent, const Json& map) {
    const Element root = addElement(parent, "map", map, {"type"});
    addProperties(root, map);
    for (const Json& tileset : map["tilesets"])
        addTileset(root, tileset);
    for (const Json& layer : map["layers"])
        addLayer(root, layer);
}

/// Prints the elements that `add` makes of a value, after `start`.
QByteArray printed(void (*add)(Element, const Json&), const Json& value, QByteArray start) {
    const pugi::xml_document document;
    add(document.root(), value);
    struct Appender : pugi::xml_writer {
        QByteArray bytes;
        void write(const void* data, std::size_t size) override {
            bytes.append(static_cast<const char*>(data), static_cast<qsizetype>(size));
        }
    } output;
    output.bytes = std::move(start);
    document.save(output, " ", pugi::format_indent | pugi::format_no_declaration);
    return output.bytes;
}

const char* const declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

} // namespace

Json withContentAsXml(const Json& tileset) {
    const QByteArray bytes = printed(addTilesetContent, tileset, {});
    Json result;
    for (const auto& member : tileset.items())
        if (!member.value().is_structured())
            result[member.key()] = member.value();
    result[printedContent] = Json::binary(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
    return result;
}

QByteArray printTmx(const Json& map) {
    return printed(addMap, map, declaration);
}

QByteArray printTsx(const Json& tileset) {
    return printed(addTileset, tileset, declaration);
}

} // namespace mortar

#include "libcore/io/ldtk/ldtk_declarations.h"

#include "libcore/base/json/json_parser.h"
#include "libcore/base/resources.h"
#include "libcore/io/files/text.h"
#include "libcore/io/ldtk/ldtk_fields.h"
#include "libcore/io/ldtk/ldtk_names.h"

#include <QRegularExpression>

namespace mortar {
namespace {

std::string fieldTypeOf(const Json& value) {
    return value.is_boolean()        ? "Bool"
           : value.is_number_float() ? "Float"
           : value.is_number()       ? "Int"
           : value.is_array()        ? "Array<String>"
                                     : "String";
}

} // namespace

LdtkDeclarations::LdtkDeclarations(int tileSize) : LdtkDeclarations(tileSize, Json::object(), 1) {}

LdtkDeclarations::LdtkDeclarations(int tileSize, const Json& definitions, int nextUid)
    : tileSize_(tileSize), json_(filledIn("definitions", definitions)), nextUid_(nextUid) {}

Json LdtkDeclarations::filledIn(const char* kind, const Json& values) {
    static const Json defaults = parseJson(resource("ldtk/defaults.json"), "defaults.json");
    Json filled = defaults.at(kind);
    filled.update(values);
    return filled;
}

std::string LdtkDeclarations::identifier(const std::string& name) {
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString letters = toText(inAscii(name)).replace(others, " ").trimmed().replace(u' ', u'_');
    return (letters.isEmpty() || letters[0].isDigit() ? "X" + letters : letters[0].toUpper() + letters.mid(1))
        .toStdString();
}

void LdtkDeclarations::noteName(Json& definition, const std::string& name) {
    if (inAscii(name) != name)
        definition["doc"] = name;
}

std::string LdtkDeclarations::freeIdentifier(const std::string& name, const char* list) const {
    const std::string stem = identifier(name);
    std::string unique = stem;
    const auto isTaken = [&unique](const Json& other) { return other.at("identifier") == unique; };
    for (int number = 2; std::ranges::any_of(json_.at(list), isTaken); ++number)
        unique = stem + '_' + std::to_string(number);
    return unique;
}

Json LdtkDeclarations::fieldDefinition(const std::string& name, const std::string& type) {
    const std::string item = ldtkItemType(type);
    const bool isShown = name == "name" || name == "lock";
    Json field =
        filledIn("field", {{"identifier", name},
                           {"uid", takeUid()},
                           {"__type", type},
                           {"type", item == "FilePath" ? "F_Path" : "F_" + item},
                           {"isArray", item != type},
                           // The editor offers no way to let a flag be null, and importers expect none.
                           {"canBeNull", item != "Bool"},
                           {"editorDisplayMode", isShown ? "ValueOnly" : "Hidden"}});
    if (item == "EntityRef")
        field.update({{"allowedRefs", "Any"}, {"editorDisplayMode", "RefLinkBetweenCenters"}});
    return field;
}

Json LdtkDeclarations::fieldDefinitions(const Json& examples) {
    Json definitions = Json::array();
    for (const auto& example : examples.items())
        definitions.push_back(fieldDefinition(example.key(), fieldTypeOf(example.value())));
    return definitions;
}

Json& LdtkDeclarations::addTileset(const std::string& name, const std::string& path, Size pixels,
                                   const Json& more) {
    Json tileset = filledIn("tileset", {{"identifier", freeIdentifier(name, "tilesets")},
                                        {"uid", more.contains("uid") ? 0 : takeUid()},
                                        {"relPath", path},
                                        {"__cWid", (pixels.width + tileSize_ - 1) / tileSize_},
                                        {"__cHei", (pixels.height + tileSize_ - 1) / tileSize_},
                                        {"pxWid", pixels.width},
                                        {"pxHei", pixels.height},
                                        {"tileGridSize", tileSize_}});
    tileset.update(more);
    return json_["tilesets"].emplace_back(std::move(tileset));
}

Json& LdtkDeclarations::addCollisionLayer(const std::vector<Collision>& collisions) {
    Json values = Json::array();
    for (const Collision& collision : collisions)
        values.push_back({{"value", values.size() + 1},
                          {"identifier", toText(collision.name).replace(u' ', u'_').toStdString()},
                          {"color", toText(toHex(collision.colour)).toUpper().toStdString()},
                          {"tile", nullptr},
                          {"groupUid", 0}});
    return addLayer("collisions", "IntGrid", filledIn("collisions", {{"intGridValues", values}}));
}

Json& LdtkDeclarations::addLayer(const std::string& name, const char* type, const Json& more) {
    Json layer = filledIn("layer", {{"identifier", freeIdentifier(name, "layers")},
                                    {"uid", takeUid()},
                                    {"__type", type},
                                    {"type", type},
                                    {"gridSize", tileSize_}});
    noteName(layer, name);
    layer.update(more);
    return json_["layers"].emplace_back(std::move(layer));
}

Json& LdtkDeclarations::addEntity(const std::string& name, Size size, const Json& more) {
    Json entity = filledIn("entity", {{"identifier", freeIdentifier(name, "entities")},
                                      {"uid", takeUid()},
                                      {"width", size.width},
                                      {"height", size.height}});
    noteName(entity, name);
    entity.update(more);
    return json_["entities"].emplace_back(std::move(entity));
}

Json& LdtkDeclarations::addEnum(const std::string& name, const Names& values) {
    Json added{{"identifier", freeIdentifier(name, "enums")},
               {"uid", takeUid()},
               {"tags", Json::array()},
               {"iconTilesetUid", nullptr},
               {"externalRelPath", nullptr},
               {"externalFileChecksum", nullptr}};
    for (const std::string& value : values)
        added["values"].push_back({{"id", value}, {"tileRect", nullptr}, {"color", 0x94d9b3}});
    return json_["enums"].emplace_back(std::move(added));
}

int LdtkDeclarations::uidFrom(unsigned hash) {
    constexpr unsigned aboveAllOthers = 1'000'000;
    constexpr unsigned range = 999'000'000;
    const auto uid = static_cast<int>(aboveAllOthers + hash % range);
    hashedUid_ = std::max(hashedUid_, uid);
    return uid;
}
} // namespace mortar

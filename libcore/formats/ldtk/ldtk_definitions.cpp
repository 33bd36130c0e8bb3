#include "libcore/formats/ldtk/ldtk_definitions.h"

#include "libcore/art/map_picture.h"
#include "libcore/base/json_parser.h"
#include "libcore/base/resources.h"
#include "libcore/files/text.h"

#include <QRegularExpression>

namespace mortar {

LdtkDefinitions::LdtkDefinitions(const TileSet& set, const QString& sheetName,
                                 const std::map<std::string, Rect>& objectTypes)
    : tileSize_(set.tileSize), json_(filledIn("definitions", Json::object())) {
    json_["tilesets"].push_back(filledIn("tileset", {{"identifier", "Tiles"},
                                                     {"uid", tilesetUid},
                                                     {"relPath", sheetName.toStdString()},
                                                     {"__cWid", set.columns()},
                                                     {"__cHei", set.sheet.height() / tileSize_},
                                                     {"pxWid", set.sheet.width()},
                                                     {"pxHei", set.sheet.height()},
                                                     {"tileGridSize", tileSize_}}));

    // LDtk lists layers from the top down.
    addLayer("entities", "Entities", Json::object());
    addLayer("collisions", "IntGrid", filledIn("collisions", Json::object()));
    std::for_each(layerNames.rbegin(), layerNames.rend(), [this](std::string_view name) {
        addLayer(name, "Tiles", {{"tilesetDefUid", tilesetUid}});
    });

    json_["levelFields"] =
        fieldDefinitions({{"name", ""}, {"kind", ""}, {"pattern", ""}, {"room", 0}, {"depth", 0}});
    addEntity("door", {tileSize_, tileSize_},
              {{"renderMode", "Rectangle"},
               {"hollow", true},
               {"resizableX", true},
               {"resizableY", true},
               {"fieldDefs", fieldDefinitions({{"lock", ""}, {"leads_to", 0}})}});
    for (const auto& [type, sprite] : objectTypes) {
        const Rect box = set.inPixels(sprite);
        entityIndex_[type] = json_["entities"].size();
        addEntity(
            type, box.size(),
            {{"tilesetId", tilesetUid},
             {"tileRect",
              {{"tilesetUid", tilesetUid}, {"x", box.x}, {"y", box.y}, {"w", box.width}, {"h", box.height}}},
             {"fieldDefs", fieldDefinitions({{"type", ""}, {"name", ""}})}});
    }
}

Json LdtkDefinitions::filledIn(const char* kind, const Json& values) {
    static const Json defaults = parseJson(resource("ldtk/defaults.json"), "defaults.json");
    Json filled = defaults.at(kind);
    filled.update(values);
    return filled;
}

std::string LdtkDefinitions::identifier(const std::string& name) {
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString letters = toText(name).replace(others, " ").trimmed().replace(u' ', u'_');
    return (letters.isEmpty() || letters[0].isDigit() ? "X" + letters : letters[0].toUpper() + letters.mid(1))
        .toStdString();
}

int LdtkDefinitions::collisionOf(Tile tile) {
    switch (tile) {
    case Tile::Water: return 2;
    case Tile::Spikes: return 3;
    case Tile::LockedDoor: return 4;
    default: return isSafe(tile) ? 0 : 1;
    }
}

Json LdtkDefinitions::fields(const Json& definitions, const Json& values) {
    Json instances = Json::array();
    for (const Json& field : definitions) {
        const Json value = values.value(field["identifier"].get<std::string>(), Json());
        // The editor reads realEditorValues, and importers read __value.
        Json forEditor = Json::array();
        if (!value.is_null())
            forEditor.push_back(
                {{"id", value.is_number() ? "V_Int" : "V_String"}, {"params", Json::array({value})}});
        instances.push_back({{"__identifier", field["identifier"]},
                             {"__type", field["__type"]},
                             {"__value", value},
                             {"__tile", nullptr},
                             {"defUid", field["uid"]},
                             {"realEditorValues", forEditor}});
    }
    return instances;
}

Json LdtkDefinitions::fieldDefinitions(const Json& examples) {
    Json definitions = Json::array();
    for (const auto& example : examples.items()) {
        const std::string type = example.value().is_number() ? "Int" : "String";
        const bool isShown = example.key() == "name" || example.key() == "lock";
        definitions.push_back(filledIn("field", {{"identifier", example.key()},
                                                 {"uid", takeUid()},
                                                 {"__type", type},
                                                 {"type", "F_" + type},
                                                 {"editorDisplayMode", isShown ? "ValueOnly" : "Hidden"}}));
    }
    return definitions;
}

void LdtkDefinitions::addLayer(std::string_view name, const char* type, const Json& more) {
    Json layer = filledIn("layer", {{"identifier", identifier(std::string(name))},
                                    {"uid", takeUid()},
                                    {"__type", type},
                                    {"type", type},
                                    {"gridSize", tileSize_}});
    layer.update(more);
    json_["layers"].push_back(std::move(layer));
}

void LdtkDefinitions::addEntity(const std::string& name, Size size, const Json& more) {
    std::string unique = identifier(name);
    for (int number = 2; !entityNames_.insert(unique).second; ++number)
        unique = identifier(name) + '_' + std::to_string(number);
    Json entity = filledIn(
        "entity",
        {{"identifier", unique}, {"uid", takeUid()}, {"width", size.width}, {"height", size.height}});
    entity.update(more);
    json_["entities"].push_back(std::move(entity));
}

} // namespace mortar

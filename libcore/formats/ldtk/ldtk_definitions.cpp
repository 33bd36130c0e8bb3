#include "libcore/formats/ldtk/ldtk_definitions.h"

#include "libcore/base/json_parser.h"
#include "libcore/base/resources.h"
#include "libcore/files/files.h"
#include "libcore/files/text.h"
#include "libcore/map/property_json.h"

#include <QRegularExpression>

namespace mortar {

namespace {

std::string freeIdentifier(const std::string& name, std::set<std::string>& taken) {
    const std::string stem = LdtkDefinitions::identifier(name);
    std::string unique = stem;
    for (int number = 2; !taken.insert(unique).second; ++number)
        unique = stem + '_' + std::to_string(number);
    return unique;
}

/// Godot's importer names a tile set's resource by its uid, so different sheets must not share one. Their
/// file names hold their content.
int uidFrom(const Names& sheetFiles) {
    constexpr unsigned aboveAllOthers = 1'000'000;
    constexpr unsigned range = 999'000'000;
    return static_cast<int>(aboveAllOthers +
                            digestOf(toTexts(sheetFiles).join(u'/').toUtf8()).toUInt(nullptr, 16) % range);
}

/// The first sheet, for a layer that is empty.
std::set<int> sheetsUsedBy(const TileLayer& layer, const Map& map) {
    std::set<int> sheets;
    for (const MapRoom& room : map.rooms)
        forEachPoint(room.box, [&](Point p) {
            if (layer.cells[p] != noTile)
                sheets.insert(map.spriteOf(layer.cells[p]).sheet);
        });
    return sheets.empty() ? std::set{0} : sheets;
}

} // namespace

LdtkDefinitions::LdtkDefinitions(const Map& map, const Names& sheetFiles)
    : tileSize_(map.tileSize), firstSheetUid_(uidFrom(sheetFiles)),
      json_(filledIn("definitions", Json::object())) {
    std::set<std::string> tilesetNames;
    for (int sheet = 0; sheet < std::ssize(map.sheets); ++sheet)
        json_["tilesets"].push_back(
            filledIn("tileset", {{"identifier", freeIdentifier("tiles", tilesetNames)},
                                 {"uid", uidOfSheet(sheet)},
                                 {"relPath", sheetFiles[sheet]},
                                 {"__cWid", map.tilesOf(sheet).width},
                                 {"__cHei", map.tilesOf(sheet).height},
                                 {"pxWid", map.sheets[sheet].image.pixels.width()},
                                 {"pxHei", map.sheets[sheet].image.pixels.height()},
                                 {"tileGridSize", tileSize_}}));

    // LDtk lists layers from the top down.
    addLayer("entities", "Entities", Json::object());
    addCollisionLayer(map.legend);
    std::for_each(map.layers.rbegin(), map.layers.rend(), [&](const TileLayer& layer) {
        for (const int sheet : sheetsUsedBy(layer, map)) {
            addLayer(layer.name, "Tiles", {{"tilesetDefUid", uidOfSheet(sheet)}});
            tilesLayers_.push_back({&layer, sheet});
        }
    });

    Json levelFields{{"name", ""}, {"kind", ""}};
    levelFields.update(propertiesJson(map.roomFields));
    json_["levelFields"] = fieldDefinitions(levelFields);
    Json doorFields = propertiesJson(map.doorFields);
    doorFields["leads_to"] = 0;
    addEntity("door", {tileSize_, tileSize_},
              {{"renderMode", "Rectangle"},
               {"hollow", true},
               {"resizableX", true},
               {"resizableY", true},
               {"fieldDefs", fieldDefinitions(doorFields)}});
    for (const auto& [type, sprite] : map.sprites) {
        const Rect box = map.inPixels(sprite.tiles);
        const int uid = uidOfSheet(sprite.sheet);
        entityIndex_[type] = json_["entities"].size();
        addEntity(type, box.size(),
                  {{"tilesetId", uid},
                   {"tileRect",
                    {{"tilesetUid", uid}, {"x", box.x}, {"y", box.y}, {"w", box.width}, {"h", box.height}}},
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

void LdtkDefinitions::addCollisionLayer(const Legend& legend) {
    Json values = Json::array();
    for (const Collision& collision : legend.collisions)
        values.push_back({{"value", values.size() + 1},
                          {"identifier", toText(collision.name).replace(u' ', u'_').toStdString()},
                          {"color", toText(toHex(collision.colour)).toUpper().toStdString()},
                          {"tile", nullptr},
                          {"groupUid", 0}});
    addLayer("collisions", "IntGrid", filledIn("collisions", {{"intGridValues", values}}));
}

void LdtkDefinitions::addLayer(const std::string& name, const char* type, const Json& more) {
    Json layer = filledIn("layer", {{"identifier", freeIdentifier(name, layerNames_)},
                                    {"uid", takeUid()},
                                    {"__type", type},
                                    {"type", type},
                                    {"gridSize", tileSize_}});
    layer.update(more);
    json_["layers"].push_back(std::move(layer));
}

void LdtkDefinitions::addEntity(const std::string& name, Size size, const Json& more) {
    Json entity = filledIn("entity", {{"identifier", freeIdentifier(name, entityNames_)},
                                      {"uid", takeUid()},
                                      {"width", size.width},
                                      {"height", size.height}});
    entity.update(more);
    json_["entities"].push_back(std::move(entity));
}

} // namespace mortar

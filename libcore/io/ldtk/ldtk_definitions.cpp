#include "libcore/io/ldtk/ldtk_definitions.h"

#include "libcore/io/files/files.h"
#include "libcore/io/files/text.h"
#include "libcore/model/property_file.h"

namespace mortar {

namespace {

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
    : LdtkDeclarations(map.tileSize), firstSheetUid_(uidFrom(sheetFiles)),
      properties_(map.propertyTypes, *this) {
    for (int sheet = 0; sheet < std::ssize(map.sheets); ++sheet)
        addTileset("tiles", sheetFiles[sheet], map.sheets[sheet].image.pixels.size(),
                   {{"uid", uidOfSheet(sheet)}});

    // LDtk lists layers from the top down.
    addLayer("entities", "Entities", Json::object());
    addCollisionLayer(map.legend.collisions);
    std::for_each(map.layers.rbegin(), map.layers.rend(), [&](const TileLayer& layer) {
        for (const int sheet : sheetsUsedBy(layer, map)) {
            addLayer(layer.name, "Tiles", {{"tilesetDefUid", uidOfSheet(sheet)}});
            tilesLayers_.push_back({&layer, sheet});
        }
    });

    Json levelFields{{"name", ""}, {"kind", ""}};
    levelFields.update(propertiesJson(map.roomFields));
    json()["levelFields"] = fieldDefinitions(levelFields);
    Json doorFields = propertiesJson(map.doorFields);
    doorFields["leads_to"] = 0;
    addEntity("door", {map.tileSize, map.tileSize},
              {{"renderMode", "Rectangle"},
               {"hollow", true},
               {"resizableX", true},
               {"resizableY", true},
               {"fieldDefs", fieldDefinitions(doorFields)}});
    for (const auto& [type, sprite] : map.sprites) {
        const Rect box = map.inPixels(sprite.tiles);
        const int uid = uidOfSheet(sprite.sheet);
        entityIndex_[type] = json()["entities"].size();
        addEntity(type, box.size(),
                  {{"tilesetId", uid},
                   {"tileRect",
                    {{"tilesetUid", uid}, {"x", box.x}, {"y", box.y}, {"w", box.width}, {"h", box.height}}},
                   {"fieldDefs", fieldDefinitions({{"type", ""}, {"name", ""}})}});
    }
    for (const MapRoom& room : map.rooms)
        properties_.declare(json()["levelFields"], room.own);
    for (const MapDoor& door : map.doors)
        properties_.declare(json()["entities"][0]["fieldDefs"], door.own);
    for (const MapObject& entity : map.entities)
        properties_.declare(json()["entities"][entityIndex_.at(entity.type)]["fieldDefs"], entity.properties);
}

} // namespace mortar

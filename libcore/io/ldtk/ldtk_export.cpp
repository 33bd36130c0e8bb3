#include "libcore/io/files/files.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/ldtk/ldtk_collage.h"
#include "libcore/io/ldtk/ldtk_definitions.h"
#include "libcore/io/ldtk/ldtk_levels.h"
#include "libcore/io/ldtk/level_draft.h"
#include "libcore/model/property_file.h"

namespace mortar {
namespace {

class LdtkProject {
public:
    LdtkProject(const Map& map, const Names& sheetFiles)
        : map_(map), sheetFiles_(sheetFiles), definitions_(map, sheetFiles), ids_(map),
          stamp_(digestOf(toBytes(map.identity + sheetFiles[0])).toStdString()) {}

    std::string print() && {
        std::vector<Json> levels;
        for (Json& neighbours : ldtkNeighbours(map_, ids_))
            levels.emplace_back(level(static_cast<int>(levels.size())))["__neighbours"] =
                std::move(neighbours);
        Json project = newLdtkProject(map_, ids_);
        project.update({{"nextUid", definitions_.freeUid()}, {"defs", definitions_.json()}});
        project["levels"] = std::move(levels);
        return printJson(project);
    }

private:
    Rect tilesOf(int id) const { return map_.rooms[id].box; }

    Json level(int id) {
        const MapRoom& room = map_.rooms[id];
        const Rect box = map_.inPixels(tilesOf(id));
        const std::string& name = room.name.empty() ? room.kind : room.name;
        Json values = propertiesJson(room.properties);
        values.update({{"name", room.name.empty() ? Json() : Json(name)}, {"kind", room.kind}});
        values.update(definitions_.properties().valuesOf(definitions_.json()["levelFields"], room.own));
        Json json = LdtkDefinitions::filledIn(
            "level",
            {{"identifier",
              LdtkDefinitions::identifier("room " + std::to_string(id) + ' ' + name + ' ' + stamp_)},
             {"iid", ids_.ofRoom(id)},
             {"uid", definitions_.takeUid()},
             {"worldX", box.x},
             {"worldY", box.y},
             {"pxWid", box.width},
             {"pxHei", box.height},
             {"fieldInstances", LdtkDefinitions::fields(definitions_.json()["levelFields"], values)}});

        auto tilesLayer = definitions_.tilesLayers().begin();
        for (const Json& definition : definitions_.json()["layers"]) {
            Json layer = emptyLdtkLayer(definition, json, ids_.ofLayer(id, definition["identifier"]));
            if (definition["type"] == "Entities")
                layer["entityInstances"] = entities(id);
            else if (definition["type"] == "IntGrid")
                layer["intGridCsv"] = numberRows(tilesOf(id).size(), [&](Point p) {
                    return map_.legend.kinds[map_.kinds[p + room.box.origin()]].collision;
                });
            else
                layer.update(tilesIn(room.box, *tilesLayer++));
            json["layerInstances"].push_back(std::move(layer));
        }
        return json;
    }

    Json tilesIn(const Rect& area, const LdtkDefinitions::TilesLayer& tiles) const {
        std::string items;
        forEachPoint(Rect::of(area.size()), [&](Point p) {
            const TileId tile = tiles.layer->cells[p + area.origin()];
            if (tile == noTile)
                return;
            const Sprite sprite = map_.spriteOf(tile);
            const Rect place = map_.inPixels(cellAt(p));
            const Rect source = map_.inPixels(sprite.tiles);
            if (sprite.sheet == tiles.sheet)
                appendLdtkTile(items, {.tile = map_.idOf(sprite)}, place.origin(), source.origin(),
                               p.y * area.width + p.x);
        });
        return {{"__tilesetDefUid", definitions_.uidOfSheet(tiles.sheet)},
                {"__tilesetRelPath", sheetFiles_[tiles.sheet]},
                {"gridTiles", printedList(items)}};
    }

    Json entities(int id) const {
        Json all = Json::array();
        const auto add = [&](const Json& definition, const Rect& tiles, Json values, const Properties& own) {
            values.update(definitions_.properties().valuesOf(definition["fieldDefs"], own));
            const Point cell = tiles.origin() - tilesOf(id).origin();
            const Rect box = map_.inPixels(tiles);
            all.push_back({{"__identifier", definition["identifier"]},
                           {"__grid", {cell.x, cell.y}},
                           {"__pivot", {0, 0}},
                           {"__tags", Json::array()},
                           {"__tile", definition["tileRect"]},
                           {"__smartColor", definition["color"]},
                           {"__worldX", box.x},
                           {"__worldY", box.y},
                           {"iid", ids_.of(phrase("%1 at %2 %3", definition["identifier"].get<std::string>(),
                                                  tiles.x, tiles.y))},
                           {"width", box.width},
                           {"height", box.height},
                           {"defUid", definition["uid"]},
                           {"px", {cell.x * map_.tileSize, cell.y * map_.tileSize}},
                           {"fieldInstances", LdtkDefinitions::fields(definition["fieldDefs"], values)}});
        };
        for (const MapObject& object : map_.entities)
            if (object.room == id)
                add(definitions_.entity(object.type), object.box,
                    {{"type", object.type}, {"name", object.name.empty() ? Json() : Json(object.name)}},
                    object.properties);
        for (const MapDoor& door : map_.doors) {
            if (door.from != id && door.to != id)
                continue;
            Json values = propertiesJson(door.properties);
            values["leads_to"] = door.from == id ? door.to : door.from;
            add(definitions_.doorEntity(), door.box.intersected(tilesOf(id)), values, door.own);
        }
        return all;
    }

    const Map& map_;
    const Names& sheetFiles_;
    LdtkDefinitions definitions_;
    LdtkIds ids_;
    /// Ends each level's name, by which Godot's importer names its scene.
    std::string stamp_;
};

} // namespace

std::vector<OutputFile> exportLdtk(const ExportRequest& request) {
    if (request.map.collage)
        return reportingDamage(request.path, [&request] { return exportLdtkCollage(request); });
    const std::vector<OutputFile> sheets = sheetsBeside(request);
    return withMapFile(request, toBytes(LdtkProject(request.map, fileNamesOf(sheets)).print()), sheets);
}

} // namespace mortar

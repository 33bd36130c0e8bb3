#include "libcore/files/text.h"
#include "libcore/formats/export_formats.h"
#include "libcore/formats/ldtk/ldtk_definitions.h"
#include "libcore/map/property_json.h"

#include <QUuid>

#include <fmt/format.h>

namespace mortar {
namespace {

/// Where `other` lies as seen from `box`, in LDtk's words; empty if they do not touch.
std::string compassPoint(const Rect& box, const Rect& other) {
    if (box == other || !box.grown(1).overlaps(other))
        return {};
    return std::string(other.bottom() == box.y   ? "n"
                       : other.y == box.bottom() ? "s"
                                                 : "") +
           (other.right() == box.x   ? "w"
            : other.x == box.right() ? "e"
                                     : "");
}

class LdtkProject {
public:
    LdtkProject(const Map& map, const Names& sheetFiles)
        : map_(map), sheetFiles_(sheetFiles), definitions_(map, sheetFiles),
          layoutId_(QUuid::createUuidV5(QUuid(), toBytes(map.identity))),
          stamp_(digestOf(toBytes(map.identity + sheetFiles[0])).toStdString()) {}

    std::string print() && {
        std::vector<Json> levels;
        for (int id = 0; id < std::ssize(map_.rooms); ++id)
            levels.push_back(level(id));
        const Size chunk = map_.inPixels(Rect::of(map_.screen)).size();
        const int tile = map_.tileSize;
        return printJson(LdtkDefinitions::filledIn("project", {{"iid", idOf("project")},
                                                               {"dummyWorldIid", idOf("world")},
                                                               {"nextUid", definitions_.freeUid()},
                                                               {"worldGridWidth", chunk.width},
                                                               {"worldGridHeight", chunk.height},
                                                               {"defaultLevelWidth", chunk.width},
                                                               {"defaultLevelHeight", chunk.height},
                                                               {"defaultGridSize", tile},
                                                               {"defaultEntityWidth", tile},
                                                               {"defaultEntityHeight", tile},
                                                               {"defs", definitions_.json()},
                                                               {"levels", std::move(levels)}}));
    }

private:
    /// Ids follow from the layout alone, so they stay when the look changes.
    std::string idOf(const QString& part) const {
        return QUuid::createUuidV5(layoutId_, part).toString(QUuid::WithoutBraces).toStdString();
    }
    std::string idOfRoom(int id) const { return idOf(phrase("room %1", id)); }
    Rect tilesOf(int id) const { return map_.rooms[id].box; }

    Json level(int id) {
        const MapRoom& room = map_.rooms[id];
        const Rect box = map_.inPixels(tilesOf(id));
        const std::string& name = room.name.empty() ? room.kind : room.name;
        Json values = propertiesJson(room.properties);
        values.update({{"name", room.name.empty() ? Json() : Json(name)}, {"kind", room.kind}});
        Json json = LdtkDefinitions::filledIn(
            "level",
            {{"identifier",
              LdtkDefinitions::identifier("room " + std::to_string(id) + ' ' + name + ' ' + stamp_)},
             {"iid", idOfRoom(id)},
             {"uid", definitions_.takeUid()},
             {"worldX", box.x},
             {"worldY", box.y},
             {"pxWid", box.width},
             {"pxHei", box.height},
             {"fieldInstances", LdtkDefinitions::fields(definitions_.json()["levelFields"], values)}});
        for (int other = 0; other < std::ssize(map_.rooms); ++other)
            if (const std::string direction = compassPoint(room.box, map_.rooms[other].box);
                !direction.empty())
                json["__neighbours"].push_back({{"levelIid", idOfRoom(other)}, {"dir", direction}});

        auto tilesLayer = definitions_.tilesLayers().begin();
        for (const Json& definition : definitions_.json()["layers"]) {
            Json layer = LdtkDefinitions::filledIn(
                "layerInstance",
                {{"__identifier", definition["identifier"]},
                 {"__type", definition["type"]},
                 {"__cWid", tilesOf(id).width},
                 {"__cHei", tilesOf(id).height},
                 {"__gridSize", map_.tileSize},
                 {"__opacity", definition["displayOpacity"]},
                 {"iid", idOf(phrase("room %1 %2", id, definition["identifier"].get<std::string>()))},
                 {"levelId", json["uid"]},
                 {"layerDefUid", definition["uid"]}});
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
            // The editor places a tile by `d`, and importers by `px`.
            if (sprite.sheet == tiles.sheet)
                items += fmt::format(R"({}{{"px":[{},{}],"src":[{},{}],"f":0,"t":{},"d":[{}],"a":1}})",
                                     items.empty() ? "\n" : ",\n", place.x, place.y, source.x, source.y,
                                     map_.idOf(sprite), p.y * area.width + p.x);
        });
        return {{"__tilesetDefUid", definitions_.uidOfSheet(tiles.sheet)},
                {"__tilesetRelPath", sheetFiles_[tiles.sheet]},
                {"gridTiles", printedList(items)}};
    }

    Json entities(int id) const {
        Json all = Json::array();
        const auto add = [&](const Json& definition, const Rect& tiles, const Json& values) {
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
                           {"iid", idOf(phrase("%1 at %2 %3", definition["identifier"].get<std::string>(),
                                               tiles.x, tiles.y))},
                           {"width", box.width},
                           {"height", box.height},
                           {"defUid", definition["uid"]},
                           {"px", {cell.x * map_.tileSize, cell.y * map_.tileSize}},
                           {"fieldInstances", LdtkDefinitions::fields(definition["fieldDefs"], values)}});
        };
        for (const Entity& object : map_.entities)
            if (object.room == id)
                add(definitions_.entity(object.type), object.box,
                    {{"type", object.type}, {"name", object.name.empty() ? Json() : Json(object.name)}});
        for (const MapDoor& door : map_.doors) {
            if (door.from != id && door.to != id)
                continue;
            Json values = propertiesJson(door.properties);
            values["leads_to"] = door.from == id ? door.to : door.from;
            add(definitions_.doorEntity(), door.box.intersected(tilesOf(id)), values);
        }
        return all;
    }

    const Map& map_;
    const Names& sheetFiles_;
    LdtkDefinitions definitions_;
    QUuid layoutId_;
    /// Ends each level's name, by which Godot's importer names its scene.
    std::string stamp_;
};

} // namespace

std::vector<OutputFile> exportLdtk(const ExportRequest& request) {
    const std::vector<OutputFile> sheets = sheetsBeside(request);
    return withMapFile(request, toBytes(LdtkProject(request.map, fileNamesOf(sheets)).print()), sheets);
}

} // namespace mortar

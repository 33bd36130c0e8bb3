#include "libcore/art/map_picture.h"
#include "libcore/files/text.h"
#include "libcore/formats/exporters.h"
#include "libcore/formats/ldtk/ldtk_definitions.h"
#include "libcore/plan/plan_json.h"

#include <QFileInfo>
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

std::map<std::string, Rect> spritesInUse(const Dungeon& dungeon, const TileSet& set) {
    std::map<std::string, Rect> sprites = set.sprites;
    for (const MapObject& object : dungeon.map.objects)
        sprites.emplace(object.type, set.spriteOf(object.type));
    return sprites;
}

class LdtkProject {
public:
    LdtkProject(const Dungeon& dungeon, const TileSet& set, const QString& sheetName)
        : dungeon_(dungeon), recipe_(dungeon.recipe), plan_(dungeon.plan()), set_(set),
          sheetName_(sheetName.toStdString()), definitions_(set, sheetName, spritesInUse(dungeon, set)),
          layoutId_(
              QUuid::createUuidV5(QUuid(), QByteArray::fromStdString(roomsJson(recipe_, plan_).dump()))) {}

    std::string print() && {
        std::vector<Json> levels;
        for (int id = 0; id < std::ssize(plan_.rooms); ++id)
            levels.push_back(level(id));
        const Size chunk = set_.inPixels(Rect::of(recipe_.chunk)).size();
        const int tile = set_.tileSize;
        return printJson(LdtkDefinitions::filledIn("project", {{"iid", idOf("project")},
                                                               {"dummyWorldIid", idOf("world")},
                                                               {"nextUid", definitions_.takeUid()},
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
    Rect tilesOf(int id) const { return plan_.rooms[id].box.scaled(recipe_.chunk); }

    Json level(int id) {
        const Room& room = plan_.rooms[id];
        const Rect box = set_.inPixels(tilesOf(id));
        const std::string name = room.spec == none ? "filler" : recipe_.rooms[room.spec].name;
        const Json values{{"name", room.spec == none ? Json() : Json(name)},
                          {"kind", room.isFiller ? "filler" : "event"},
                          {"pattern", room.isFiller ? Json(patternOf(recipe_, room)) : Json()},
                          {"room", id},
                          {"depth", dungeon_.connectivity.value().depth[id]}};
        Json json = LdtkDefinitions::filledIn(
            "level",
            {{"identifier", LdtkDefinitions::identifier("room " + std::to_string(id) + ' ' + name)},
             {"iid", idOfRoom(id)},
             {"uid", definitions_.takeUid()},
             {"worldX", box.x},
             {"worldY", box.y},
             {"pxWid", box.width},
             {"pxHei", box.height},
             {"fieldInstances", LdtkDefinitions::fields(definitions_.json()["levelFields"], values)}});
        for (int other = 0; other < std::ssize(plan_.rooms); ++other)
            if (const std::string direction = compassPoint(room.box, plan_.rooms[other].box);
                !direction.empty())
                json["__neighbours"].push_back({{"levelIid", idOfRoom(other)}, {"dir", direction}});

        std::size_t tileLayer = layerNames.size();
        for (const Json& definition : definitions_.json()["layers"]) {
            Json layer = LdtkDefinitions::filledIn(
                "layerInstance",
                {{"__identifier", definition["identifier"]},
                 {"__type", definition["type"]},
                 {"__cWid", tilesOf(id).width},
                 {"__cHei", tilesOf(id).height},
                 {"__gridSize", set_.tileSize},
                 {"__opacity", definition["displayOpacity"]},
                 {"iid", idOf(phrase("room %1 %2", id, definition["identifier"].get<std::string>()))},
                 {"levelId", json["uid"]},
                 {"layerDefUid", definition["uid"]}});
            if (definition["type"] == "Entities")
                layer["entityInstances"] = entities(id);
            else if (definition["type"] == "IntGrid")
                layer["intGridCsv"] = numberRows(tilesOf(id).size(), [&](Point p) {
                    return LdtkDefinitions::collisionOf(dungeon_.map.tiles[p + tilesOf(id).origin()]);
                });
            else
                layer.update({{"__tilesetDefUid", LdtkDefinitions::tilesetUid},
                              {"__tilesetRelPath", sheetName_},
                              {"gridTiles", gridTiles(tilesOf(id), --tileLayer)}});
            json["layerInstances"].push_back(std::move(layer));
        }
        return json;
    }

    Json gridTiles(const Rect& area, std::size_t layer) const {
        std::string items;
        forEachPoint(Rect::of(area.size()), [&](Point p) {
            const TileId tile = tilesAt(dungeon_.map.tiles, set_, p + area.origin())[layer];
            // The editor places a tile by `d`, and importers by `px`.
            if (tile != noTile)
                items +=
                    fmt::format(R"({}{{"px":[{},{}],"src":[{},{}],"f":0,"t":{},"d":[{}],"a":1}})",
                                items.empty() ? "\n" : ",\n", p.x * set_.tileSize, p.y * set_.tileSize,
                                set_.pixelsOf(tile).x, set_.pixelsOf(tile).y, tile, p.y * area.width + p.x);
        });
        return printedList(items);
    }

    Json entities(int id) const {
        Json all = Json::array();
        const auto add = [&](const Json& definition, const Rect& tiles, const Json& values) {
            const Point cell = tiles.origin() - tilesOf(id).origin();
            const Rect box = set_.inPixels(tiles);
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
                           {"px", {cell.x * set_.tileSize, cell.y * set_.tileSize}},
                           {"fieldInstances", LdtkDefinitions::fields(definition["fieldDefs"], values)}});
        };
        for (const MapObject& object : dungeon_.map.objects)
            if (object.room == id)
                add(definitions_.entity(object.type), object.box,
                    {{"type", object.type}, {"name", object.name.empty() ? Json() : Json(object.name)}});
        for (const Door& door : plan_.doors)
            if (door.from == id || door.to == id)
                add(definitions_.doorEntity(), doorTiles(door, recipe_.chunk).intersected(tilesOf(id)),
                    {{"lock", door.locked ? Json(lockOn(recipe_, door)) : Json()},
                     {"leads_to", door.from == id ? door.to : door.from}});
        return all;
    }

    const Dungeon& dungeon_;
    const Recipe& recipe_;
    const Plan& plan_;
    const TileSet& set_;
    std::string sheetName_;
    LdtkDefinitions definitions_;
    QUuid layoutId_;
};

} // namespace

std::vector<OutputFile> exportLdtk(const ExportRequest& request) {
    const OutputFile sheet = sheetBeside(request.path, request.look);
    return {
        {request.path,
         toBytes(
             LdtkProject(request.dungeon, *request.look.tileSet, QFileInfo(sheet.path).fileName()).print())},
        sheet};
}

} // namespace mortar

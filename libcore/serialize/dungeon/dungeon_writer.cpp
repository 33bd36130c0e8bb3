#include "libcore/art/looks.h"
#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/text/paths.h"
#include "libcore/generate/dungeon_map.h"
#include "libcore/model/layout_json.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/art_file.h"
#include "libcore/serialize/dungeon/attempt_json.h"
#include "libcore/serialize/dungeon/dungeon_file.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/stored_size.h"

namespace mortar {
namespace {

Json rejectedJson(const Dungeon& dungeon) {
    Json rejected = Json::array();
    auto number = dungeon.attempt.number - std::ssize(dungeon.rejectedBefore);
    for (const Outcome reason : dungeon.rejectedBefore)
        rejected.push_back({{"attempt", number++}, {"rule", reason.id(dungeon.recipe)}});
    return rejected;
}

Json objectsJson(const Dungeon& dungeon) {
    const FloorBands& floors = dungeon.contents.floors;
    Json objects = Json::array();
    for (const MapObject& object : dungeon.contents.objects) {
        const int floor = dungeon.layout().rooms[object.room].floor;
        Json& json = objects.emplace_back(withBox(
            jsonObject({{"type", object.type}, {"name", textOrNull(object.name)}, {"room", object.room}}),
            object.box.moved(-floors.offsetOf(floor))));
        if (floors.areSeveral())
            json["floor"] = floor;
        setUnlessUsual(json, "door", object.door, none);
        addProperties(json, object.properties);
        setUnlessUsual(json, "layer", object.layer);
    }
    return objects;
}

Json legendJson(const Legend& known) {
    Json legend;
    for (const TileKind& tile : known.kinds)
        legend[std::string(1, tile.sign)] = {{"name", tile.name},
                                             {"passable", tile.terrain != Terrain::Solid},
                                             {"hazard", tile.terrain == Terrain::Hazard}};
    return legend;
}

Json sourceJson(const std::string& source, const std::string& folder) {
    return source.empty() ? Json() : Json(relativeTo(source, folder));
}

void addFloorLooks(Json& json, const Dungeon& dungeon, const Look& look) {
    if (dungeon.ownArt || !json.contains("floors"))
        return;
    for (Json& floor : json["floors"]) {
        const LookChoice own = choiceOf(dungeon, look.on(floor["floor"]));
        floor.update({{"palette", own.palette}, {"tileset", own.tileSet}});
    }
}

Json levelJson(std::string_view format, const Dungeon& dungeon, const LookChoice& look) {
    const Recipe& recipe = dungeon.recipe;
    Json json = jsonResult(format);
    json["seed"] = dungeon.attempt.seed;
    json["attempt"] = dungeon.attempt.number;
    json["recipe"] = recipe.name;
    if (!dungeon.parameters.empty())
        json["parameters"] = propertiesJson(dungeon.parameters);
    json["generator"] = dungeon.generator;
    json["rejected"] = rejectedJson(dungeon);
    json["palette"] = recipe.traits().hasOwnArt ? Json() : Json(look.palette);
    json["tileset"] = recipe.traits().hasOwnArt ? Json() : Json(look.tileSet);
    json["chunk"] = jsonObject({{"width", recipe.chunk.width}, {"height", recipe.chunk.height}});
    json["rooms"] = roomsJson(dungeon.layout());
    const RoomProgress& progress = dungeon.connectivity.value().progress;
    for (int id = 0; id < std::ssize(dungeon.layout().rooms); ++id) {
        Json& room = json["rooms"][id];
        setUnlessUsual(room, "tags", gameTagsOf(dungeon, id));
        room["depth"] = dungeon.connectivity.value().depth[id];
        room["named_depth"] = progress.namedDepth[id];
        room["progress"] = progress.share[id];
    }
    json["doors"] = doorsJson(dungeon.layout());
    json["keys"] = Json::object();
    for (const std::string& name : keyNames(recipe))
        json["keys"][name] = {{"spent", recipe.keySpec(name).spent},
                              {"taken", keywordOf(recipe.keySpec(name).taken)}};
    json["critical_path"] = dungeon.connectivity.value().criticalPath
                                ? roomsOf(dungeon.criticalPath(), startRoomOf(dungeon.layout()))
                                : std::vector<int>();
    json["objects"] = objectsJson(dungeon);
    json["legend"] = legendJson(dungeon.contents.legend);
    const LevelContents& contents = dungeon.contents;
    const auto rowsOf = [&](int floor) {
        return tileRowsJson(contents.tiles.copy(contents.areaOf(floor)), recipe.tileKinds());
    };
    json["map"] = rowsOf(0);
    for (int floor = contents.floors.lowest; floor <= contents.floors.highest && contents.floors.areSeveral();
         ++floor)
        json["floors"].push_back(jsonObject(
            {{"floor", floor}, {"name", textOrNull(recipe.floorSpec(floor).name)}, {"map", rowsOf(floor)}}));
    return json;
}

} // namespace

Json dungeonJsonWithoutArt(const Dungeon& dungeon, const LookChoice& look, const Json& recipeFile) {
    Json json = levelJson("mortar-dungeon", dungeon, look);
    json["recipe_file"] = recipeFile;
    json["version"] = newestVersion;
    for (int id = 0; id < std::ssize(dungeon.layout().rooms); ++id)
        if (const Room& room = dungeon.layout().rooms[id]; room.corridor)
            addStoredCorridor(json["rooms"][id], dungeon.recipe, room);
    return json;
}

Json storedDungeonJson(const Dungeon& dungeon, const LookChoice& look, const std::string& folder) {
    const Recipe& recipe = dungeon.recipe;
    Json json = dungeonJsonWithoutArt(dungeon, look, recipeJson(recipe, folder));
    addManualEdits(json, dungeon);
    if (recipe.traits().hasOwnArt)
        json["prefabs"] = storedPrefabsJson(recipe, dungeon.layout(), folder);
    return json;
}

std::string printDungeon(const Dungeon& dungeon, const Look& look, const Art& art, const Map& map,
                         const std::string& folder, const ImageNamer& nameImage) {
    requireReadable(dungeon, map);
    Json json = storedDungeonJson(dungeon, choiceOf(dungeon, look), folder);
    json.update(soundnessJson(dungeon));
    if (!dungeon.ownArt) {
        json["palette_source"] = sourceJson(look.palette.source, folder);
        json["tileset_source"] = sourceJson(look.tileSet->source, folder);
    }
    addFloorLooks(json, dungeon, look);
    addArt(json, map, nameImage, folder);
    if (const Art used = dungeon.ownArt ? Art() : artOfLook(look, art); used != Art())
        json["art"] = artJson(used, PixelForm::Rows, folder);
    return printJson(json);
}

std::string printMap(const Dungeon& dungeon, const Look& look, const Map& map, const ImageNamer& nameImage) {
    requireReadable(dungeon, map);
    Json json = levelJson("mortar-map", dungeon, choiceOf(dungeon, look));
    addFloorLooks(json, dungeon, look);
    addArt(json, map, nameImage, {});
    return printJson(json);
}

} // namespace mortar

#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"
#include "libcore/edit/flaws.h"
#include "libcore/edit/objects.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/model/room_index.h"
#include "libcore/recipe/recipe.h"
#include "libcore/serialize/dungeon/dungeon_file.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/recipe_file.h"

#include <algorithm>
#include <climits>
#include <limits>

namespace mortar {
namespace {

/// It belongs to the room that it lies in, whichever it names.
MapObject readEntity(const JsonField& field, Dungeon& dungeon, const RoomIndex& rooms) {
    Recipe& recipe = dungeon.recipe;
    const Size map = dungeon.contents.areaOf(0).size();
    const Point at{field["x"].integer(0, map.width - 1), field["y"].integer(0, map.height - 1)};
    MapObject object{field["type"].name(),
                     {},
                     field["room"].integer(0, sizeOf(dungeon.layout().rooms) - 1),
                     Rect::at(at, {field["width"].integer(1, map.width - at.x),
                                   field["height"].integer(1, map.height - at.y)}),
                     readProperties(field, recipe.propertyTypes)};
    const FloorBands& floors = dungeon.contents.floors;
    const int usual = dungeon.layout().rooms[object.room].floor;
    const int floor =
        floors.areSeveral() ? field.integerOr("floor", usual, floors.lowest, floors.highest) : usual;
    const Point tile = at + floors.offsetOf(floor);
    if (!takesCell(dungeon.layout(), dungeon.layout().rooms[object.room], cellHolding(tile, recipe.chunk)) &&
        rooms.atTile(tile) != none)
        object.room = rooms.atTile(tile);
    if (dungeon.layout().rooms[object.room].floor != floor)
        field["floor"].fail(Message::tr("its room is on floor %1, and floor %2 has no room at this place.")
                                .with(usual, floor));
    object.box = object.box.moved(floors.offsetOf(dungeon.layout().rooms[object.room].floor));
    if (recipe.traits().hasOwnArt)
        object.layer = dungeon.layout().maker->layerFor(dungeon.layout().rooms[object.room], object.type,
                                                        field.textOr("layer"));
    else if (const ObjectType* type = dungeon.layout().maker->objectType(object.type);
             type == nullptr || type->size != object.box.size())
        field.fail(Message::tr("there is no object \"%1\" of size %2.").with(object.type, object.box.size()));
    object.name = field.nameOr("name");
    return object;
}

std::vector<Outcome> readRejections(const JsonField& list, const Recipe& recipe) {
    // The recipe may have been changed by hand since, so any reason is taken.
    std::vector<Outcome> all;
    for (int number = 0; number < Outcome::countFor(recipe); ++number)
        all.push_back(Outcome::numbered(number));
    return readEach(list, [&](const JsonField& rejection) {
        const std::string id = rejection["rule"].text();
        // From the back, since a rule may have the id of a built-in reason.
        const auto found =
            std::find_if(all.rbegin(), all.rend(), [&](Outcome outcome) { return outcome.id(recipe) == id; });
        if (found == all.rend())
            rejection["rule"].fail(
                Message::tr("\"%1\" is not known here.").with(startOf(id, limits::nameLength)));
        return *found;
    });
}

/// Refuses a stairs object that lies elsewhere than its door, since either place could be meant. One whose
/// door was removed by hand is ignored.
void requireAtItsDoor(const JsonField& end, const Layout& layout) {
    const int index = end["door"].integer(0, INT_MAX);
    const int room = end["room"].integer(0, sizeOf(layout.rooms) - 1);
    if (index >= std::ssize(layout.doors) || !layout.doors[index].isStairs() ||
        (layout.doors[index].from != room && layout.doors[index].to != room))
        return;
    const Point tile = layout.tilesOnFloor(layout.doors[index]).origin();
    if (end["x"].value() != tile.x || end["y"].value() != tile.y)
        end.fail(
            Message::tr("the door of these stairs is at %1, %2. Move the door and both of its ends together.")
                .with(tile.x, tile.y));
}

void readObjects(const JsonField& root, Dungeon& dungeon) {
    const RoomIndex rooms(dungeon.layout());
    std::vector<Names> keys(dungeon.layout().rooms.size());
    for (const JsonField& field : root["objects"].items()) {
        // A prefab's own objects come with it, and those of stairs with their door.
        if (field.find("shape"))
            continue;
        if (dungeon.contents.floors.areSeveral() && field.find("door") &&
            field["type"].text() == stairsType) {
            requireAtItsDoor(field, dungeon.layout());
            continue;
        }
        const MapObject& object = dungeon.contents.objects.emplace_back(readEntity(field, dungeon, rooms));
        if (object.type == keyType)
            keys[object.room].push_back(object.name);
    }
    dungeon.attempt.layout.variant = findVariant(root, dungeon.recipe, dungeon.layout(), keys);
}

/// By the floor's number.
std::map<int, TileMap> readFloorMaps(const JsonField& root, const Dungeon& dungeon) {
    const TileKinds kinds = dungeon.recipe.tileKinds();
    const FloorBands& floors = dungeon.layout().floors;
    std::map<int, TileMap> maps{{0, readTileRows(root["map"], kinds)}};
    for (const JsonField& floor :
         hasFloors(root) ? root["floors"].items(limits::floors) : std::vector<JsonField>()) {
        const int number = floor["floor"].integer(floors.lowest, floors.highest);
        TileMap tiles = readTileRows(floor["map"], kinds);
        if (number == 0 && tiles != maps[0])
            floor["map"].fail(Message::tr("floor 0 has its map twice, here and as the dungeon's own, and the "
                                          "two differ. Change both alike."));
        if (number != 0 && !maps.emplace(number, std::move(tiles)).second)
            floor.fail(Message::tr("floor %1 is described twice.").with(number));
    }
    return maps;
}

/// Gives the layout's floors their bands, which depend on the size of the maps too.
void readTiles(const JsonField& root, Dungeon& dungeon) {
    Layout& layout = dungeon.attempt.layout;
    const Size cell = layout.cell();
    const std::map<int, TileMap> maps = readFloorMaps(root, dungeon);
    Rect tiles = layout.bounds().scaled(cell);
    for (const auto& map : maps)
        tiles = tiles.united(map.second.bounds());
    if (tiles.size().area() > limits::mapTiles / layout.floors.count())
        root["map"].failToFit();
    layout.setBands(layout.bandsFor({0, 0, 1, (tiles.height + cell.height - 1) / cell.height}));
    const FloorBands floors = layout.tileBands();
    if (floors.spanOf(tiles).size().area() > limits::mapTiles)
        root["map"].failToFit();
    dungeon.contents = {TileMap(floors.spanOf(tiles).size()),
                        {},
                        chunkLegend(dungeon.recipe.tileKinds()),
                        floors,
                        doorSitesOf(layout)};
    for (const auto& [floor, map] : maps)
        dungeon.contents.tiles.paste(map, floors.offsetOf(floor));
}

void makeArt(Dungeon& dungeon) {
    dungeon.ownArt = dungeon.layout().maker->artOf(
        dungeon.layout(), takeApart(dungeon.layout(), dungeon.contents, dungeon.edits.coveredRooms), {});
}

} // namespace

Dungeon readDungeonWithoutArt(const JsonField& root, Recipe recipe) {
    Dungeon dungeon{std::move(recipe)};
    if (dungeon.recipe.grows())
        root["recipe_file"].failToFit();
    dungeon.generator = root["generator"].text();
    for (const auto& [name, field] : root.membersOf("parameters"))
        dungeon.parameters.push_back(
            {name, field.value().is_number()
                       ? PropertyValue(field.integer(-limits::parameterReach, limits::parameterReach))
                       : PropertyValue(field.name())});
    dungeon.attempt.seed = static_cast<Seed>(root["seed"].number(0, std::numeric_limits<Seed>::max()));
    dungeon.attempt.number = root["attempt"].integer(0, limits::attempts);
    dungeon.rejectedBefore = readRejections(root["rejected"], dungeon.recipe);
    dungeon.attempt.layout = readLayout(root, dungeon.recipe);
    readTiles(root, dungeon);
    readObjects(root, dungeon);
    return dungeon;
}

Pin readDungeon(const JsonField& root, const std::string& folder) {
    root.requireFormat("mortar-dungeon");
    Recipe recipe = readRecipe(root["recipe_file"], folder);
    if (!recipe.sources.empty())
        readStoredPrefabs(root["prefabs"], folder, recipe);
    Dungeon dungeon = readDungeonWithoutArt(root, std::move(recipe));
    readManualEdits(root, dungeon);
    if (dungeon.recipe.traits().hasOwnArt)
        makeArt(dungeon);
    if (dungeon.ownArt && root.find("sheets")) {
        const auto before = std::pair(dungeon.layout().objectEdits, dungeon.contents.objects.size());
        readEditedObjects(root, dungeon);
        if (before != std::pair(dungeon.layout().objectEdits, dungeon.contents.objects.size())) {
            dungeon.edits.isEdited = true;
            makeArt(dungeon);
        }
    }
    std::ranges::move(stairsObjectsOf(dungeon.layout()), std::back_inserter(dungeon.contents.objects));
    judgeDungeon(dungeon);
    const LookChoice look =
        dungeon.ownArt ? LookChoice() : LookChoice{root["palette"].text(), root["tileset"].text()};
    return {std::make_shared<const Dungeon>(std::move(dungeon)), look};
}

} // namespace mortar

#include "libcore/base/limits.h"
#include "libcore/base/unicode.h"
#include "libcore/edit/as_it_is.h"
#include "libcore/edit/objects.h"
#include "libcore/furnish/prefab_rooms.h"
#include "libcore/plan/room_index.h"
#include "libcore/project/dungeon/dungeon_file.h"
#include "libcore/project/dungeon/hand_work_file.h"
#include "libcore/project/dungeon/plan_reader.h"
#include "libcore/project/dungeon/stored_prefabs.h"
#include "libcore/project/recipe/recipe_reader.h"
#include "libcore/recipe/built_in_recipes.h"
#include "libcore/recipe/property_file.h"

#include <algorithm>
#include <limits>

namespace mortar {
namespace {

/// It belongs to the room that it lies in, whichever it names.
Entity readEntity(const JsonField& field, Dungeon& dungeon, const RoomIndex& rooms) {
    Recipe& recipe = dungeon.recipe;
    const Size map = dungeon.map.tiles.size();
    const Point at{field["x"].integer(0, map.width - 1), field["y"].integer(0, map.height - 1)};
    Entity object{field["type"].name(),
                  {},
                  field["room"].integer(0, static_cast<int>(dungeon.plan().rooms.size()) - 1),
                  Rect::at(at, {field["width"].integer(1, map.width - at.x),
                                field["height"].integer(1, map.height - at.y)}),
                  readProperties(field, recipe.propertyTypes)};
    if (!takesCell(recipe, dungeon.plan().rooms[object.room], cellHolding(at, recipe.chunk)) &&
        rooms.atTile(at) != none)
        object.room = rooms.atTile(at);
    if (recipe.usesPrefabs())
        object.layer =
            layerFor(recipe, dungeon.plan().rooms[object.room], object.type, field.textOr("layer"));
    else if (const ObjectType* type = findObjectType(recipe, object.type);
             type == nullptr || type->size != object.box.size())
        field.fail(Message::tr("there is no object \"%1\" of size %2.").with(object.type, object.box.size()));
    if (const auto name = field.find("name"))
        object.name = name->name();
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

void readObjects(const JsonField& root, Dungeon& dungeon) {
    const RoomIndex rooms(dungeon.recipe, dungeon.plan());
    std::vector<Names> gifts(dungeon.plan().rooms.size());
    for (const JsonField& field : root["objects"].items()) {
        // A prefab's own objects come with it.
        if (field.find("shape"))
            continue;
        const Entity& object = dungeon.map.objects.emplace_back(readEntity(field, dungeon, rooms));
        if (object.type == keyType)
            gifts[object.room].push_back(object.name);
    }
    dungeon.attempt.plan.variant = findVariant(root, dungeon.recipe, dungeon.plan(), gifts);
}

void makeCollage(Dungeon& dungeon) {
    const std::vector<RoomContents> rooms =
        takeApart(dungeon.recipe, dungeon.plan(), dungeon.map, dungeon.byHand.coveredRooms);
    dungeon.collage = std::make_shared<const Collage>(collageOf(dungeon.recipe, dungeon.plan(), rooms));
}

} // namespace

Pin readDungeon(const JsonField& root, const std::string& folder) {
    root.requireFormat("mortar-dungeon");
    Dungeon dungeon{readRecipe(root["recipe_file"], folder)};
    Recipe& recipe = dungeon.recipe;
    if (recipe.usesPrefabs())
        readStoredPrefabs(root["prefabs"], folder, recipe);
    dungeon.generator = root["generator"].text();
    dungeon.attempt.seed = static_cast<Seed>(root["seed"].number(0, std::numeric_limits<Seed>::max()));
    dungeon.attempt.number = root["attempt"].integer(0, limits::attempts);
    dungeon.rejectedBefore = readRejections(root["rejected"], recipe);
    dungeon.map = {readTileRows(root["map"], recipe.own.tiles), {}, chunkLegend(recipe.own.tiles)};
    dungeon.attempt.plan = readPlan(root, recipe);
    const Rect bounds = dungeon.plan().bounds().scaled(recipe.chunk);
    if (bounds.united(dungeon.map.tiles.bounds()).size().area() > limits::mapTiles)
        root["map"].failToFit();
    dungeon.map.tiles.growToHold(bounds);
    readObjects(root, dungeon);
    readHandWork(root, dungeon);
    if (recipe.usesPrefabs())
        makeCollage(dungeon);
    if (recipe.usesPrefabs() && root.find("sheets")) {
        const auto before = std::pair(dungeon.plan().objectEdits, dungeon.map.objects.size());
        readEditedObjects(root, dungeon);
        if (before != std::pair(dungeon.plan().objectEdits, dungeon.map.objects.size())) {
            dungeon.byHand.isEdited = true;
            makeCollage(dungeon);
        }
    }
    judgeAsItIs(dungeon);
    const LookChoice look =
        recipe.usesPrefabs() ? LookChoice() : LookChoice{root["palette"].text(), root["tileset"].text()};
    return {std::make_shared<const Dungeon>(std::move(dungeon)), look};
}

} // namespace mortar

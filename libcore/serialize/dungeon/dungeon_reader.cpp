#include "libcore/base/limits.h"
#include "libcore/base/unicode.h"
#include "libcore/edit/flaws.h"
#include "libcore/edit/objects.h"
#include "libcore/model/property_file.h"
#include "libcore/model/room_index.h"
#include "libcore/recipe/recipe.h"
#include "libcore/serialize/dungeon/dungeon_file.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/recipe_file.h"

#include <algorithm>
#include <limits>

namespace mortar {
namespace {

/// It belongs to the room that it lies in, whichever it names.
MapObject readEntity(const JsonField& field, Dungeon& dungeon, const RoomIndex& rooms) {
    Recipe& recipe = dungeon.recipe;
    const Size map = dungeon.contents.tiles.size();
    const Point at{field["x"].integer(0, map.width - 1), field["y"].integer(0, map.height - 1)};
    MapObject object{field["type"].name(),
                     {},
                     field["room"].integer(0, sizeOf(dungeon.layout().rooms) - 1),
                     Rect::at(at, {field["width"].integer(1, map.width - at.x),
                                   field["height"].integer(1, map.height - at.y)}),
                     readProperties(field, recipe.propertyTypes)};
    if (!takesCell(dungeon.layout(), dungeon.layout().rooms[object.room], cellHolding(at, recipe.chunk)) &&
        rooms.atTile(at) != none)
        object.room = rooms.atTile(at);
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

void readObjects(const JsonField& root, Dungeon& dungeon) {
    const RoomIndex rooms(dungeon.layout());
    std::vector<Names> keys(dungeon.layout().rooms.size());
    for (const JsonField& field : root["objects"].items()) {
        // A prefab's own objects come with it.
        if (field.find("shape"))
            continue;
        const MapObject& object = dungeon.contents.objects.emplace_back(readEntity(field, dungeon, rooms));
        if (object.type == keyType)
            keys[object.room].push_back(object.name);
    }
    dungeon.attempt.layout.variant = findVariant(root, dungeon.recipe, dungeon.layout(), keys);
}

void makeArt(Dungeon& dungeon) {
    dungeon.ownArt = dungeon.layout().maker->artOf(
        dungeon.layout(), takeApart(dungeon.layout(), dungeon.contents, dungeon.edits.coveredRooms));
}

} // namespace

Pin readDungeon(const JsonField& root, const std::string& folder) {
    root.requireFormat("mortar-dungeon");
    Dungeon dungeon{readRecipe(root["recipe_file"], folder)};
    Recipe& recipe = dungeon.recipe;
    if (recipe.grows())
        root["recipe_file"].failToFit();
    if (!recipe.sources.empty())
        readStoredPrefabs(root["prefabs"], folder, recipe);
    dungeon.generator = root["generator"].text();
    for (const auto& [name, field] : root.membersOf("parameters"))
        dungeon.parameters.push_back(
            {name, field.value().is_number()
                       ? PropertyValue(field.integer(-limits::parameterReach, limits::parameterReach))
                       : PropertyValue(field.name())});
    dungeon.attempt.seed = static_cast<Seed>(root["seed"].number(0, std::numeric_limits<Seed>::max()));
    dungeon.attempt.number = root["attempt"].integer(0, limits::attempts);
    dungeon.rejectedBefore = readRejections(root["rejected"], recipe);
    dungeon.contents = {readTileRows(root["map"], recipe.tileKinds()), {}, chunkLegend(recipe.tileKinds())};
    dungeon.attempt.layout = readLayout(root, recipe);
    const Rect bounds = dungeon.layout().bounds().scaled(recipe.chunk);
    if (bounds.united(dungeon.contents.tiles.bounds()).size().area() > limits::mapTiles)
        root["map"].failToFit();
    dungeon.contents.tiles.growToHold(bounds);
    readObjects(root, dungeon);
    readManualEdits(root, dungeon);
    if (recipe.traits().hasOwnArt)
        makeArt(dungeon);
    if (dungeon.ownArt && root.find("sheets")) {
        const auto before = std::pair(dungeon.layout().objectEdits, dungeon.contents.objects.size());
        readEditedObjects(root, dungeon);
        if (before != std::pair(dungeon.layout().objectEdits, dungeon.contents.objects.size())) {
            dungeon.edits.isEdited = true;
            makeArt(dungeon);
        }
    }
    judgeDungeon(dungeon);
    const LookChoice look =
        dungeon.ownArt ? LookChoice() : LookChoice{root["palette"].text(), root["tileset"].text()};
    return {std::make_shared<const Dungeon>(std::move(dungeon)), look};
}

} // namespace mortar

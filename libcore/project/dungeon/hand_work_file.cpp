#include "libcore/project/dungeon/hand_work_file.h"

#include "libcore/base/limits.h"
#include "libcore/base/phrases.h"
#include "libcore/edit/objects.h"
#include "libcore/plan/plan_json.h"
#include "libcore/recipe/template_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

constexpr int farthest = limits::pixelReach;

Json objectEditJson(const std::string& id, const ObjectEdit& edit) {
    Json json{{"id", id}, {"by", {edit.by.x, edit.by.y}}, {"removed", edit.isRemoved}};
    if (edit.name)
        json["name"] = *edit.name;
    return json;
}

ObjectEdit readObjectEdit(const JsonField& field) {
    ObjectEdit edit{field["by"].point(-farthest, {farthest, farthest}), field["removed"].flag()};
    if (const auto name = field.find("name"))
        edit.name = name->text();
    return edit;
}

} // namespace

void addHandWork(Json& json, const Dungeon& dungeon) {
    const Plan& plan = dungeon.plan();
    if (!dungeon.byHand.isEdited && dungeon.attempt.verdict.flaws.empty())
        return;
    json["version"] = 2;
    json["edited"] = true;
    for (const int room : dungeon.byHand.lockedRooms)
        json["rooms"][room]["locked"] = true;
    for (const auto& [room, tiles] : dungeon.byHand.coveredRooms)
        json["rooms"][room]["map"] = tileRowsJson(tiles, dungeon.recipe.own.tiles);
    for (const auto& [room, edits] : plan.objectEdits)
        for (const auto& [id, edit] : edits)
            json["rooms"][room]["changed_objects"].push_back(objectEditJson(id, edit));
    for (const Door& door : plan.looseDoors)
        json["loose_doors"].push_back(doorJson(dungeon.recipe, plan, door));
    const Flaw* links = dungeon.attempt.verdict.flawOf(Outcome::links());
    for (int spec = 0; spec < std::ssize(dungeon.recipe.rooms) && links != nullptr; ++spec)
        if (plan.variant.has(spec) && plan.roomOfSpec(spec) == none)
            json["rooms_to_come"].push_back(dungeon.recipe.rooms[spec].name);
}

void readHandWork(const JsonField& root, Dungeon& dungeon) {
    dungeon.byHand.isEdited = root.flagOr("edited", false);
    const std::vector<JsonField> rooms = root["rooms"].items();
    for (int id = 0; id < std::ssize(rooms); ++id) {
        if (rooms[id].flagOr("locked", false))
            dungeon.byHand.lockedRooms.insert(id);
        if (const auto rows = rooms[id].find("map")) {
            const TileMap& tiles = dungeon.byHand.coveredRooms[id] =
                readTileRows(*rows, dungeon.recipe.own.tiles);
            if (tiles.size() != dungeon.plan().rooms[id].box.scaled(dungeon.recipe.chunk).size())
                rows->failToFit();
        }
        for (const JsonField& edit : rooms[id].itemsOf("changed_objects"))
            dungeon.attempt.plan.objectEdits[id][edit["id"].text()] = readObjectEdit(edit);
    }
}

void readEditedObjects(const JsonField& root, Dungeon& dungeon) {
    const auto rooms = static_cast<int>(dungeon.plan().rooms.size());
    std::map<ObjectRef, Entity> unseen;
    for (int room = 0; room < rooms; ++room)
        for (const FoundObject& object : objectsIn(dungeon, room))
            if (object.ref.index == none)
                unseen.emplace(object.ref, object.entity);
    const std::map<ObjectRef, Entity> all = unseen;
    const auto edit = [&dungeon](const ObjectRef& ref) -> ObjectEdit& {
        return dungeon.attempt.plan.objectEdits[ref.room][ref.id];
    };
    for (const JsonField& field : root["objects"].items()) {
        if (!field.find("shape"))
            continue;
        const ObjectRef ref{field["room"].integer(0, rooms - 1), none, field.textOr("id")};
        if (!all.contains(ref))
            continue;
        const Entity& drawn = all.at(ref);
        const Point at{field["x"].integer(-farthest, farthest), field["y"].integer(-farthest, farthest)};
        if (unseen.erase(ref) == 0) {
            // A copy of one becomes an object of Mortar's, of the same type.
            Entity& copy = dungeon.map.objects.emplace_back(drawn);
            copy.box = Rect::at(at, drawn.box.size());
            // Tiled asks less of names, and needs no type.
            copy.type = faultOfName(copy.type).empty() ? copy.type : "object";
            copy.name = faultOfName(copy.name).empty() ? copy.name : "";
            if (!dungeon.map.tiles.bounds().contains(copy.box))
                field.failToFit();
            continue;
        }
        if (at != drawn.box.origin())
            edit(ref).by = edit(ref).by + at - drawn.box.origin();
        if (field.textOr("name") != drawn.name)
            edit(ref).name = field.textOr("name");
    }
    for (const auto& gone : unseen)
        edit(gone.first).isRemoved = true;
}

TileMap readTileRows(const JsonField& field, const TileKinds& kinds) {
    const std::vector<JsonField> rows = field.items();
    const Size size{rows.empty() ? 0 : static_cast<int>(rows[0].text().size()),
                    static_cast<int>(rows.size())};
    if (size.area() == 0 || size.area() > limits::mapTiles)
        field.fail(Message::tr("a map must have 1 to %1 tiles.").with(withSeparators(limits::mapTiles)));
    TileMap tiles(size);
    for (int y = 0; y < size.height; ++y) {
        const std::string signs = rows[y].text();
        if (std::ssize(signs) != size.width)
            rows[y].fail(Message::tr("this row is not as long as the first."));
        for (int x = 0; x < size.width; ++x) {
            const std::optional<Tile> tile = kinds.ofSign(signs[x]);
            if (!tile)
                rows[y].fail(Message::tr("the sign in column %1 is not in the legend.").with(x));
            tiles[{x, y}] = *tile;
        }
    }
    return tiles;
}

} // namespace mortar

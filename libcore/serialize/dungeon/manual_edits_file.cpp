
#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/text/phrases.h"
#include "libcore/edit/objects.h"
#include "libcore/model/layout_json.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"

namespace mortar {
namespace {

constexpr int farthest = limits::pixelReach;

Json objectEditJson(const std::string& id, const ObjectEdit& edit) {
    Json json = jsonObject({{"id", id}, {"by", {edit.by.x, edit.by.y}}, {"removed", edit.isRemoved}});
    if (edit.name)
        json["name"] = *edit.name;
    setUnlessUsual(json, "copy_of", edit.copyOf);
    return json;
}

ObjectEdit readObjectEdit(const JsonField& field) {
    ObjectEdit edit{field["by"].point(-farthest, {farthest, farthest}), field["removed"].flag()};
    if (const auto name = field.find("name"))
        edit.name = name->text();
    edit.copyOf = field.textOr("copy_of");
    return edit;
}

/// The first value of a prefab's object that the file has changed, other than its place and its name. The
/// rest lives in the source's own form, which such a change would not reach.
std::optional<JsonField> changedValueOf(const JsonField& field, const FoundObject& drawn) {
    Json kept = jsonObject({{"type", drawn.entity.type},
                            {"width", drawn.entity.box.width},
                            {"height", drawn.entity.box.height},
                            {"properties", propertiesJson(drawn.entity.properties)}});
    // Like its pixels, these follow from where the room and the file lie, and are worked out again.
    if (const auto given = field.find("properties"); given && given->isObject())
        for (const Property& property : drawn.entity.properties)
            if (dependsOnPlace(property.value) && given->value().contains(property.name))
                kept["properties"][property.name] = given->value()[property.name];
    for (const auto& part : kept.items())
        if (const auto given = field.find(part.key());
            given && !Json::diff(part.value(), given->value()).empty())
            return given;
    return std::nullopt;
}

/// A copy of a prefab's own object that has other values is a plain one.
MapObject readCopy(const JsonField& field, const MapObject& drawn, Point at, PropertyTypes& types) {
    // Tiled asks less of names, and needs no type.
    const auto nameIn = [&field](const char* key, const char* otherwise) {
        return faultOfName(field.textOr(key)).empty() ? field.textOr(key) : otherwise;
    };
    return {nameIn("type", "object"),
            nameIn("name", ""),
            drawn.room,
            Rect::at(at, {field.integerOr("width", drawn.box.width, 1, farthest),
                          field.integerOr("height", drawn.box.height, 1, farthest)}),
            readProperties(field, types),
            drawn.layer};
}

} // namespace

void addManualEdits(Json& json, const Dungeon& dungeon) {
    const Layout& layout = dungeon.layout();
    if (!dungeon.edits.isEdited && dungeon.attempt.verdict.flaws.empty())
        return;

    json["edited"] = true;
    for (const int room : dungeon.edits.lockedRooms)
        json["rooms"][room]["locked"] = true;
    for (const auto& [room, tiles] : dungeon.edits.coveredRooms)
        json["rooms"][room]["map"] = tileRowsJson(tiles, dungeon.recipe.tileKinds());
    for (const auto& [room, edits] : layout.objectEdits)
        for (const auto& [id, edit] : edits)
            json["rooms"][room]["changed_objects"].push_back(objectEditJson(id, edit));
    for (const Door& door : layout.looseDoors)
        json["loose_doors"].push_back(doorJson(layout, door));
    const Flaw* links = dungeon.attempt.verdict.flawOf(Outcome::links());
    for (int spec = 0; spec < std::ssize(dungeon.recipe.rooms) && links != nullptr; ++spec)
        if (layout.variant.has(spec) && layout.roomOfSpec(spec) == none)
            json["rooms_to_come"].push_back(dungeon.recipe.rooms[spec].name);
}

void readManualEdits(const JsonField& root, Dungeon& dungeon) {
    dungeon.edits.isEdited = root.flagOr("edited", false);
    const std::vector<JsonField> rooms = root["rooms"].items();
    for (int id = 0; id < std::ssize(rooms); ++id) {
        if (rooms[id].flagOr("locked", false))
            dungeon.edits.lockedRooms.insert(id);
        if (const auto rows = rooms[id].find("map")) {
            const TileMap& tiles = dungeon.edits.coveredRooms[id] =
                readTileRows(*rows, dungeon.recipe.tileKinds());
            if (tiles.size() != dungeon.layout().tilesOf(id).size())
                rows->failToFit();
        }
        for (const JsonField& edit : rooms[id].itemsOf("changed_objects"))
            dungeon.attempt.layout.objectEdits[id][edit["id"].text()] = readObjectEdit(edit);
    }
}

void readEditedObjects(const JsonField& root, Dungeon& dungeon) {
    const auto rooms = sizeOf(dungeon.layout().rooms);
    std::map<ObjectRef, FoundObject> unseen;
    for (int room = 0; room < rooms; ++room)
        for (const FoundObject& object : objectsIn(dungeon, room))
            if (object.ref.index == none)
                unseen.emplace(object.ref, object);
    const std::map<ObjectRef, FoundObject> all = unseen;
    const Layout asRead{.objectEdits = dungeon.layout().objectEdits};
    const auto edit = [&dungeon](const ObjectRef& ref) -> ObjectEdit& {
        return dungeon.attempt.layout.objectEdits[ref.room][ref.id];
    };
    for (const JsonField& field : root["objects"].items()) {
        if (!field.find("shape"))
            continue;
        const ObjectRef ref{field["room"].integer(0, rooms - 1), none, field.textOr("id")};
        if (!all.contains(ref))
            continue;
        const MapObject& drawn = all.at(ref).entity;
        const Point at =
            Point{field["x"].integer(-farthest, farthest), field["y"].integer(-farthest, farthest)} +
            dungeon.contents.floors.offsetOf(dungeon.layout().rooms[ref.room].floor);
        const std::optional<JsonField> changed = changedValueOf(field, all.at(ref));
        const bool isCopy = unseen.erase(ref) == 0;
        if (isCopy && changed) {
            const MapObject& copy = dungeon.contents.objects.emplace_back(
                readCopy(field, drawn, at, dungeon.recipe.propertyTypes));
            if (!dungeon.contents.tiles.bounds().contains(copy.box))
                field.failToFit();
            continue;
        }
        if (changed)
            changed->fail(
                Message::tr("a prefab's own object can only be moved, renamed, copied or removed. Change "
                            "this in the prefab, or take \"shape\" away to make it a plain object."));
        ObjectRef own = ref;
        if (isCopy) {
            own.id = addCopy(dungeon.attempt.layout.objectEdits[ref.room], ref.id, {});
            // The loop may have moved the original already.
            edit(own).by = editOf(asRead, ref.room, ref.id).by;
        }
        if (at != drawn.box.origin())
            edit(own).by = edit(own).by + at - drawn.box.origin();
        if (isCopy || field.textOr("name") != drawn.name)
            edit(own).name = field.textOr("name");
    }
    for (const auto& gone : unseen)
        edit(gone.first).isRemoved = true;
}

TileMap readTileRows(const JsonField& field, const TileKinds& kinds) {
    const std::vector<JsonField> rows = field.items();
    const Size size{rows.empty() ? 0 : sizeOf(rows[0].text()), sizeOf(rows)};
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
                rows[y].fail(Message::tr("the character in column %1 is not in the legend.").with(x));
            tiles[{x, y}] = *tile;
        }
    }
    return tiles;
}

} // namespace mortar

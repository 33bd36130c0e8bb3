#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

namespace mortar {
namespace {

/// A number alone is a tile of the first tileset.
TileBlock readTileBlock(const JsonField& field, bool mayBeLarger) {
    if (!field.isObject())
        return {.first = field.integer(0, limits::pixelReach)};
    field.allowOnly(mayBeLarger ? std::vector<std::string_view>{"tileset", "id", "size"}
                                : std::vector<std::string_view>{"tileset", "id"});
    TileBlock block{field.nameOr("tileset"), field["id"].integer(0, limits::pixelReach)};
    if (const auto size = field.findNumbers("size"))
        block.size = size->pair({1, 1}, limits::largestObject);
    return block;
}

Json tileBlockJson(const TileBlock& block) {
    Json json = Json::object();
    setUnlessUsual(json, "tileset", block.tileset);
    json["id"] = block.first;
    if (block.size.area() > 1)
        json["size"] = {block.size.width, block.size.height};
    return json;
}

DoorLook readDoorLook(const JsonField& field) {
    field.allowOnly({"state", "sides", "kind", "tiles", "layer", "object"});
    DoorLook look{.state = field["state"].keyword<DoorState>(), .kind = field.nameOr("kind")};
    if (const auto sides = field.find("sides"))
        look.sides = Sides(sides->choices(Keywords<Side>::all));
    int ways = 0;
    for (const DoorLook::By by : {DoorLook::By::Tiles, DoorLook::By::Layer, DoorLook::By::Object}) {
        ways += field.find(keywordOf(by)) ? 1 : 0;
        look.by = field.find(keywordOf(by)) ? by : look.by;
    }
    if (ways != 1)
        field.fail(Message::tr("give one of tiles, layer and object."));
    if (look.by == DoorLook::By::Tiles)
        look.tiles = readTileBlock(field["tiles"], true);
    else
        look.name = field[keywordOf(look.by)].name();
    return look;
}

} // namespace

void readSourceArt(const JsonField& source, SourceSettings& settings) {
    for (const JsonField& look : source.itemsOf("doors", limits::doorLooks))
        settings.doors.push_back(readDoorLook(look));
    readEachNamed(source, "pictures", limits::drawings,
                  [&settings](const std::string& type, const JsonField& field) {
                      settings.pictures[type] = readTileBlock(field, false);
                  });
}

void addSourceArt(Json& source, const SourceSettings& settings) {
    for (const DoorLook& look : settings.doors) {
        Json& json = source["doors"].emplace_back(jsonObject({{"state", keywordOf(look.state)}}));
        if (look.sides != everySide)
            json["sides"] = keywordsOf(look.sides);
        setUnlessUsual(json, "kind", look.kind);
        json[std::string(keywordOf(look.by))] =
            look.by == DoorLook::By::Tiles ? tileBlockJson(look.tiles) : Json(look.name);
    }
    for (const auto& [type, picture] : settings.pictures)
        source["pictures"][type] = tileBlockJson(picture);
}

} // namespace mortar

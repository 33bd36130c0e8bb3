#include "libcore/io/tiled/maps/json1.h"

#include <QString>

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// The keys under which Tiled keeps things that have properties.
constexpr std::array partsOfTiledFile{"layers", "objects",     "object",  "tilesets",
                                      "tiles",  "objectgroup", "terrains"};

bool holdsObjectAt(const Json& owner, const char* key) {
    return owner.contains(key) && owner[key].is_object();
}

bool isJson1(const Json& part) {
    if (part.is_array())
        return std::ranges::any_of(part, isJson1);
    return holdsObjectAt(part, "properties") || holdsObjectAt(part, "tiles") ||
           holdsObjectAt(part, "tileproperties") ||
           std::ranges::any_of(partsOfTiledFile,
                               [&part](const char* key) { return part.contains(key) && isJson1(part[key]); });
}

void listProperties(Json& owner) {
    const Json types = holdsObjectAt(owner, "propertytypes") ? owner["propertytypes"] : Json::object();
    Json list = Json::array();
    for (const auto& property : owner["properties"].items())
        list.push_back({{"name", property.key()},
                        {"type", types.value(property.key(), Json("string"))},
                        {"value", property.value()}});
    owner["properties"] = std::move(list);
    owner.erase("propertytypes");
}

void listTiles(Json& tileset) {
    std::map<int, Json> tiles;
    for (const auto& [from, to] : {std::pair("tiles", ""), std::pair("tileproperties", "properties"),
                                   std::pair("tilepropertytypes", "propertytypes")}) {
        if (!holdsObjectAt(tileset, from))
            continue;
        for (const auto& entry : tileset[from].items()) {
            const int id = QString::fromStdString(entry.key()).toInt();
            if (entry.value().is_object())
                tiles.try_emplace(id, Json{{"id", id}})
                    .first->second.update(*to == '\0' ? entry.value() : Json{{to, entry.value()}});
        }
        tileset.erase(from);
    }
    if (!tileset["tiles"].is_array())
        tileset["tiles"] = Json::array();
    for (auto& tile : tiles)
        tileset["tiles"].push_back(std::move(tile.second));
}

void upgradePart(Json& part) {
    if (part.is_array())
        std::ranges::for_each(part, upgradePart);
    if (holdsObjectAt(part, "tiles") || holdsObjectAt(part, "tileproperties"))
        listTiles(part);
    if (holdsObjectAt(part, "properties"))
        listProperties(part);
    for (const char* key : partsOfTiledFile)
        if (part.contains(key))
            upgradePart(part[key]);
}

} // namespace

JsonField upgradedFromJson1(const JsonField& file) {
    if (!isJson1(file.value()))
        return file;
    Json upgraded = file.value();
    upgradePart(upgraded);
    return JsonField::of(std::move(upgraded), file.place().file);
}

} // namespace mortar

#include "libcore/base/json/json_parser.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/json/json_rewrite.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/io/tiled/tileset_parser.h"
#include "libcore/io/tiled/tileset_rewrite.h"
#include "libcore/model/properties/property_file.h"

namespace mortar {
namespace {

/// Null if there is none.
Json* findItem(Json& owner, const char* list, const char* key, const Json& value) {
    if (owner.contains(list))
        for (Json& item : owner[list])
            if (item.contains(key) && item[key] == value)
                return &item;
    return nullptr;
}

void eraseItems(Json& owner, const char* list, const std::function<bool(const Json&)>& isErased) {
    if (const auto items = owner.find(list); items != owner.end() && items->is_array())
        items->erase(std::remove_if(items->begin(), items->end(), isErased), items->end());
}

/// `key` is the one that holds a tile's id in the objects of this list.
void renumberItems(Json& owner, const char* list, const char* key, const TilesetEdits& edits) {
    if (!owner.contains(list))
        return;
    for (Json& item : owner[list]) {
        if (item.contains(key) && item[key].is_number_integer() && item[key] >= 0)
            item[key] = edits.newId(item[key]);
        renumberItems(item, "animation", "tileid", edits);
        renumberItems(item, "wangtiles", "tileid", edits);
        renumberItems(item, "colors", "tile", edits);
    }
}

void editTsjTiles(Json& tileset, const TilesetEdits& edits) {
    const auto tileWith = [&tileset](int id) -> Json& {
        Json* known = findItem(tileset, "tiles", "id", id);
        return known != nullptr ? *known : tileset["tiles"].emplace_back(Json{{"id", id}});
    };
    for (const auto& [id, probability] : edits.probabilities)
        tileWith(id)["probability"] = probability;
    for (const auto& [id, frames] : edits.animations)
        if (!frames.is_null())
            tileWith(id)["animation"] = frames;
    for (const int id : edits.untyped)
        for (const char* key : {"type", "class"})
            findItem(tileset, "tiles", "id", id)->erase(key);
}

} // namespace

QByteArray editTsj(const QByteArray& bytes, const QString& path, const TilesetEdits& edits) {
    Json tileset = parseJson(asUtf8(bytes, path).toStdString(), path.toStdString());
    tileset.update(edits.values);
    // The old tiles of these terrains may have been cut off the sheet, and so have no new ids.
    for (const auto& terrain : edits.terrains)
        if (Json* present = findItem(tileset, "wangsets", "name", terrain.first))
            present->erase("wangtiles");
    if (tileset.contains("tiles"))
        for (Json& tile : tileset["tiles"])
            if (tile.contains("animation") && edits.animations.contains(edits.newId(tile.at("id"))))
                tile.erase("animation");
    renumberItems(tileset, "tiles", "id", edits);
    renumberItems(tileset, "wangsets", "tile", edits);
    renumberItems(tileset, "terrains", "tile", edits);
    for (const auto& [name, terrain] : edits.terrains) {
        Json* present = findItem(tileset, "wangsets", "name", name);
        if (terrain.is_null())
            eraseItems(tileset, "wangsets", [present = *present](const Json& set) { return set == present; });
        else if (present != nullptr)
            (*present)["wangtiles"] = terrain["wangtiles"];
        else
            tileset["wangsets"].push_back(terrain);
    }
    editTsjTiles(tileset, edits);
    eraseItems(tileset, "properties",
               [](const Json& property) { return listNameOf(property.at("name")).has_value(); });
    for (const Json& property : tiledProperties(propertiesOfJson(edits.lists)))
        tileset["properties"].push_back(property);
    return withCommentsOf(bytes, toBytes(printJson(tileset)));
}

} // namespace mortar

#include "libcore/io/ldtk/ldtk_levels.h"

#include "libcore/io/files/input_file.h"
#include "libcore/io/ldtk/ldtk_fields.h"
#include "libcore/io/ldtk/ldtk_reader.h"
#include "libcore/model/map/tile_types.h"
#include "libcore/model/properties/property_file.h"

#include <fmt/format.h>

namespace mortar {
namespace {

/// Where `other` lies as seen from `box`, which it touches, in LDtk's words.
std::string compassPoint(const Rect& box, const Rect& other) {
    if (box.overlaps(other))
        return "o";
    return std::string(other.bottom() == box.y   ? "n"
                       : other.y == box.bottom() ? "s"
                                                 : "") +
           (other.right() == box.x   ? "w"
            : other.x == box.right() ? "e"
                                     : "");
}

/// Empty if the other is no neighbour. A level on the next depth counts as one if the two overlap.
std::string wayToNeighbour(const MapRoom& room, const MapRoom& other) {
    if (room.floor == other.floor)
        return room.box.grown(1).overlaps(other.box) ? compassPoint(room.box, other.box) : "";
    return std::abs(room.floor - other.floor) > 1 || !room.box.overlaps(other.box) ? ""
           : other.floor > room.floor                                              ? ">"
                                                                                   : "<";
}

/// What a designer has written on each tile, as JSON in the text that LDtk keeps for a tile.
Json customDataOf(const MapTileset& tileset, const std::string& folder) {
    Json all = Json::array();
    for (const auto& entry : tileset.tiles) {
        if (!tileset.has(entry.first))
            continue;
        Json data = tileDataJson(allDataOf(tileset, entry.first), folder);
        for (Json& frame : data["frames"])
            frame["id"] = ldtkIdOf(frame["id"], tileset);
        all.push_back({{"tileId", ldtkIdOf(entry.first, tileset)}, {"data", data.dump()}});
    }
    return all;
}

} // namespace

TileId ldtkIdOf(TileId tile, const MapTileset& tileset) {
    return tile / tileset.columns * ldtkTilesIn(tileset.image->image.pixels.width(), tileset) +
           tile % tileset.columns;
}

Json LdtkWork::valueOf(const PropertyValue& value,
                       const std::function<std::string(int)>& identifierOfLayer) const {
    if (const auto* items = value.as<PropertyValue::List>()) {
        Json list = Json::array();
        for (const PropertyValue& item : *items)
            list.push_back(valueOf(item, identifierOfLayer));
        return list;
    }
    const auto* reference = value.as<Reference>();
    if (reference == nullptr)
        return valueJson(value, art.folder());
    const ReferenceTarget& target = reference->target;
    if (target.room == none)
        return {};
    return {{"entityIid", idOfEntity(target.room, target.layer, target.object)},
            {"layerIid",
             ids.ofLayer(target.room,
                         identifierOfLayer(map.rooms[target.room].drawn->layers[target.layer].layer))},
            {"levelIid", ids.ofRoom(target.room)},
            {"worldIid", ids.of("world")}};
}

Json newLdtkProject(const Map& map, const LdtkIds& ids) {
    const Size screen = map.inPixels(Rect::of(map.screen)).size();
    return LdtkDeclarations::filledIn("project", {{"iid", ids.of("project")},
                                                  {"dummyWorldIid", ids.of("world")},
                                                  {"worldGridWidth", screen.width},
                                                  {"worldGridHeight", screen.height},
                                                  {"defaultLevelWidth", screen.width},
                                                  {"defaultLevelHeight", screen.height},
                                                  {"defaultGridSize", map.kit.tileSize},
                                                  {"defaultEntityWidth", map.kit.tileSize},
                                                  {"defaultEntityHeight", map.kit.tileSize}});
}

std::vector<Json> ldtkNeighbours(const Map& map, const LdtkIds& ids) {
    std::vector<Json> neighbours;
    for (const MapRoom& room : map.rooms) {
        Json& list = neighbours.emplace_back(Json::array());
        for (int other = 0; other < std::ssize(map.rooms); ++other)
            if (const std::string way =
                    &room == &map.rooms[other] ? "" : wayToNeighbour(room, map.rooms[other]);
                !way.empty())
                list.push_back({{"levelIid", ids.ofRoom(other)}, {"dir", way}});
    }
    return neighbours;
}

Json emptyLdtkLayer(const Json& definition, const Json& level, const std::string& iid) {
    const int grid = std::max(1, definition.at("gridSize").get<int>());
    const auto cellsIn = [&](const char* key) { return (level[key].get<int>() + grid - 1) / grid; };
    return LdtkDeclarations::filledIn("layerInstance",
                                      {{"__identifier", definition.at("identifier")},
                                       {"__type", definition.at("__type")},
                                       {"__cWid", cellsIn("pxWid")},
                                       {"__cHei", cellsIn("pxHei")},
                                       {"__gridSize", grid},
                                       {"__opacity", definition.at("displayOpacity")},
                                       {"__pxTotalOffsetX", definition.value("pxOffsetX", 0)},
                                       {"__pxTotalOffsetY", definition.value("pxOffsetY", 0)},
                                       {"iid", iid},
                                       {"levelId", level["uid"]},
                                       {"layerDefUid", definition.at("uid")}});
}

void LdtkWork::place(Json& entity, int room, Point at, Position size, int grid) const {
    const Point origin = map.originOf(room);
    const auto cellOf = [&](int pixel, int axis) {
        // As the editor has it: an entity that stands on a line belongs to the cell before it.
        return (pixel - (entity.at("__pivot").at(axis) == 1 ? 1 : 0)) / grid;
    };
    entity.update({{"__grid", {cellOf(at.x, 0), cellOf(at.y, 1)}},
                   {"px", {at.x, at.y}},
                   {"width", std::lround(size.x)},
                   {"height", std::lround(size.y)},
                   {"__worldX", origin.x + at.x},
                   {"__worldY", origin.y + at.y}});
}

void appendLdtkTile(std::string& items, const PlacedTile& placed, Point px, Point source, int cell) {
    items +=
        fmt::format(R"({}{{"px":[{},{}],"src":[{},{}],"f":{},"t":{},"d":[{}{}],"a":{}}})",
                    items.empty() ? "\n" : ",\n", px.x, px.y, source.x, source.y, placed.flips.bits() & 3,
                    placed.tile, placed.rule == none ? "" : fmt::format("{},", placed.rule), cell,
                    static_cast<double>(placed.opacity) / PlacedTile::opaque);
}

int LdtkWork::uidOfImage(const MapImage& image, const MapTileset* tileset) const {
    const bool isMortars = image.isMade();
    const auto [known, isNew] = imageUids.try_emplace({&image, isMortars ? nullptr : tileset});
    if (!isNew)
        return known->second;
    const std::string path = art.linkOrCopy(image, KitFormat::Ldtk);
    const Size pixels = image.image.pixels.size();
    Json more = Json::object();
    if (isMortars) {
        more["uid"] = declared.uidFrom(digestOf(toBytes(path)).toUInt(nullptr, 16));
        if (tileset != nullptr)
            more["customData"] = customDataOf(*tileset, art.folder());
    } else if (tileset != nullptr) {
        more = {{"padding", tileset->margin},
                {"spacing", tileset->spacing},
                {"__cWid", ldtkTilesIn(pixels.width, *tileset)},
                {"__cHei", ldtkTilesIn(pixels.height, *tileset)},
                {"customData", customDataOf(*tileset, art.folder())}};
    }
    const std::string name = !map.cells.empty()   ? "tiles"
                             : tileset != nullptr ? tileset->name
                                                  : stemOf(toText(image.file));
    return known->second = declared.addTileset(name, path, pixels, more)["uid"];
}

Json LdtkWork::tileRectOf(Sprite sprite) const {
    const MapTileset* tileset = sprite.tileset == none ? nullptr : map.kit.tilesets[sprite.tileset].get();
    const Cutout cutout = tileset == nullptr ? Cutout() : tileset->cutoutOf(tileset->shownFor(sprite.tile));
    if (!cutout.image)
        return {};
    return {{"tilesetUid",
             uidOfImage(*cutout.image,
                        tileset->image && tileset->tile == map.kit.inPixels({1, 1}) ? tileset : nullptr)},
            {"x", cutout.box.x},
            {"y", cutout.box.y},
            {"w", cutout.box.width},
            {"h", cutout.box.height}};
}

Json newEntity(const Json& definition, const Json& values) {
    const Json fields = ldtkFields(definition.at("fieldDefs"), values);
    const auto shown =
        std::ranges::find_if(fields, [](const Json& field) { return !field["__tile"].is_null(); });
    return {{"__identifier", definition.at("identifier")},
            {"__pivot", {definition.value("pivotX", Json(0)), definition.value("pivotY", Json(0))}},
            {"__tags", definition.value("tags", Json::array())},
            {"__tile", shown == fields.end() ? definition.value("tileRect", Json()) : (*shown)["__tile"]},
            {"__smartColor", definition.at("color")},
            {"defUid", definition.at("uid")},
            {"fieldInstances", fields}};
}

} // namespace mortar

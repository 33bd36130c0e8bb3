#include "libcore/serialize/dungeon/map_json.h"

#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/model/map/references.h"
#include "libcore/model/map/tile_drawing.h"
#include "libcore/model/map/tile_types.h"
#include "libcore/model/properties/property_file.h"

#include <fmt/format.h>

namespace mortar {
namespace {

/// The dungeon itself has what floor 0 has.
void addToFloor(Json& dungeon, const Map& map, const MapFloor& floor, Json members) {
    for (const auto& member : members.items()) {
        if (map.floors.size() > 1)
            dungeon["floors"][floor.number - map.floors[0].number][member.key()] = member.value();
        if (floor.number == 0)
            dungeon[member.key()] = std::move(member.value());
    }
}

/// Appends a list of numbers to the items of a `printedList`.
void addRow(std::string& rows, const char* gap, std::initializer_list<int> numbers,
            std::optional<double> last = {}) {
    rows.append(rows.empty() ? "" : ",").append(gap);
    for (char before = '['; const int number : numbers) {
        const fmt::format_int digits(number);
        (rows += std::exchange(before, ',')).append(digits.data(), digits.size());
    }
    if (last)
        rows.append(",").append(*last == 1 ? "1" : fmt::to_string(*last));
    rows += ']';
}

/// Writes the layers, objects and tile data of a map whose rooms a designer has drawn.
class DrawnMapWriter {
public:
    DrawnMapWriter(const Map& map, const ImageNamer& nameImage, std::string_view folder)
        : map_(map), kit_(map.kit), nameImage_(nameImage), folder_(folder), references_(map), types_(map) {}

    void addTo(Json& dungeon) && {
        for (std::size_t index = 0; index < map_.objects.size(); ++index) {
            dungeon["objects"][index].emplace("properties", Json::object());
            addPicture(dungeon["objects"][index], map_.objects[index]);
        }
        Json empty = Json::array();
        for (int layer = 0; layer < std::ssize(kit_.layers); ++layer)
            empty.push_back(layerOf(layer));
        std::map<int, Json> layers;
        for (const MapFloor& floor : map_.floors)
            layers[floor.number] = empty;
        for (int id = 0; id < std::ssize(map_.rooms); ++id) {
            for (const RoomLayer& layer : map_.rooms[id].drawn->layers)
                layers[map_.rooms[id].floor][layer.layer]["rooms"][id] = contentOf(layer, id);
            for (const MapObject& object : map_.drawnObjectsOf(id))
                dungeon["objects"].push_back(objectOf(object));
            addValues(dungeon["rooms"][id], overlaid(map_.drawnPropertiesOf(id), map_.rooms[id].own), id);
        }
        Json types = Json::array();
        for (const Sprite tile : types_.all)
            types.push_back(tileTypeOf(tile));
        dungeon["sheets"] = std::move(sheets_);
        dungeon["tile_types"] = std::move(types);
        for (const MapFloor& floor : map_.floors)
            addToFloor(dungeon, map_, floor, {{"layers", std::move(layers[floor.number])}});
    }

private:
    /// Sets `properties`, and `references` if any of those leads somewhere.
    void addValues(Json& owner, Properties properties, int room, const MapObject* object = nullptr) const {
        properties = references_.follow(std::move(properties), room, object);
        owner["properties"] = propertiesJson(properties, folder_);
        forEachValue(properties, [&owner](const PropertyValue& value, const std::string& path) {
            const auto* reference = value.as<Reference>();
            if (reference != nullptr && reference->target.index != none)
                owner["references"][path]["object"] = reference->target.index;
            else if (reference != nullptr && reference->target.door != none)
                owner["references"][path]["door"] = reference->target.door;
        });
    }

    Json layerOf(int index) const {
        const MapLayer& layer = kit_.layers[index];
        Json json = jsonObject({{"name", layer.name},
                                {"visible", layer.visible},
                                {"opacity", layer.opacity},
                                {"tint", toHex(layer.tint)},
                                {"parallax", {layer.parallax.x, layer.parallax.y}},
                                {"top_down", layer.holdsObjects && layer.drawsTopDown},
                                {"grid", layer.grid},
                                {"properties", propertiesJson(map_.usualPropertiesOf(index), folder_)}});
        for (const GridValue& value : layer.values)
            json["values"].push_back(
                jsonObject({{"value", value.value}, {"name", value.name}, {"color", toHex(value.colour)}}));
        json["rooms"] = std::vector<Json>(map_.rooms.size());
        return json;
    }

    Json contentOf(const RoomLayer& layer, int room) {
        std::string rows;
        std::vector<std::array<int, 3>> details;
        bool needsDetails = false;
        for (const PlacedTile& placed : layer.tiles) {
            const auto [cutout, box, flips, opacity] = shownPartOf(placed, *map_.rooms[room].drawn, kit_);
            if (!cutout.image)
                continue;
            addRow(rows, "\n",
                   {box.x, box.y, sheetOf(cutout), cutout.box.x, cutout.box.y, cutout.box.width,
                    cutout.box.height, flips.bits()},
                   opacity);
            details.push_back({types_.numberOf({placed.tileset, placed.tile}), box.width, box.height});
            needsDetails = needsDetails || details.back()[0] != none ||
                           kit_.tilesets[placed.tileset]->fitsGrid ||
                           box.size().area() != cutout.box.size().area();
        }
        Json json = jsonObject({{"tiles", printedList(rows)}});
        if (needsDetails) {
            rows.clear();
            for (const auto& [type, width, height] : details)
                addRow(rows, "", {type, width, height});
            json["details"] = printedList(rows);
        }
        if (!layer.values.cells().empty())
            addMembers(json, {{"columns", layer.values.width()},
                              {"offset", {layer.offset.x, layer.offset.y}},
                              {"values", numberRows(layer.values.size(),
                                                    [&layer](Point p) { return layer.values[p]; })}});
        if (Properties properties = layer.allProperties(); !properties.empty())
            addValues(json, std::move(properties), room);
        return json;
    }

    Json objectOf(const MapObject& object) {
        Json json = withBox(
            jsonObject({{"type", object.type}, {"name", textOrNull(object.name)}, {"room", object.room}}),
            object.box);
        if (map_.floors.size() > 1)
            json["floor"] = map_.rooms[object.room].floor;
        addMembers(json, {{"layer", object.layer}, {"id", object.id}});
        addValues(json, object.properties, object.room, &object);
        json.update(outlineJson(object));
        addMembers(json, {{"visible", object.visible}, {"opacity", object.opacity}});
        addPicture(json, object);
        return json;
    }

    void addPicture(Json& json, const MapObject& object) {
        if (object.tileset == none)
            return;
        const MapTileset& tileset = *kit_.tilesets[object.tileset];
        if (const Cutout cutout = tileset.cutoutOf(tileset.shownFor(object.tile)); cutout.image) {
            (json["tile"] = cutoutJson(cutout)).push_back(object.flips.bits());
            json["picture"] = outlineJson(tileset.pictureBoxOf(object))["pixels"];
        }
        setUnlessUsual(json, "tile_type", types_.numberOf({object.tileset, object.tile}), none);
    }

    Json tileTypeOf(Sprite tile) {
        const MapTileset& tileset = *kit_.tilesets[tile.tileset];
        const TileData data = allDataOf(tileset, tile.tile);
        Json json = jsonObject({{"tileset", tileset.name}, {"id", tile.tile}});
        json.update(tileDataJson(data, folder_));
        for (std::size_t index = 0; index < data.frames.size(); ++index)
            json["frames"][index]["source"] = cutoutJson(tileset.cutoutOf(data.frames[index].tile));
        return json;
    }

    Json cutoutJson(const Cutout& cutout) {
        return {sheetOf(cutout), cutout.box.x, cutout.box.y, cutout.box.width, cutout.box.height};
    }

    int sheetOf(const Cutout& cutout) {
        const auto known = places_.try_emplace(cutout.image.get(), cutout.image ? sizeOf(sheets_) : none);
        if (known.second && cutout.image)
            sheets_.push_back(nameImage_(*cutout.image));
        return known.first->second;
    }

    const Map& map_;
    const RoomKit& kit_;
    const ImageNamer& nameImage_;
    std::string_view folder_;
    References references_;
    TileTypes types_;
    Json sheets_ = Json::array();
    std::map<const MapImage*, int> places_;
};

/// One line for each tile, since built-in water alone has fifty.
Json animationsJson(const MapTileset& sheet) {
    std::string rows;
    for (const auto& [id, data] : sheet.tiles) {
        Json frames = Json::array();
        for (const AnimationFrame& frame : data.frames)
            frames.push_back({{"id", frame.tile}, {"milliseconds", frame.milliseconds}});
        rows +=
            (rows.empty() ? "\n" : ",\n") + jsonObject({{"id", id}, {"frames", std::move(frames)}}).dump();
    }
    return printedList(rows);
}

/// Room by room, so that the file's size follows the rooms and not the empty space between them.
void addCells(Json& dungeon, const Map& map, const ImageNamer& nameImage) {
    for (std::size_t index = 0; index < map.objects.size(); ++index) {
        const MapObject& object = map.objects[index];
        const Point first =
            map.kit.tileOf(map.kit.tilesets[object.tileset]->cutoutOf(object.tile).box.origin());
        dungeon["objects"][index]["tile"] =
            first.y * map.kit.tilesets[map.floorOf(object.room).tileset]->columns + first.x;
    }
    for (const MapFloor& floor : map.floors) {
        const MapTileset& sheet = *map.kit.tilesets[floor.tileset];
        Json art = jsonObject({{"sheet", nameImage(*sheet.image)}, {"sheet_columns", sheet.columns}});
        for (std::size_t layer = 0; layer < map.cells.size(); ++layer) {
            Json rooms = Json::array();
            for (const MapRoom& room : map.rooms)
                rooms.push_back(
                    room.floor != floor.number ? Json() : numberRows(room.box.size(), [&](Point p) {
                        return map.cells[layer][p + room.box.origin() + floor.origin];
                    }));
            Json& entry = art["layers"].emplace_back(jsonObject({{"name", map.kit.layers[layer].name}}));
            setUnlessUsual(entry, "overhead", map.kit.layers[layer].isOverhead);
            entry["rooms"] = std::move(rooms);
        }
        art["animations"] = animationsJson(sheet);
        addToFloor(dungeon, map, floor, std::move(art));
    }
}

} // namespace

void addArt(Json& dungeon, const Map& map, const ImageNamer& nameImage, std::string_view folder) {
    dungeon["tile_size"] = map.kit.tileSize;
    // The format has a compact form for tiles that all lie on the grid.
    if (map.cells.empty())
        DrawnMapWriter(map, nameImage, folder).addTo(dungeon);
    else
        addCells(dungeon, map, nameImage);
}

} // namespace mortar

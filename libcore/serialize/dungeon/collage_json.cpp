#include "libcore/serialize/dungeon/collage_json.h"

#include "libcore/base/json_printer.h"
#include "libcore/model/property_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mortar {
namespace {

class CollageWriter {
public:
    CollageWriter(const RoomKit& kit, const ImageNamer& nameImage) : kit_(kit), nameImage_(nameImage) {}

    Json contentOf(const RoomLayer& layer) {
        std::string rows;
        for (const PlacedTile& placed : layer.tiles) {
            const Cutout cutout = kit_.tilesets[placed.tileset]->cutoutOf(placed.tile);
            if (cutout.image)
                rows += fmt::format("{}\n[{},{},{},{},{},{},{},{},{}]", rows.empty() ? "" : ",", placed.box.x,
                                    placed.box.y, sheetOf(cutout), cutout.box.x, cutout.box.y,
                                    cutout.box.width, cutout.box.height, placed.flips.bits(),
                                    static_cast<double>(placed.opacity) / PlacedTile::opaque);
        }
        Json json{{"tiles", printedList(rows)}};
        if (!layer.values.cells().empty())
            json["values"] = numberRows(layer.values.size(), [&layer](Point p) { return layer.values[p]; });
        return json;
    }

    Json objectOf(RoomObject object, const RoomLayer& layer, std::size_t room, Point origin) {
        // Within its room, so that rounding is the same wherever that lies.
        const Rect tiles = object.tiles(kit_.tileSize).moved(kit_.tileOf(origin));
        object.at = object.at + Position::of(origin);
        Json json = withBox({{"type", object.type},
                             {"name", object.name.empty() ? Json() : Json(object.name)},
                             {"room", room}},
                            tiles);
        const Position corner = object.corner();
        json.update({{"layer", kit_.layers[layer.layer].name},
                     {"id", object.id},
                     {"properties", *object.properties},
                     {"shape", keywordOf(object.shape)},
                     {"pixels", {corner.x, corner.y, object.size.x, object.size.y}},
                     {"rotation", object.rotation}});
        for (const Position point : object.points)
            json["points"].push_back({point.x, point.y});
        if (const Cutout cutout =
                object.tileset == none ? Cutout() : kit_.tilesets[object.tileset]->cutoutOf(object.tile);
            cutout.image)
            json["tile"] = {sheetOf(cutout),  cutout.box.x,      cutout.box.y,
                            cutout.box.width, cutout.box.height, object.flips.bits()};
        return json;
    }

    Json sheets = Json::array();

private:
    std::size_t sheetOf(const Cutout& cutout) {
        const auto known = places_.try_emplace(cutout.image.get(), sheets.size());
        if (known.second)
            sheets.push_back(nameImage_(*cutout.image));
        return known.first->second;
    }

    const RoomKit& kit_;
    const ImageNamer& nameImage_;
    std::map<const MapImage*, std::size_t> places_;
};

} // namespace

void addCollage(Json& dungeon, const Map& map, const ImageNamer& nameImage) {
    const MapArt& collage = *map.collage;
    CollageWriter writer(collage.kit, nameImage);
    Json layers = Json::array();
    for (const MapLayer& layer : collage.kit.layers)
        layers.push_back({{"name", layer.name},
                          {"visible", layer.visible},
                          {"opacity", layer.opacity},
                          {"grid", layer.grid},
                          {"rooms", std::vector<Json>(collage.rooms.size())}});
    for (std::size_t id = 0; id < collage.rooms.size(); ++id) {
        const PlacedRoom& placed = collage.rooms[id];
        for (int index = 0; index < std::ssize(placed.room->layers); ++index) {
            const RoomLayer& layer = placed.room->layers[index];
            layers[layer.layer]["rooms"][id] = writer.contentOf(layer);
            for (int object = 0; object < std::ssize(layer.objects); ++object)
                if (!placed.markers.contains({index, object}))
                    dungeon["objects"].push_back(
                        writer.objectOf(layer.objects[object], layer, id, placed.origin));
        }
        Json& properties = dungeon["rooms"][id]["properties"] = *placed.room->properties;
        properties.update(propertiesJson(map.rooms[id].own));
    }
    dungeon["sheets"] = std::move(writer.sheets);
    dungeon["layers"] = std::move(layers);
}

} // namespace mortar

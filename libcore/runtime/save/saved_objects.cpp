#include "libcore/runtime/save/saved_objects.h"

#include "libcore/base/json/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/model/properties/typed_properties.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Json drawingJson(const DrawnRoom& room, const RoomKit& kit) {
    Json json;
    json["properties"] = typedPropertiesJson(room.properties, {});
    for (const RoomLayer& layer : room.layers) {
        if (layer.objects.empty())
            continue;
        Json& entry = json["layers"].emplace_back();
        entry["name"] = kit.layers[layer.layer].name;
        entry["visible"] = kit.layers[layer.layer].visible;
        entry["opacity"] = kit.layers[layer.layer].opacity;
        for (const MapObject& object : layer.objects) {
            Json& stored = entry["objects"].emplace_back(storedObjectJson(object, {}));
            if (object.tileset != none)
                stored["tileset"] = kit.tilesets[object.tileset]->name;
            setUnlessUsual(stored, "marker", object.isMarker);
            if (!object.socket.empty())
                stored["socket"] = withBox(Json::object(), object.socket);
        }
    }
    return json;
}

class ObjectRestorer {
public:
    ObjectRestorer(RoomKit& kit, int savedTileSize)
        : kit_(kit), scale_(static_cast<double>(kit.tileSize) / savedTileSize) {}

    DrawnRoom restore(const DrawnRoom& packed, const JsonField& saved) {
        DrawnRoom room = packed;
        room.properties = readTypedProperties(saved, {});
        for (RoomLayer& layer : room.layers)
            layer.objects.clear();
        // Each goes to the end, since the order of the layers is that of the objects' numbers.
        for (const JsonField& field : saved.itemsOf("layers", limits::prefabLayers)) {
            RoomLayer layer = takeLayer(room, field);
            for (const JsonField& object : field["objects"].someItems())
                layer.objects.push_back(readObject(object, packed));
            room.layers.push_back(std::move(layer));
        }
        return room;
    }

private:
    /// The room's empty object layer of the saved name. If the pack has none, it is a new one.
    RoomLayer takeLayer(DrawnRoom& room, const JsonField& saved) {
        const std::string name = saved["name"].text();
        const auto isMeant = [&name](const MapLayer& layer) {
            return layer.holdsObjects && layer.name == name;
        };
        const auto own = std::ranges::find_if(room.layers, [&](const RoomLayer& layer) {
            return layer.objects.empty() && isMeant(kit_.layers[layer.layer]);
        });
        RoomLayer taken;
        if (own != room.layers.end()) {
            taken = std::move(*own);
            room.layers.erase(own);
            return taken;
        }
        taken.layer = static_cast<int>(std::ranges::find_if(kit_.layers, isMeant) - kit_.layers.begin());
        if (taken.layer == sizeOf(kit_.layers))
            kit_.layers.push_back({.name = name,
                                   .nativeGroups = share(Json::array()),
                                   .holdsObjects = true,
                                   .visible = saved["visible"].flag(),
                                   .opacity = saved["opacity"].number(0, 1),
                                   .grid = kit_.tileSize});
        taken.groupProperties.resize(kit_.layers[taken.layer].groups.size());
        return taken;
    }

    MapObject readObject(const JsonField& field, const DrawnRoom& packed) const {
        MapObject object = readStoredObject(field, {});
        const auto scale = [this](Position& place) { place = {place.x * scale_, place.y * scale_}; };
        scale(object.at);
        scale(object.size);
        std::ranges::for_each(object.points, scale);
        object.isMarker = field.flagOr("marker", false);
        if (const auto socket = field.find("socket")) {
            const auto number = [&socket](const char* key) {
                return (*socket)[key].integer(0, limits::prefabSide);
            };
            object.socket = {number("x"), number("y"), number("width"), number("height")};
        }
        if (field.find("tileset"))
            givePicture(object, field, packed);
        return object;
    }

    /// That of the same object in the pack or, if that is gone, the tile that it had.
    void givePicture(MapObject& object, const JsonField& field, const DrawnRoom& packed) const {
        object.flips = Flips::ofBits(field["flips"].integer(0, 7));
        object.tile = field["tile"].integer(0, INT_MAX);
        for (const RoomLayer& layer : packed.layers) {
            for (const MapObject& same : layer.objects) {
                if (same.tileset != none && same.id == object.id &&
                    (same.id.empty() ? same.type == object.type && same.at == object.at
                                     : same.type == object.type || same.at == object.at)) {
                    object.tileset = same.tileset;
                    object.tile = same.tile;
                    return;
                }
            }
        }
        for (int tileset = 0; tileset < sizeOf(kit_.tilesets) && object.tileset == none; ++tileset)
            if (kit_.tilesets[tileset]->name == field["tileset"].text() &&
                kit_.tilesets[tileset]->has(object.tile))
                object.tileset = tileset;
    }

    RoomKit& kit_;
    double scale_;
};

} // namespace

void addSavedObjects(Json& save, const Map& art) {
    save["tile_size"] = art.kit.tileSize;
    std::map<const DrawnRoom*, std::size_t> places;
    for (std::size_t id = 0; id < art.rooms.size(); ++id) {
        const auto [place, isNew] = places.try_emplace(art.rooms[id].drawn.get(), places.size());
        if (isNew)
            save["drawings"].push_back(drawingJson(*place->first, art.kit));
        save["rooms"][id]["drawing"] = place->second;
    }
}

Map withSavedObjects(Map art, const JsonField& save) {
    ObjectRestorer restorer(art.kit, save["tile_size"].integer(1, limits::prefabTileSize));
    const std::vector<JsonField> drawings = save["drawings"].items();
    std::map<std::pair<std::shared_ptr<const DrawnRoom>, int>, std::shared_ptr<const DrawnRoom>> restored;
    for (std::size_t id = 0; const JsonField& room : save["rooms"].items()) {
        std::shared_ptr<const DrawnRoom>& drawn = art.rooms[id++].drawn;
        const int drawing = room["drawing"].placeAmong(drawings.size());
        std::shared_ptr<const DrawnRoom>& known = restored[{drawn, drawing}];
        if (!known)
            known = std::make_shared<const DrawnRoom>(restorer.restore(*drawn, drawings[drawing]));
        drawn = known;
    }
    return art;
}

} // namespace mortar

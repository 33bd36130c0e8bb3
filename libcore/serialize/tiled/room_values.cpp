#include "libcore/serialize/tiled/room_values.h"

#include "libcore/serialize/tiled/tiled_json.h"

#include <nlohmann/json.hpp>

namespace mortar {

TiledRoomValues::TiledRoomValues(const Map& map, MapFiles& files)
    : map_(map), files_(files), references_(map) {
    for (const MapRoom& room : map.rooms) {
        std::vector<int>& ids = firstIds_.emplace_back();
        for (const RoomLayer& layer : room.drawn->layers)
            ids.push_back(std::exchange(freeId_, freeId_ + sizeOf(layer.objects)));
    }
    for (int layer = 0; layer < std::ssize(map.kit.layers); ++layer)
        usual_.push_back(map.usualPropertiesOf(layer));
}

Json TiledRoomValues::listOf(Properties properties, int room, const MapObject* owner) const {
    properties = references_.follow(std::move(properties), room, owner);
    forEachValue(properties, [this](PropertyValue& value, const std::string& /*path*/) {
        if (auto* reference = std::get_if<Reference>(&value)) {
            const ReferenceTarget& target = reference->target;
            reference->id =
                std::to_string(target.room == none ? 0 : idOf(target.room, target.layer, target.object));
        }
    });
    return tiledProperties(std::move(properties), files_.folder(),
                           isFromTiled(map_.rooms[room]) && !files_.isForGame());
}

Json TiledRoomValues::ofObject(const MapObject& object, int room, const RoomLayer& layer) const {
    return listOf(withPointsMoved(object.properties, map_.firstCellOf(room, layer)), room, &object);
}

Json TiledRoomValues::ofLayer(int layer, int depth) const {
    std::vector<Properties> all;
    int first = none;
    for (int room = 0; room < std::ssize(map_.rooms); ++room) {
        for (const RoomLayer& part : map_.rooms[room].drawn->layers) {
            if (part.layer != layer)
                continue;
            all.push_back(depth == none ? part.properties : part.groupProperties[depth]);
            first = first == none ? room : first;
        }
    }
    // Only references are missing from the usual ones. The layer can hold the first room's.
    return listOf(overlaid(all.at(0), usualProperties(all)), first);
}

Json TiledRoomValues::ofRoom(int room) const {
    Properties properties = map_.drawnPropertiesOf(room);
    // The room's object has no class to inherit from.
    for (Property& property : properties)
        property.isInherited = false;
    for (const RoomLayer& layer : map_.rooms[room].drawn->layers) {
        const std::string& name = map_.kit.layers[layer.layer].name;
        const Properties own = layer.allProperties();
        for (const Property& property : overlaid(usual_[layer.layer], own)) {
            const bool isOwn = includes(own, property.name, &Property::name);
            if (isOwn && includes(usual_[layer.layer], property))
                continue;
            if (isOwn)
                properties.push_back({name + '/' + property.name, property.value});
            files_.warn(
                Message::tr(
                    "the rooms differ in the property %1 of the layer %2. The layer has the commonest value, "
                    "and a room with another has it on its object, as \"%2/%1\".")
                    .with(property.name, name));
        }
    }
    return listOf(std::move(properties), room);
}

Json TiledRoomValues::ofMap() const {
    if (map_.rooms.empty())
        return Json::array();
    Properties shared = map_.rooms[0].drawn->properties;
    std::erase_if(shared, [this](const Property& property) {
        return holdsReference(property.value) || includes(map_.properties, property.name, &Property::name) ||
               !std::ranges::all_of(map_.rooms, [&property](const MapRoom& room) {
                   return includes(room.drawn->properties, property);
               });
    });
    return listOf(std::move(shared), 0);
}

} // namespace mortar

#include "libcore/rooms/prefabs/prefab_objects.h"

namespace mortar {

void forEachObjectOf(const RoomSettings& settings, const Room& room,
                     const std::function<void(const MapObject&, const Rect&, const MapLayer&)>& visit) {
    const Prefab& prefab = settings[room.prefab];
    // A piece that is only suggested has not been drawn.
    if (prefab.room == none)
        return;
    const RoomKit& kit = settings.sources[room.prefab.source].kit();
    for (const RoomLayer& layer : kit.rooms[prefab.room].layers)
        for (const MapObject& object : layer.objects)
            visit(object,
                  room.orientation.of(object.tiles(kit.tileSize), prefab.size()).moved(room.box.origin()),
                  kit.layers[layer.layer]);
}

const SpawnTable* tableMarkedBy(const RoomSettings& settings, const MapObject& object) {
    if (settings.spawnTables.empty())
        return nullptr;
    const auto* spawn = propertyOf(object.properties, "spawn").as<std::string>();
    const std::string named = spawn == nullptr ? std::string() : trimmed(*spawn);
    const bool namesOne = !named.empty();
    const std::string wanted = folded(namesOne ? named : object.type);
    for (const auto& [name, table] : settings.spawnTables)
        if (folded(namesOne || table.marker.empty() ? name : table.marker) == wanted)
            return &table;
    return nullptr;
}

} // namespace mortar

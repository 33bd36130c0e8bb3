#include "libcore/model/map/map.h"

namespace mortar {

std::optional<Sprite> MapFloor::spriteOf(const MapObject& object) const {
    for (const std::string* key : {&object.sprite, &object.type})
        if (const auto found = sprites.find(*key); found != sprites.end())
            return found->second;
    return std::nullopt;
}

void Map::addObject(MapObject placed, int floorNumber) {
    MapObject& object = objects.emplace_back(std::move(placed));
    const Rect pixels = inPixels(object.box);
    object.at = Position::of(pixels.origin());
    object.size = Position::of({pixels.width, pixels.height});
    if (const std::optional<Sprite> sprite = floor(floorNumber).spriteOf(object))
        std::tie(object.tileset, object.tile) = std::tie(sprite->tileset, sprite->tile);
}

Point Map::firstCellOf(int room, const RoomLayer& layer) const {
    const int grid = kit.layers[layer.layer].grid;
    return cellHolding(originOf(room) + layer.offset + Point{grid / 2, grid / 2}, {grid, grid});
}

Properties Map::usualPropertiesOf(int layer) const {
    std::vector<Properties> all;
    for (const MapRoom& room : rooms)
        for (const RoomLayer& part : room.drawn->layers)
            if (part.layer == layer)
                all.push_back(part.allProperties());
    return usualProperties(all);
}

std::vector<MapObject> Map::drawnObjectsOf(int room) const {
    std::vector<MapObject> all;
    for (const RoomLayer& layer : rooms[room].drawn->layers) {
        for (const MapObject& drawn : layer.objects) {
            if (drawn.isMarker)
                continue;
            MapObject& object = all.emplace_back(drawn);
            object.room = room;
            // Within its room, so that rounding is the same wherever that lies.
            object.box = drawn.tiles(kit.tileSize).moved(rooms[room].box.origin());
            object.layer = kit.layers[layer.layer].name;
            object.at = drawn.at + Position::of(originOf(room));
            object.properties = withPointsMoved(std::move(object.properties), firstCellOf(room, layer));
        }
    }
    return all;
}

} // namespace mortar

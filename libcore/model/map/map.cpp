#include "libcore/model/map/map.h"

namespace mortar {

void Map::addObject(MapObject placed, int floorNumber) {
    MapObject& object = objects.emplace_back(std::move(placed));
    const Rect pixels = inPixels(object.box);
    object.at = Position::of(pixels.origin());
    object.size = Position::of({pixels.width, pixels.height});
    const std::map<std::string, Sprite>& sprites = floor(floorNumber).sprites;
    if (const auto sprite = sprites.find(object.spriteName()); sprite != sprites.end())
        std::tie(object.tileset, object.tile) = std::tie(sprite->second.tileset, sprite->second.tile);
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

#include "libcore/model/map/map.h"

#include <utility>

namespace mortar {
namespace {

/// Mortar's sheets come one floor's after another, each once for every size of sprite.
void keepOwnSheet(Map& part) {
    MapFloor& floor = part.floors[0];
    const int first = std::exchange(floor.tileset, 0);
    const std::shared_ptr<const MapImage> sheet = part.kit.tilesets[first]->image;
    std::erase_if(part.kit.tilesets, [&sheet](const auto& tileset) { return tileset->image != sheet; });
    for (auto& sprite : floor.sprites)
        sprite.second.tileset -= first;
    for (MapObject& object : part.objects)
        object.tileset -= first;
}

} // namespace

Map Map::onFloor(int number) const {
    const MapFloor& own = floor(number);
    Map part{.size = size,
             .floors = {own},
             .kit = kit,
             .cells = std::vector(cells.size(), CellLayer(noTile)),
             .legend = legend,
             .lockKind = lockKind,
             .screen = screen,
             .identity = identity,
             .properties = properties,
             .roomFields = roomFields,
             .doorFields = doorFields,
             .propertyTypes = propertyTypes};
    part.floors[0].origin = {};
    part.properties.push_back({"floor", number});
    if (!own.name.empty())
        part.properties.push_back({"floor_name", own.name});
    std::vector<int> places;
    for (const MapRoom& room : rooms) {
        places.push_back(room.floor == number ? sizeOf(part.rooms) : none);
        if (room.floor != number)
            continue;
        const Rect box = part.rooms.emplace_back(room).box.moved(own.origin);
        forEachPoint(box, [&](Point tile) { part.kinds.set(tile - own.origin, kinds[tile]); });
        for (int layer = 0; layer < std::ssize(cells); ++layer)
            forEachCell(layer, box,
                        [&](Point tile, TileId id) { part.cells[layer].set(tile - own.origin, id); });
    }
    for (const MapObject& object : objects)
        if (places[object.room] != none)
            part.objects.emplace_back(object).room = places[object.room];
    for (const MapDoor& door : doors)
        if (places[door.from] != none || places[door.to] != none)
            part.doors.push_back(
                {places[door.from], places[door.to], door.box, door.properties, door.own, door.id});
    if (drawsObjects())
        keepOwnSheet(part);
    return part;
}

} // namespace mortar

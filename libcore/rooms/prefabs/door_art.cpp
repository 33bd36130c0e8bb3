#include "libcore/rooms/prefabs/door_art.h"

#include "libcore/model/room_template.h"
#include "libcore/rooms/sources/ground.h"

#include <fmt/format.h>

namespace mortar {
namespace {

/// The looks for a socket, whose side is that on the map. A lock without any looks like an open door.
std::vector<const DoorLook*> looksFor(const Source& source, const Socket& socket, Side side,
                                      DoorState state) {
    std::vector<const DoorLook*> found;
    for (const DoorLook& look : source.settings.doors)
        if (look.isFor(state, side, socket.kind))
            found.push_back(&look);
    return found.empty() && state == DoorState::Locked ? looksFor(source, socket, side, DoorState::Open)
                                                       : found;
}

const SocketUse* nearestSocket(std::span<const SocketUse> sockets, const Rect& tiles) {
    const auto nearest = std::ranges::min_element(
        sockets, {}, [&tiles](const SocketUse& use) { return cellsBetween(use.socket.tiles(), tiles); });
    return nearest == sockets.end() ? nullptr : &*nearest;
}

bool liesAtSocket(const Rect& tiles, const Socket& socket) {
    return socket.tiles().grown(1).overlaps(tiles);
}

/// Which of a block's columns, or rows, lies at one of `count` places. Its middle is repeated.
int partOfBlock(int place, int count, int length) {
    if (length >= count)
        return place;
    if (length <= 2)
        return place * length / count;
    return place == 0 ? 0 : place == count - 1 ? length - 1 : 1 + (place - 1) % (length - 2);
}

/// A block starts at the room's edge. It is centred on the socket, and stretched if it is shorter.
void addBlock(std::vector<MapObject>& objects, const MapObject& like, const RoomKit& kit,
              const TileBlock& block, const Socket& socket) {
    const int tileset = block.findIn(kit);
    const bool runsAcross = isHorizontal(socket.side);
    const int length = lengthOf(block.size, socket.side);
    const int count = std::max(length, socket.width);
    const Size size = runsAcross ? Size{count, block.size.height} : Size{block.size.width, count};
    const int overhang = (count - socket.width) / 2;
    const Point origin = socket.cell - Point{runsAcross                   ? overhang
                                             : socket.side == Side::Right ? size.width - 1
                                                                          : 0,
                                             !runsAcross                   ? overhang
                                             : socket.side == Side::Bottom ? size.height - 1
                                                                           : 0};
    forEachPoint(tileset == none ? Rect() : Rect::of(size), [&](Point place) {
        const Point part = runsAcross ? Point{partOfBlock(place.x, count, length), place.y}
                                      : Point{place.x, partOfBlock(place.y, count, length)};
        MapObject& object = objects.emplace_back(like);
        object.tileset = tileset;
        object.tile = block.at(part, *kit.tilesets[tileset]);
        const Size picture = kit.tilesets[tileset]->cutoutOf(object.tile).box.size();
        const Rect box = cellAt(origin + place).scaled(kit.inPixels({1, 1}));
        object.at = Position::of({box.x, box.bottom()});
        object.size = Position::of({picture.width, picture.height});
        object.pivot = {0, 1};
    });
}

/// A copy of the source's own object. It is centred on the socket, and starts at the room's edge. One without
/// a picture covers the socket.
MapObject objectAtSocket(MapObject object, const RoomKit& kit, const Socket& socket) {
    const Rect box = socket.tiles().scaled(kit.inPixels({1, 1}));
    const Position size = Position::of({box.width, box.height});
    object.size = object.tileset == none ? size : object.size;
    object.rotation = 0;
    const Point outwards = stepTowards(socket.side);
    object.at = Position::of(box.origin()) +
                Position{(size.x - object.size.x) * (1 + outwards.x) / 2 + object.pivot.x * object.size.x,
                         (size.y - object.size.y) * (1 + outwards.y) / 2 + object.pivot.y * object.size.y};
    object.id = fmt::format("door {} {} {}", object.type, socket.cell.x, socket.cell.y);
    return object;
}

} // namespace

std::vector<int> doorLayersOf(const Source& source) {
    std::vector<int> layers;
    for (int layer = 0; layer < std::ssize(source.kit().layers); ++layer)
        for (const DoorLook& look : source.settings.doors)
            if (look.by == DoorLook::By::Layer && isCalled(source.kit().layers[layer], look.name))
                layers.push_back(layer);
    return layers;
}

bool showsLock(const Source& source, const Prefab& prefab, const Socket& socket, Side side) {
    const RoomKit& kit = source.kit();
    const auto isDrawnOn = [&](const RoomLayer& layer) {
        return std::ranges::any_of(
                   layer.tiles,
                   [&](const PlacedTile& placed) { return liesAtSocket(kit.tilesOf(placed), socket); }) ||
               std::ranges::any_of(layer.objects, [&](const MapObject& object) {
                   return liesAtSocket(object.tiles(kit.tileSize), socket);
               });
    };
    return std::ranges::any_of(source.settings.doors, [&](const DoorLook& look) {
        return look.isFor(DoorState::Locked, side, socket.kind) &&
               (look.by != DoorLook::By::Layer ||
                std::ranges::any_of(kit.rooms[prefab.room].layers, [&](const RoomLayer& layer) {
                    return isCalled(kit.layers[layer.layer], look.name) && isDrawnOn(layer);
                }));
    });
}

void chooseDrawnDoorArt(DrawnRoom& room, const Source& source, Orientation orientation,
                        std::span<const SocketUse> sockets) {
    const RoomKit& kit = source.kit();
    const auto isShown = [&](const SocketUse* use, const auto& isMeant) {
        return use != nullptr && std::ranges::any_of(looksFor(source, use->socket,
                                                              orientation.of(use->socket.side), use->state),
                                                     [&](const DoorLook* look) { return isMeant(*look); });
    };
    const std::vector<int> doorLayers = doorLayersOf(source);
    for (RoomLayer& layer : room.layers) {
        const bool isDoorLayer = includes(doorLayers, layer.layer);
        const auto meansLayer = [&](const DoorLook& look) {
            return look.by == DoorLook::By::Layer && isCalled(kit.layers[layer.layer], look.name);
        };
        std::erase_if(layer.tiles, [&](const PlacedTile& placed) {
            return isDoorLayer && !isShown(nearestSocket(sockets, kit.tilesOf(placed)), meansLayer);
        });
        std::erase_if(layer.objects, [&](const MapObject& object) {
            const auto meansType = [&object](const DoorLook& look) {
                return look.by == DoorLook::By::Object && isOfType(object, look.name);
            };
            const Rect tiles = object.tiles(kit.tileSize);
            const SocketUse* use = nearestSocket(sockets, tiles);
            if (isDoorLayer)
                return !isShown(use, meansLayer);
            return use != nullptr && liesAtSocket(tiles, use->socket) &&
                   std::ranges::any_of(source.settings.doors, meansType) && !object.isMarker &&
                   !isShown(use, meansType);
        });
    }
}

std::vector<MapObject> pickedDoorArt(const DrawnRoom& room, const Source& source, Orientation orientation,
                                     std::span<const SocketUse> sockets) {
    const RoomKit& kit = source.kit();
    std::vector<MapObject> objects;
    for (const SocketUse& use : sockets) {
        const Socket socket = use.socket.oriented(orientation, orientation.of(room.size));
        const auto isDrawn = [&](const std::string& type) {
            return std::ranges::any_of(room.layers, [&](const RoomLayer& layer) {
                return std::ranges::any_of(layer.objects, [&](const MapObject& object) {
                    return isOfType(object, type) && liesAtSocket(object.tiles(kit.tileSize), socket);
                });
            });
        };
        for (const DoorLook* look : use.getsArt ? looksFor(source, socket, socket.side, use.state)
                                                : std::vector<const DoorLook*>()) {
            if (look->by == DoorLook::By::Tiles)
                addBlock(objects, {.type = fmt::format("{} door", keywordOf(look->state))}, kit, look->tiles,
                         socket);
            else if (const auto model = source.read->doorObjects.find(look->name);
                     look->by == DoorLook::By::Object && model != source.read->doorObjects.end() &&
                     !isDrawn(look->name))
                objects.push_back(objectAtSocket(model->second, kit, socket));
        }
    }
    return objects;
}

} // namespace mortar

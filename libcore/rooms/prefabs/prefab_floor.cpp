#include "libcore/rooms/prefabs/prefab_floor.h"

#include "libcore/model/room_regions.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/prefabs/prefab_moves.h"
#include "libcore/rooms/prefabs/prefab_stairs.h"
#include "libcore/rooms/sources/sockets.h"

namespace mortar {
namespace {

/// The essential object whose place one of a prefab's own marks, by its type and name; empty if there is
/// none.
std::string_view essentialTypeOf(const MapObject& object) {
    const std::string words = object.type + ' ' + object.name;
    return mentions(words, {"player", "hero", "start"})  ? playerType
           : hasWord(words, {"key", "keys"})             ? keyType
           : mentions(words, {"exit", "goal", "stairs"}) ? exitType
                                                         : std::string_view();
}

DoorRoles rolesOfDoors(const Layout& layout, int room, const std::vector<Socket>& sockets) {
    DoorRoles roles;
    for (Door door : layout.doors) {
        const bool liesTowardsFrom = door.to == room;
        if (liesTowardsFrom)
            door.reverse();
        for (int socket = 0; door.from == room && !door.isStairs() && socket < std::ssize(sockets); ++socket)
            if (sockets[socket].liesAt({door.side, door.cell - layout.rooms[room].box.origin()}))
                roles = roles | DoorRoles::of(
                                    socket, door.link == none ? Gate() : layout.graph->links[door.link].gate,
                                    liesTowardsFrom);
    }
    return roles;
}

} // namespace

bool takesFloor(const MapObject& object, const Rect& tiles, const Rect& room) {
    return object.shape != MapObject::Shape::Line && object.shape != MapObject::Shape::Text &&
           tiles.size().area() <= std::min(limits::largestObject.area(), room.size().area() / 2);
}

void PrefabFloor::findWalkedFloor(const RoomSettings& settings, const TileMap& tiles,
                                  const Doorways& doorways) {
    const RoomRegions regions(tiles, settings.tileKinds(), doorways);
    forEachPoint(tiles.bounds(), [&](Point tile) {
        if (tiles[tile] == Tile::Floor)
            uses_[tile] = regions.at(tile) == regions.main() ? Use::Free : Use::ShutOff;
    });
}

void PrefabFloor::findStandingPlaces(const RoomSettings& settings, const Layout& layout, int id,
                                     const TileMap& tiles) {
    const Room& room = layout.rooms[id];
    const std::shared_ptr<const PrefabMoves> moves =
        PrefabMoves::of(settings[room.prefab], room.orientation, settings.movement);
    const DoorRoles roles = rolesOfDoors(layout, id, moves->sockets());
    const GaitSet gaits =
        room.spec == none ? plainGait : gaitsSurelyHeld(*layout.graph, settings.movement)[room.spec];
    const PrefabMoves::Result result = moves->play(
        roles, settings.unusedSockets == UnusedSockets::Keep ? moves->allSockets() : roles.sockets(), gaits);
    forEachPoint(tiles.bounds(),
                 [&](Point tile) { uses_[tile] = tiles[tile] == Tile::Floor ? Use::Air : Use::Barred; });
    const MoveGraph& graph = moves->graph();
    for (int ledge = 0; ledge < graph.size(); ++ledge) {
        // The player starts with the plain gait. A room without floor gets its objects all the same, so that
        // the judge can say why it cannot be played.
        const bool isFloor = result.floor == 0 || moves->isFloor(result, ledge);
        if (graph[ledge].room != 0 || graph[ledge].hatch != none || !hasBit(gaits, graph[ledge].gait))
            continue;
        for (const int cell : graph.cellsOf(ledge)) {
            const Point place = graph.map()[cell].at;
            const bool isOnGround =
                graph[ledge].gait == 0 && tiles[place] == Tile::Floor &&
                (settings.movement.view == Viewpoint::Top || !graph.moverOf(0).footingAt(cell).climbs);
            uses_[place] = std::min(uses_[place], !isFloor     ? Use::ShutOff
                                                  : isOnGround ? Use::Free
                                                               : Use::OwnObject);
        }
    }
}

PrefabFloor::PrefabFloor(const RoomSettings& settings, const Layout& layout, int id, const Doorways& doorways)
    : uses_(layout.rooms[id].box.size(), Use::Barred),
      lastResort_(settings.isWalkable ? Use::OwnObject : Use::ShutOff) {
    const Room& room = layout.rooms[id];
    const TileMap tiles = prefabTiles(settings, room, doorways);
    if (settings.searchesMoves() && !room.corridor)
        findStandingPlaces(settings, layout, id, tiles);
    else
        findWalkedFloor(settings, tiles, doorways);
    for (const Socket& socket : settings.socketsOf(room))
        uses_.fill(room.orientation.of(socket.tiles(), settings.groundOf(room).size()), Use::Barred);
    for (const Doorway& way : doorways)
        uses_.fill(way.tiles, Use::Barred);
    noteOwnObjects(settings, room);
}

void PrefabFloor::noteOwnObjects(const RoomSettings& settings, const Room& room) {
    forEachObjectOf(settings, room, [&](const MapObject& object, const Rect& onMap, const MapLayer& layer) {
        if (const Source& source = settings.sources[room.prefab.source];
            isMarker(object, layer, source.read->sockets) || marksStairs(source.settings, object, layer))
            return;
        const Rect tiles = onMap.moved(-room.box.origin());
        const bool marksSpawn = tableMarkedBy(settings, object) != nullptr;
        if (const std::string_view type = essentialTypeOf(object); !type.empty())
            ownPlaces_.emplace(type, tiles.centre());
        // A marker that the designer has put on an object of their own stays there.
        if (marksSpawn || takesFloor(object, tiles, room.box))
            forEachPoint(tiles.intersected(uses_.bounds()), [&](Point tile) {
                if (Use& use = uses_[tile]; use == Use::Free || (use == Use::OwnObject && marksSpawn))
                    use = marksSpawn ? Use::Marker : Use::OwnObject;
            });
    });
}

bool PrefabFloor::fits(const Rect& box, Use worst) const {
    bool fits = uses_.bounds().contains(box);
    forEachPoint(fits ? box : Rect(), [&](Point tile) {
        fits = fits && (uses_[tile] <= worst || (uses_[tile] == Use::Air && tile.y + 1 < box.bottom()));
    });
    return fits;
}

std::optional<Rect> PrefabFloor::take(Point wanted, Size size, Use worst) {
    const std::optional<Point> origin = places_[{size.width, size.height, worst}].find(
        uses_.size(), wanted, [&](Point place) { return fits(Rect::at(place, size), worst); });
    if (!origin)
        return std::nullopt;
    uses_.fill(Rect::at(*origin, size), Use::Barred);
    return Rect::at(*origin, size);
}

std::optional<Rect> PrefabFloor::takeEssentialPlace(std::string_view type) {
    const auto own = ownPlaces_.find(type);
    const Point wanted = own == ownPlaces_.end() ? uses_.bounds().centre() : own->second;
    if (own != ownPlaces_.end() && fits(cellAt(wanted), lastResort_))
        return take(wanted, oneTile, lastResort_);
    for (const Use worst : {Use::Free, Use::Marker, lastResort_})
        if (const std::optional<Rect> place = take(wanted, oneTile, worst))
            return place;
    return std::nullopt;
}

std::optional<Rect> PrefabFloor::takeSpawnPlace(const Rect& marker, std::optional<Size> size) {
    // Where tiles are not judged, Mortar cannot tell which floor a player gets to.
    const Use worst = lastResort_ == Use::ShutOff && isShutOff(marker.origin()) ? Use::ShutOff : Use::Marker;
    if (size || fits(marker, worst))
        return take(marker.origin(), size.value_or(marker.size()), worst);
    return take(marker.centre(), oneTile, worst);
}

} // namespace mortar

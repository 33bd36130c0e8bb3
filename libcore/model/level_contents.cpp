#include "libcore/model/level_contents.h"

#include "libcore/model/room_index.h"

namespace mortar {
namespace {

/// Row by row, since the system takes milliseconds to hand out the memory of a large map.
TileMap emptyTiles(Size size, const StopToken& stop) {
    std::vector<Tile> tiles;
    tiles.reserve(size.area());
    for (int y = 0; y < size.height; ++y) {
        throwIfStopped(stop, y);
        tiles.resize(tiles.size() + size.width);
    }
    return {std::move(tiles), size};
}

} // namespace

Legend chunkLegend(const TileKinds& kinds) {
    Legend legend{.collisions = {{"solid", {0xff8b93a8}},
                                 {"water", {0xff3f8fe0}},
                                 {"spikes", {0xffff5d5d}},
                                 {"locked door", {0xffffd84d}}}};
    for (const OwnTile& tile : kinds.own)
        if (tile.terrain == Terrain::Hazard)
            legend.collisions.push_back({tile.name, tile.colour});
    for (int number = 0; number < kinds.count(); ++number) {
        const TileTraits tile = kinds[static_cast<Tile>(number)];
        const std::string_view collision = tile.terrain == Terrain::Solid ? "solid" : tile.name;
        TileKind& kind = legend.kinds.emplace_back(TileKind{tile.sign, std::string(tile.name), tile.terrain});
        for (int index = 0; index < std::ssize(legend.collisions); ++index)
            if (legend.collisions[index].name == collision)
                kind.collision = index + 1;
    }
    return legend;
}

std::string spriteOfStairs(const Layout& layout, const Door& stairs, bool isInFrom, bool isOpened) {
    const Gate& gate = gateOf(layout, stairs);
    const bool leadsUp = (stairs.rise > 0) == isInFrom;
    const bool isShut = !isOpened && (!gate.lock.empty() || (gate.way == Way::Shortcut && !isInFrom));
    const std::string name(stairsSprites);
    if (gate.way == Way::Forward && !isInFrom)
        return name + (leadsUp ? "landing" : "hatch");
    if (isShut)
        return name + (leadsUp ? "gate" : "hatch");
    return name + (leadsUp ? "up" : gate.way == Way::Forward ? "pit" : "down");
}

std::vector<MapObject> stairsObjectsOf(const Layout& layout) {
    std::vector<MapObject> all;
    for (int index = 0; index < std::ssize(layout.doors); ++index) {
        const Door& door = layout.doors[index];
        for (int end = 0; end < 2 && door.isStairs(); ++end)
            all.push_back({.type = std::string(stairsType),
                           .name = std::string(keywordOfRise(end == 0 ? door.rise : -door.rise)),
                           .room = end == 0 ? door.from : door.to,
                           .box = end == 0 ? layout.nearTilesOf(door) : layout.farTilesOf(door),
                           .door = index,
                           .sprite = spriteOfStairs(layout, door, end == 0)});
    }
    return all;
}

std::vector<MapObject> objectsOf(const Layout& layout, std::span<const RoomContents> rooms,
                                 const StopToken& stop) {
    std::vector<MapObject> all;
    std::size_t count = 0;
    for (const RoomContents& room : rooms)
        count += room.objects.size();
    all.reserve(count);
    for (int id = 0; id < std::ssize(rooms); ++id) {
        throwIfStopped(stop);
        for (const MapObject& object : rooms[id].objects) {
            all.emplace_back(object).room = id;
            all.back().box = object.box.moved(layout.tilesOf(id).origin());
        }
    }
    std::ranges::move(stairsObjectsOf(layout), std::back_inserter(all));
    return all;
}

std::vector<DoorSite> doorSitesOf(const Layout& layout) {
    const auto isCave = [&layout](int room) {
        return layout.maker->isNatural(*layout.graph, layout.rooms[room]);
    };
    std::vector<DoorSite> sites;
    for (const Door& door : layout.doors) {
        if (door.isStairs() || layout.maker->traits.hasOwnArt)
            continue;
        const Gate& gate = gateOf(layout, door);
        const Leaf leaf = gate.label == "secret"                                ? Leaf::Secret
                          : gate.way == Way::Forward                            ? Leaf::OneWay
                          : gate.way == Way::Shortcut || gate.label == "closed" ? Leaf::Closed
                                                                                : Leaf::Open;
        sites.push_back({layout.nearTilesOf(door).united(layout.farTilesOf(door)), door.side, leaf,
                         isCave(door.from) || isCave(door.to)});
    }
    return sites;
}

LevelContents assemble(const Layout& layout, std::span<const RoomContents> rooms, const StopToken& stop) {
    const Rect bounds = layout.planeBounds().scaled(layout.cell());
    LevelContents whole{emptyTiles({bounds.right(), bounds.bottom()}, stop), objectsOf(layout, rooms, stop),
                        chunkLegend(layout.maker->tileKinds), layout.tileBands(), doorSitesOf(layout)};
    for (const int id : stackingOrder(layout.rooms)) {
        throwIfStopped(stop);
        const Room& room = layout.rooms[id];
        if (layout.maker->traits.isOnGrid)
            whole.tiles.paste(rooms[id].tiles, layout.tilesOf(room).origin());
        else
            forEachCellOf(layout, room,
                          [&](Point tile) { whole.tiles[tile] = rooms[id].tiles[tile - room.box.origin()]; });
    }
    return whole;
}

std::vector<RoomContents> takeApart(const Layout& layout, const LevelContents& whole,
                                    const std::map<int, TileMap>& covered) {
    const RoomIndex index(layout);
    std::vector<RoomContents> rooms;
    for (const Room& room : layout.rooms) {
        const auto id = sizeOf(rooms);
        TileMap& tiles = rooms.emplace_back(RoomContents{whole.tiles.copy(layout.tilesOf(room))}).tiles;
        forEachPoint(room.box, [&](Point cell) {
            const Rect part = cellAt(cell - room.box.origin()).scaled(layout.cell());
            if (!takesCell(layout, room, cell))
                tiles.fill(part, Tile::Empty);
            else if (index.atCell(cell) != id && covered.contains(id))
                tiles.paste(covered.at(id).copy(part), part.origin());
        });
    }
    for (const MapObject& object : whole.objects)
        if (object.door == none)
            rooms[object.room].objects.emplace_back(object).box =
                object.box.moved(-layout.tilesOf(object.room).origin());
    return rooms;
}

} // namespace mortar

#include "libcore/model/level_contents.h"

#include "libcore/rooms/chunks/chunk_furnishing.h"
#include "libcore/rooms/prefabs/prefab_rooms.h"
#include "libcore/model/room_index.h"
#include "libcore/recipe/built_in_recipes.h"

#include <algorithm>

namespace mortar {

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

std::vector<RoomContents> furnishRooms(const Recipe& recipe, const Layout& layout, Random random,
                                       const Furnished& furnished) {
    return recipe.usesPrefabs() ? furnishPrefabs(recipe, layout, random, furnished)
                                : furnishChunkRooms(recipe, layout, libraryOf(recipe), random, furnished);
}

void addObjectsOf(const Recipe& recipe, const Layout& layout, int room, std::span<const MapObject> own,
                  std::vector<MapObject>& all) {
    for (const MapObject& object : own) {
        all.emplace_back(object).room = room;
        all.back().box = object.box.moved(layout.rooms[room].box.scaled(recipe.chunk).origin());
    }
}

LevelContents assemble(const Recipe& recipe, const Layout& layout, std::span<const RoomContents> rooms) {
    const Rect bounds = layout.bounds().scaled(recipe.chunk);
    LevelContents whole{TileMap({bounds.right(), bounds.bottom()}), {}, chunkLegend(recipe.own.tiles)};
    for (const int id : stackingOrder(layout.rooms)) {
        const Room& room = layout.rooms[id];
        if (room.isPrefab())
            forEachCellOf(recipe, room,
                          [&](Point tile) { whole.tiles[tile] = rooms[id].tiles[tile - room.box.origin()]; });
        else
            whole.tiles.paste(rooms[id].tiles, room.box.scaled(recipe.chunk).origin());
    }
    for (int id = 0; id < std::ssize(rooms); ++id)
        addObjectsOf(recipe, layout, id, rooms[id].objects, whole.objects);
    return whole;
}

std::vector<RoomContents> takeApart(const Recipe& recipe, const Layout& layout, const LevelContents& whole,
                                    const std::map<int, TileMap>& covered) {
    const RoomIndex index(recipe, layout);
    std::vector<RoomContents> rooms;
    for (const Room& room : layout.rooms) {
        const auto id = static_cast<int>(rooms.size());
        TileMap& tiles =
            rooms.emplace_back(RoomContents{whole.tiles.copy(room.box.scaled(recipe.chunk))}).tiles;
        forEachPoint(room.box, [&](Point cell) {
            const Rect part = cellAt(cell - room.box.origin()).scaled(recipe.chunk);
            if (!takesCell(recipe, room, cell))
                tiles.fill(part, Tile::Empty);
            else if (index.atCell(cell) != id && covered.contains(id))
                tiles.paste(covered.at(id).copy(part), part.origin());
        });
    }
    for (const MapObject& object : whole.objects)
        rooms[object.room].objects.emplace_back(object).box =
            object.box.moved(-layout.rooms[object.room].box.scaled(recipe.chunk).origin());
    return rooms;
}

} // namespace mortar

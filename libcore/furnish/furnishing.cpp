#include "libcore/furnish/furnishing.h"

#include "libcore/furnish/chunk_rooms.h"
#include "libcore/furnish/prefab_rooms.h"
#include "libcore/plan/room_index.h"
#include "libcore/recipe/built_in_recipes.h"

#include <algorithm>

namespace mortar {

Legend chunkLegend(const TileKinds& kinds) {
    Legend legend{.collisions = {{"solid", {0xff8b93a8}},
                                 {"water", {0xff3f8fe0}},
                                 {"spikes", {0xffff5d5d}},
                                 {"locked door", {0xffffd84d}}}};
    for (const OwnTile& tile : kinds.own)
        if (tile.footing == Footing::Hazard)
            legend.collisions.push_back({tile.name, tile.colour});
    for (int number = 0; number < kinds.count(); ++number) {
        const TileTraits tile = kinds[static_cast<Tile>(number)];
        const std::string_view collision = tile.footing == Footing::Solid ? "solid" : tile.name;
        TileKind& kind = legend.kinds.emplace_back(TileKind{tile.sign, std::string(tile.name), tile.footing});
        for (int index = 0; index < std::ssize(legend.collisions); ++index)
            if (legend.collisions[index].name == collision)
                kind.collision = index + 1;
    }
    return legend;
}

std::vector<RoomContents> furnishRooms(const Recipe& recipe, const Plan& plan, Random random,
                                       const Furnished& furnished) {
    return recipe.usesPrefabs() ? furnishPrefabs(recipe, plan, random, furnished)
                                : furnishChunkRooms(recipe, plan, libraryOf(recipe), random, furnished);
}

void addObjectsOf(const Recipe& recipe, const Plan& plan, int room, std::span<const Entity> own,
                  std::vector<Entity>& all) {
    for (const Entity& object : own) {
        all.emplace_back(object).room = room;
        all.back().box = object.box.moved(plan.rooms[room].box.scaled(recipe.chunk).origin());
    }
}

Furnishing assemble(const Recipe& recipe, const Plan& plan, std::span<const RoomContents> rooms) {
    const Rect bounds = plan.bounds().scaled(recipe.chunk);
    Furnishing whole{TileMap({bounds.right(), bounds.bottom()}), {}, chunkLegend(recipe.own.tiles)};
    for (const int id : stackingOrder(plan.rooms)) {
        const Room& room = plan.rooms[id];
        if (room.isPrefab())
            forEachCellOf(recipe, room,
                          [&](Point tile) { whole.tiles[tile] = rooms[id].tiles[tile - room.box.origin()]; });
        else
            whole.tiles.paste(rooms[id].tiles, room.box.scaled(recipe.chunk).origin());
    }
    for (int id = 0; id < std::ssize(rooms); ++id)
        addObjectsOf(recipe, plan, id, rooms[id].objects, whole.objects);
    return whole;
}

std::vector<RoomContents> takeApart(const Recipe& recipe, const Plan& plan, const Furnishing& whole,
                                    const std::map<int, TileMap>& covered) {
    const RoomIndex index(recipe, plan);
    std::vector<RoomContents> rooms;
    for (const Room& room : plan.rooms) {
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
    for (const Entity& object : whole.objects)
        rooms[object.room].objects.emplace_back(object).box =
            object.box.moved(-plan.rooms[object.room].box.scaled(recipe.chunk).origin());
    return rooms;
}

} // namespace mortar

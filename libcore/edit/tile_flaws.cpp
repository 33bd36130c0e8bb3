#include "libcore/base/phrases.h"
#include "libcore/edit/flaws.h"
#include "libcore/furnish/prefab_rooms.h"
#include "libcore/plan/door_tiles.h"
#include "libcore/plan/plan_words.h"
#include "libcore/recipe/built_in_recipes.h"

#include <algorithm>

namespace mortar {
namespace {

/// The tiles at a room's edge that are not solid, and no door.
std::vector<Point> holesOf(const Dungeon& dungeon, const RoomIndex& rooms, int id, const Doorways& doorways) {
    const Recipe& recipe = dungeon.recipe;
    const Room& room = dungeon.plan().rooms[id];
    const Point origin = room.box.scaled(recipe.chunk).origin();
    std::vector<Point> holes;
    const auto look = [&](Point tile) {
        if (dungeon.map.kindAt(tile).footing != Footing::Solid &&
            std::none_of(doorways.begin(), doorways.end(),
                         [&](const Doorway& way) { return way.tiles.contains(tile - origin); }))
            holes.push_back(tile);
    };
    forEachPoint(room.box, [&](Point cell) {
        for (const Side side : allSides)
            if (const Point next = cell + stepTowards(side);
                rooms.atCell(next) != id && rooms.atCell(cell) == id && !takesCell(recipe, room, next))
                for (int along = 0; along < lengthOf(recipe.chunk, side); ++along)
                    look(cellAt(cell).scaled(recipe.chunk).origin() + cellOnSide(recipe.chunk, side, along));
    });
    if (room.isPrefab() && !holes.empty())
        std::erase_if(holes, [origin, drawn = prefabTiles(recipe, room, doorways)](Point tile) {
            return drawn[tile - origin] != Tile::Wall;
        });
    return holes;
}

/// All that the player can walk to.
class Wandering {
public:
    Wandering(const Dungeon& dungeon, const RoomIndex& rooms, Point start)
        : dungeon_(dungeon), entered_(dungeon.plan().rooms.size()) {
        flood(start, [&](Point tile) {
            if (reached_[tile] != 0 || !dungeon.map.isSafe(tile))
                return false;
            reached_.set(tile, 1);
            if (const int room = rooms.atTile(tile); room != none)
                entered_[room] = true;
            return true;
        });
    }

    void judgeDoors(Flaw& flaw) const {
        for (const Door& door : dungeon_.plan().doors) {
            bool isOpen = false;
            forEachPoint(nearTiles(door, dungeon_.recipe.chunk), [&](Point tile) {
                isOpen = isOpen || (reached_[tile] != 0 && reached_[tile + stepTowards(door.side)] != 0);
            });
            if (isOpen || (!entered_[door.from] && !entered_[door.to]))
                continue;
            flaw.sentences.push_back(Message::tr("No safe way leads through the door from %1 to %2.")
                                         .with(nameOfRoom(door.from), nameOfRoom(door.to)));
            flaw.tiles.push_back(doorTiles(door, dungeon_.recipe.chunk));
        }
    }

    void judgeObjects(Flaw& flaw) const {
        for (const Entity& object : dungeon_.map.objects) {
            const ObjectType* type = findObjectType(dungeon_.recipe, object.type);
            if (reached_[object.box.origin()] != 0 || !entered_[object.room] ||
                (!isStoryType(object.type) && (type == nullptr || !type->mustBeReached)))
                continue;
            flaw.sentences.push_back(
                Message::tr("No safe way leads to the %1 in %2.")
                    .with(object.type == keyType && !object.name.empty() ? object.name : object.type,
                          nameOfRoom(object.room)));
            flaw.tiles.push_back(object.box);
        }
    }

    void judgeRooms(Flaw& flaw) const {
        Messages names;
        for (int room = 0; room < std::ssize(entered_); ++room)
            if (!entered_[room])
                names.push_back(nameOfRoom(flaw.rooms.emplace_back(room)));
        if (!names.empty())
            flaw.sentences.push_back(Message::tr("Cut off: %1.").with(listSome(names)));
    }

private:
    Message nameOfRoom(int room) const { return roomName(dungeon_.recipe, dungeon_.plan(), room); }

    const Dungeon& dungeon_;
    SparseGrid<std::uint8_t> reached_;
    std::vector<bool> entered_;
};

} // namespace

Flaw findOverlap(const Dungeon& dungeon, const RoomIndex& rooms) {
    const Plan& plan = dungeon.plan();
    Flaw flaw{Outcome::overlap()};
    for (const auto& [under, over] : rooms.overlaps()) {
        flaw.sentences.push_back(
            Message::tr("%1 overlaps %2.")
                .with(roomName(dungeon.recipe, plan, over), roomName(dungeon.recipe, plan, under)));
        flaw.rooms.insert(flaw.rooms.end(), {over, under});
        flaw.tiles.push_back(
            plan.rooms[over].box.intersected(plan.rooms[under].box).scaled(dungeon.recipe.chunk));
    }
    return flaw;
}

Flaw findLeaks(const Dungeon& dungeon, const RoomIndex& rooms) {
    Flaw flaw{Outcome::leak()};
    const std::vector<Doorways> doorways = doorwaysOf(dungeon.recipe, dungeon.plan());
    for (int id = 0; id < std::ssize(doorways) && dungeon.recipe.isWalkable; ++id) {
        const std::vector<Point> holes = holesOf(dungeon, rooms, id, doorways[id]);
        if (holes.empty())
            continue;
        flaw.sentences.push_back(
            Message::tr("%1 can be left at tile %2, %3, where there is no door.")
                .with(roomName(dungeon.recipe, dungeon.plan(), id), holes[0].x, holes[0].y));
        flaw.rooms.push_back(id);
        std::transform(holes.begin(), holes.end(), std::back_inserter(flaw.tiles), cellAt);
    }
    return flaw;
}

Flaw findUnreachable(const Dungeon& dungeon, const RoomIndex& rooms) {
    Flaw flaw{Outcome::unreachable()};
    if (dungeon.objectOf(exitType) == nullptr && dungeon.plan().roomOfSpec(dungeon.recipe.exitSpec()) != none)
        flaw.sentences.push_back(Message::tr("There is no exit."));
    const Entity* player = dungeon.objectOf(playerType);
    if (player == nullptr) {
        flaw.sentences.push_back(Message::tr("There is no player."));
    } else if (dungeon.recipe.isWalkable && !dungeon.map.isSafe(player->box.origin())) {
        flaw.sentences.push_back(Message::tr("The player stands in a wall or on a hazard."));
        flaw.tiles.push_back(player->box);
    } else if (dungeon.recipe.isWalkable) {
        const Wandering wandering(dungeon, rooms, player->box.origin());
        wandering.judgeDoors(flaw);
        wandering.judgeObjects(flaw);
        wandering.judgeRooms(flaw);
        if (dungeon.collage && !dungeon.byHand.isEdited && !flaw.sentences.empty())
            flaw.advice =
                Message::tr("If these are rooms of a side-on game, give the recipe \"walkable\": false.");
    }
    return flaw;
}

} // namespace mortar

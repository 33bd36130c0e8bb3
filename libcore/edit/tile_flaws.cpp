#include "libcore/base/text/phrases.h"
#include "libcore/edit/flaws.h"
#include "libcore/model/doors.h"
#include "libcore/model/model_words.h"
#include "libcore/recipe/recipe.h"

#include <algorithm>

namespace mortar {
namespace {

/// The tiles at a room's edge that are not solid, and no door.
std::vector<Point> holesOf(const Dungeon& dungeon, const RoomIndex& rooms, int id, const Doorways& doorways) {
    const Recipe& recipe = dungeon.recipe;
    const Room& room = dungeon.layout().rooms[id];
    const Point origin = room.box.scaled(recipe.chunk).origin();
    std::vector<Point> holes;
    const auto look = [&](Point tile) {
        if (dungeon.contents.kindAt(tile).terrain != Terrain::Solid &&
            std::ranges::none_of(doorways,
                                 [&](const Doorway& way) { return way.tiles.contains(tile - origin); }))
            holes.push_back(tile);
    };
    forEachPoint(room.box, [&](Point cell) {
        for (const Side side : allSides)
            if (const Point next = cell + stepTowards(side); rooms.atCell(next) != id &&
                                                             rooms.atCell(cell) == id &&
                                                             !takesCell(dungeon.layout(), room, next))
                for (int along = 0; along < lengthOf(recipe.chunk, side); ++along)
                    look(cellAt(cell).scaled(recipe.chunk).origin() + cellOnSide(recipe.chunk, side, along));
    });
    if (const std::optional<TileMap> drawn =
            holes.empty() ? std::nullopt : dungeon.layout().maker->fixedTilesOf(room, doorways))
        std::erase_if(holes, [&](Point tile) { return (*drawn)[tile - origin] != Tile::Wall; });
    return holes;
}

} // namespace

Flaw findOverlap(const Dungeon& dungeon, const RoomIndex& rooms) {
    const Layout& layout = dungeon.layout();
    Flaw flaw{Outcome::overlap()};
    for (const auto& [under, over] : rooms.overlaps()) {
        flaw.sentences.push_back(
            Message::tr("%1 overlaps %2.").with(roomName(layout, over), roomName(layout, under)));
        flaw.rooms.insert(flaw.rooms.end(), {over, under});
        flaw.tiles.push_back(
            layout.rooms[over].box.intersected(layout.rooms[under].box).scaled(dungeon.recipe.chunk));
    }
    return flaw;
}

Flaw findLeaks(const Dungeon& dungeon, const RoomIndex& rooms) {
    Flaw flaw{Outcome::leak()};
    const std::vector<Doorways> doorways = doorwaysOf(dungeon.layout());
    for (int id = 0; id < std::ssize(doorways) && dungeon.recipe.isWalkable; ++id) {
        const std::vector<Point> holes = holesOf(dungeon, rooms, id, doorways[id]);
        if (holes.empty())
            continue;
        flaw.sentences.push_back(Message::tr("%1 can be left at tile %2, %3, where there is no door.")
                                     .with(roomName(dungeon.layout(), id), holes[0].x,
                                           dungeon.contents.floors.placeOnFloor(holes[0]).y));
        flaw.rooms.push_back(id);
        std::ranges::transform(holes, std::back_inserter(flaw.tiles), cellAt);
    }
    return flaw;
}

} // namespace mortar

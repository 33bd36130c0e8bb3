
#include "libcore/edit/room_edits.h"
#include "libcore/model/room_index.h"
#include "libcore/recipe/recipe.h"

namespace mortar {
namespace {

/// Leaves it without contents.
void takeAlternative(Draft& draft, int id, const Alternative& alternative) {
    const Room& room = draft.layout.rooms[id] = alternative.room;
    draft.rooms[id].contents = {};
    if (alternative.changesRecipe) {
        draft.recipe.rooms[room.spec].templateName = alternative.name;
        draft.recipe.rooms[room.spec].pool.clear();
        attach(draft.recipe, draft.layout);
    }
    // On a grid, all alternatives have the same box.
    if (!draft.recipe.traits().isOnGrid)
        refitDoors(draft.layout, {id});
}

/// Those that have come loose from the room, or that it covers.
RoomSet idleCapsOf(const Draft& draft, int room) {
    RoomSet caps;
    for (const Door& door : draft.layout.looseDoors)
        if (door.from == room && draft.layout.rooms[door.to].isCap)
            caps.insert(door.to);
    for (const Door& door : draft.layout.doors)
        if (door.from == room && draft.layout.rooms[door.to].isCap)
            forEachCellOf(draft.layout, draft.layout.rooms[door.to], [&](Point cell) {
                if (takesCell(draft.layout, draft.layout.rooms[room], cell))
                    caps.insert(door.to);
            });
    return caps;
}

} // namespace

int swapRoom(Draft& draft, int room, const Alternative& alternative, Random random) {
    const EssentialCount before = countEssentials(draft);
    takeAlternative(draft, room, alternative);
    const RoomSet caps = idleCapsOf(draft, room);
    draft.removeRooms(caps);
    refurnish(draft, before, random);
    return room - static_cast<int>(std::distance(caps.begin(), caps.lower_bound(room)));
}

void rollContents(Draft& draft, const RoomSet& rooms, Random random) {
    const EssentialCount before = countEssentials(draft);
    for (const int id : rooms) {
        std::vector<Alternative> usual = draft.layout.maker->alternativesFor(draft.recipe, draft.layout, id);
        std::erase_if(usual, [](const Alternative& other) { return !other.isUsual; });
        if (!usual.empty())
            takeAlternative(draft, id, random.pick(usual));
        draft.rooms[id].contents = {};

        Layout alone{{draft.layout.rooms[id]}};
        for (Content& content : alone.rooms[0].contents)
            content = content == Content::Bricks ? content : Content::Plain;
        draft.layout.maker->chooseFeatures(alone, random.fork(id));
        draft.layout.rooms[id] = alone.rooms[0];
    }
    refurnish(draft, before, random);
}

} // namespace mortar

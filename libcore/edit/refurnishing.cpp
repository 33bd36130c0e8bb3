#include "libcore/edit/room_edits.h"

namespace mortar {
namespace {

using Essential = EssentialCount::key_type;

std::vector<Essential> essentialsOfRoom(const EssentialRooms& essentials, int room) {
    std::vector<Essential> objects;
    if (essentials.player == room)
        objects.emplace_back(playerType, "");
    for (const std::string& key : essentials.keys[room])
        objects.emplace_back(keyType, key);
    if (essentials.exit == room)
        objects.emplace_back(exitType, "");
    return objects;
}

void addEssential(EssentialRooms& essentials, int room, const Essential& object) {
    if (object.first == keyType)
        essentials.keys[room].push_back(object.second);
    else
        (object.first == playerType ? essentials.player : essentials.exit) = room;
}

/// What the blank rooms are to get. There must be one.
EssentialRooms essentialsOfBlanks(const Draft& draft, const std::vector<int>& blanks,
                                  const EssentialCount& before) {
    const EssentialRooms usual = essentialsOf(draft.layout);
    EssentialCount wanted;
    for (int room = 0; room < std::ssize(draft.rooms); ++room)
        for (const Essential& object : essentialsOfRoom(usual, room))
            ++wanted[object];
    EssentialCount there = countEssentials(draft);
    EssentialRooms essentials{std::vector<Names>(draft.rooms.size())};
    const auto addIfFewer = [&](int room, const Essential& object, int most) {
        if (there[object] >= most)
            return;
        ++there[object];
        addEssential(essentials, room, object);
    };
    for (const int room : blanks)
        for (const Essential& object : essentialsOfRoom(usual, room))
            addIfFewer(room, object, wanted[object]);
    for (const auto& [object, count] : before)
        for (int copy = 0; copy < count; ++copy)
            addIfFewer(blanks[0], object, std::min(count, wanted[object]));
    return essentials;
}

} // namespace

EssentialCount countEssentials(const Draft& draft) {
    EssentialCount count;
    for (const Draft::RoomWork& room : draft.rooms)
        for (const MapObject& object : room.contents.objects)
            if (isEssential(object.type))
                ++count[{object.type, object.type == keyType ? object.name : ""}];
    return count;
}

void refurnish(Draft& draft, const EssentialCount& before, Random random) {
    std::vector<int> blanks;
    FurnishingTask task;
    for (int id = 0; id < std::ssize(draft.rooms); ++id) {
        const RoomContents& contents = draft.rooms[id].contents;
        if (contents.tiles.cells().empty())
            blanks.push_back(id);
        else
            task.furnished.insert(id);
        if (!draft.recipe.spawnTables.empty())
            task.present.insert(task.present.end(), contents.objects.begin(), contents.objects.end());
    }
    if (blanks.empty())
        return;
    draft.layout.maker->chooseMissingPatterns(draft.layout, random.fork("patterns"));
    draft.layout.maker->chooseStairsTiles(draft.layout, random);
    draft.layout.essentials = essentialsOfBlanks(draft, blanks, before);
    std::vector<RoomContents> contents = draft.layout.maker->furnish(draft.layout, random, task);
    draft.layout.essentials.reset();
    const std::vector<Doorways> doorways = doorwaysOf(draft.layout);
    for (const int id : blanks)
        draft.rooms[id] = {std::move(contents[id]), doorways[id], {}, draft.rooms[id].isLocked};
}

} // namespace mortar

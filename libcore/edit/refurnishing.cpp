#include "libcore/edit/refurnishing.h"

#include "libcore/plan/dealing.h"

#include <algorithm>

namespace mortar {
namespace {

using StoryObject = StoryCount::key_type;

std::vector<StoryObject> storyOfRoom(const Whereabouts& story, int room) {
    std::vector<StoryObject> objects;
    if (story.player == room)
        objects.emplace_back(playerType, "");
    for (const std::string& gift : story.gifts[room])
        objects.emplace_back(keyType, gift);
    if (story.exit == room)
        objects.emplace_back(exitType, "");
    return objects;
}

void addToStory(Whereabouts& story, int room, const StoryObject& object) {
    if (object.first == keyType)
        story.gifts[room].push_back(object.second);
    else
        (object.first == playerType ? story.player : story.exit) = room;
}

/// What the blank rooms are to get. There must be one.
Whereabouts storyOfBlanks(const Draft& draft, const std::vector<int>& blanks, const StoryCount& before) {
    const Whereabouts usual = whereaboutsOf(draft.recipe, draft.plan);
    StoryCount wanted;
    for (int room = 0; room < std::ssize(draft.rooms); ++room)
        for (const StoryObject& object : storyOfRoom(usual, room))
            ++wanted[object];
    StoryCount there = countStory(draft);
    Whereabouts story{std::vector<Names>(draft.rooms.size())};
    const auto addIfFewer = [&](int room, const StoryObject& object, int most) {
        if (there[object] >= most)
            return;
        ++there[object];
        addToStory(story, room, object);
    };
    for (const int room : blanks)
        for (const StoryObject& object : storyOfRoom(usual, room))
            addIfFewer(room, object, wanted[object]);
    for (const auto& [object, count] : before)
        for (int copy = 0; copy < count; ++copy)
            addIfFewer(blanks[0], object, std::min(count, wanted[object]));
    return story;
}

} // namespace

StoryCount countStory(const Draft& draft) {
    StoryCount count;
    for (const Draft::RoomWork& room : draft.rooms)
        for (const Entity& object : room.contents.objects)
            if (isStoryType(object.type))
                ++count[{object.type, object.type == keyType ? object.name : ""}];
    return count;
}

void refurnish(Draft& draft, const StoryCount& before, Random random) {
    std::vector<int> blanks;
    Furnished furnished;
    for (int id = 0; id < std::ssize(draft.rooms); ++id) {
        const RoomContents& contents = draft.rooms[id].contents;
        if (contents.tiles.cells().empty())
            blanks.push_back(id);
        else
            furnished.rooms.insert(id);
        if (!draft.recipe.spawnTables.empty())
            furnished.objects.insert(furnished.objects.end(), contents.objects.begin(),
                                     contents.objects.end());
    }
    if (blanks.empty())
        return;
    dealMissingPatterns(draft.plan, draft.recipe, random.fork("patterns"));
    draft.plan.whereabouts = storyOfBlanks(draft, blanks, before);
    std::vector<RoomContents> contents = furnishRooms(draft.recipe, draft.plan, random, furnished);
    draft.plan.whereabouts.reset();
    const std::vector<Doorways> doorways = doorwaysOf(draft.recipe, draft.plan);
    for (const int id : blanks)
        draft.rooms[id] = {std::move(contents[id]), doorways[id], {}, draft.rooms[id].isLocked};
}

} // namespace mortar

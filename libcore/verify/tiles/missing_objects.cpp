
#include "libcore/model/model_words.h"
#include "libcore/verify/tiles/reach_flaws.h"

namespace mortar {
namespace {

/// By type.
std::map<std::string, int> requiredSpawns(const Recipe& recipe) {
    std::map<std::string, int> required;
    for (const auto& table : recipe.spawnTables)
        for (const SpawnEntry& entry : table.second.entries)
            if (!entry.type.empty() && entry.count.isTooLow(0))
                required[entry.type] += *entry.count.min;
    return required;
}

void findMissingEssentials(const Layout& layout, std::span<const MapObject> objects, Flaw& flaw) {
    // A key goes by its name, and the other two by their type.
    std::multiset<std::pair<int, std::string_view>> present;
    for (const MapObject& object : objects)
        if (isEssential(object.type))
            present.emplace(object.room, object.type == keyType ? object.name : object.type);
    const auto require = [&](int room, std::string_view name) {
        if (room == none || present.extract({room, name}))
            return;
        flaw.rooms.push_back(room);
        flaw.sentences.push_back(
            Message::tr("%1 has no free floor for the %2.").with(roomName(layout, room), name));
    };
    require(layout.roomOfSpec(0), playerType);
    for (int room = 0; room < std::ssize(layout.rooms); ++room)
        for (const std::string& key : keysIn(layout, room))
            require(room, key);
    require(layout.roomOfSpec(layout.graph->exitSpec()), exitType);
}

} // namespace

bool mayLackObjects(const Recipe& recipe) {
    // The smallest chunk room has a tile for each key that a room may give, and for so many moving keys
    // besides.
    constexpr int spareTiles = 16;
    const auto moves = [](const auto& key) { return !key.second.in.empty(); };
    const auto isLargeEssential = [](const auto& type) {
        return isEssential(type.first) && type.second.size != oneTile;
    };
    return !requiredSpawns(recipe).empty() || std::ranges::count_if(recipe.keys, moves) > spareTiles ||
           std::ranges::any_of(recipe.own.objectTypes, isLargeEssential);
}

Flaw findMissingObjects(const Recipe& recipe, const Layout& layout, std::span<const MapObject> objects) {
    Flaw flaw{Outcome::missingObject()};
    // Where the designer has moved or removed them, the proof says what that does.
    if (!layout.essentials)
        findMissingEssentials(layout, objects, flaw);
    for (const auto& required : requiredSpawns(recipe)) {
        const auto count = std::ranges::count(objects, required.first, &MapObject::type);
        if (count >= required.second)
            continue;
        flaw.sentences.push_back(
            Message::tr("The spawn tables ask for at least %1 of %2, and the dungeon has %3.")
                .with(required.second, required.first, count));
        flaw.advice = Message::tr("It needs a spot of its table with enough free floor nearby, in a room "
                                  "that its depth, its tags and the budget allow.");
    }
    return flaw;
}

} // namespace mortar

#include "libcore/plan/plan.h"

namespace mortar {
namespace {

const std::string noName;

} // namespace

Rect Plan::bounds() const {
    Rect all;
    for (const Room& room : rooms)
        all = all.united(room.box);
    return all;
}

int Plan::roomOfSpec(int spec) const {
    const auto found =
        std::find_if(rooms.begin(), rooms.end(), [spec](const Room& room) { return room.spec == spec; });
    return found == rooms.end() ? none : static_cast<int>(found - rooms.begin());
}

int Plan::roomOver(const Rect& box) const {
    auto id = static_cast<int>(rooms.size()) - 1;
    while (id != none && !rooms[id].box.overlaps(box))
        --id;
    return id;
}

int Plan::countChunks(EnumSet<Content> contents) const {
    int count = 0;
    for (const Room& room : rooms) {
        const int chunks = room.box.width * room.box.height;
        if (!room.isFiller || room.isPrefab()) {
            count += contents.contains(Content::Plain) ? chunks : 0;
            continue;
        }
        for (int chunk = 0; chunk < std::ssize(room.contents); ++chunk)
            count += chunk < chunks && contents.contains(room.contents[chunk]) ? 1 : 0;
    }
    return count;
}

const Door& Plan::doorBetween(int one, int other) const {
    const auto rank = [=](const Door& door) {
        return std::minmax(door.from, door.to) != std::minmax(one, other) ? 2 : door.locked ? 1 : 0;
    };
    return *std::min_element(doors.begin(), doors.end(),
                             [&rank](const Door& a, const Door& b) { return rank(a) < rank(b); });
}

void Plan::move(Point by) {
    for (Room& room : rooms)
        room.box = room.box.moved(by);
    for (Door& door : doors)
        door.cell = door.cell + by;
}

const std::string& nameOf(const Recipe& recipe, const Room& room) {
    return room.spec == none ? noName : recipe.rooms[room.spec].name;
}

const std::string& patternOf(const Recipe& recipe, const Room& room) {
    return room.isFiller && !room.isPrefab()
               ? (room.isSmall() ? recipe.smallPatterns : recipe.largePatterns)[room.pattern]
               : noName;
}

const std::string& templateOf(const Recipe& recipe, const Room& room) {
    if (room.isFiller || room.isPrefab())
        return noName;
    return room.pattern == none ? recipe.rooms[room.spec].templateName
                                : recipe.rooms[room.spec].pool[room.pattern];
}

const std::string& prefabOf(const Recipe& recipe, const Room& room) {
    return room.isPrefab() ? recipe[room.prefab].name : noName;
}

const std::string& giftIn(const Recipe& recipe, const Room& room) {
    return room.spec == none ? noName : recipe.rooms[room.spec].gives;
}

const std::string& lockOn(const Recipe& recipe, const Door& door) {
    return door.locked ? recipe.links[door.link].lock : noName;
}

} // namespace mortar

#include "libcore/model/layout.h"

namespace mortar {
namespace {

const std::string noName;

} // namespace

Rect Layout::bounds() const {
    Rect all;
    for (const Room& room : rooms)
        all = all.united(room.box);
    return all;
}

int Layout::roomOfSpec(int spec) const {
    const auto found =
        std::find_if(rooms.begin(), rooms.end(), [spec](const Room& room) { return room.spec == spec; });
    return found == rooms.end() ? none : static_cast<int>(found - rooms.begin());
}

int Layout::roomOver(const Rect& box) const {
    auto id = static_cast<int>(rooms.size()) - 1;
    while (id != none && !rooms[id].box.overlaps(box))
        --id;
    return id;
}

int Layout::countChunks(EnumSet<Content> contents) const {
    const bool countsPlain = contents.contains(Content::Plain);
    std::array<int, Keywords<Content>::all.size()> isUnlikePlain{};
    for (std::size_t content = 0; content < isUnlikePlain.size(); ++content)
        isUnlikePlain[content] = contents.contains(static_cast<Content>(content)) == countsPlain ? 0 : 1;
    int count = 0;
    for (const Room& room : rooms) {
        // Whatever is no filler's chunk is plain, and so are the unused places of `contents`.
        int others = 0;
        for (const Content content : room.contents)
            others += isUnlikePlain[static_cast<std::size_t>(content)];
        count += countsPlain ? room.box.width * room.box.height - others : others;
    }
    return count;
}

void Layout::move(Point by) {
    for (Room& room : rooms)
        room.box = room.box.moved(by);
    for (Door& door : doors)
        door.cell = door.cell + by;
    for (Door& door : looseDoors)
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

int startRoomOf(const Layout& layout) {
    return layout.essentials ? std::max(0, layout.essentials->player) : 0;
}

EssentialRooms essentialsOf(const Recipe& recipe, const Layout& layout) {
    if (layout.essentials)
        return *layout.essentials;
    EssentialRooms usual{.player = layout.roomOfSpec(0), .exit = layout.roomOfSpec(recipe.exitSpec())};
    for (int room = 0; room < std::ssize(layout.rooms); ++room)
        usual.keys.push_back(keysIn(recipe, layout, room));
    return usual;
}

Names keysIn(const Recipe& recipe, const Layout& layout, int room) {
    if (layout.essentials)
        return layout.essentials->keys[room];
    return layout.rooms[room].spec == none ? Names()
                                           : keysOf(recipe, layout.variant, layout.rooms[room].spec);
}

const Gate& gateOf(const Recipe& recipe, const Layout& layout, const Door& door) {
    static const Gate plain;
    return door.ownGate != none ? layout.ownGates[door.ownGate]
           : door.isGate        ? recipe.links[door.link].gate
                                : plain;
}

bool hasTag(const Recipe& recipe, const Room& room, const Names& tags) {
    Names own = room.isPrefab() ? recipe[room.prefab].tags
                                : Names{room.isFiller ? patternOf(recipe, room) : templateOf(recipe, room)};
    if (room.spec != none)
        own.insert(own.end(), recipe.rooms[room.spec].tags.begin(), recipe.rooms[room.spec].tags.end());
    return std::any_of(tags.begin(), tags.end(),
                       [&own](const std::string& tag) { return findName(own, tag) != none; });
}

} // namespace mortar

#include "libcore/model/layout.h"

#include "libcore/model/room_maker.h"

#include <bit>

namespace mortar {
namespace {

const std::string noName;

} // namespace

Rect Layout::bounds() const {
    Rect all;
    for (const Room& room : rooms)
        all = all.united(boxOnFloor(room));
    return all;
}

int Layout::roomOver(const Rect& box) const {
    auto id = sizeOf(rooms) - 1;
    while (id != none && !rooms[id].box.overlaps(box))
        --id;
    return id;
}

int Layout::countChunks(EnumSet<Content> contents) const {
    const bool countsPlain = contents.contains(Content::Plain);
    // A survey calls this for each finished layout, so a room's four chunks are tested at once, a byte each.
    static_assert(Keywords<Content>::all.size() == 4);
    constexpr std::uint32_t ones = 0x01010101;
    const auto differing = [&](Content content) {
        return contents.contains(content) == countsPlain ? 0 : ones;
    };
    const std::uint32_t bricks = differing(Content::Bricks);
    const std::uint32_t water = differing(Content::Water);
    const std::uint32_t coins = differing(Content::Coins);
    int others = 0;
    for (const Room& room : rooms) {
        // Whatever is no filler's chunk is plain, and so are the unused places of `contents`.
        const auto low = std::bit_cast<std::uint32_t>(room.contents);
        const std::uint32_t high = low >> 1U;
        // Bricks set the low bit, water the high one, and coins both. For coins, the last term cancels the
        // other two and leaves `coins`.
        const std::uint32_t matches =
            (low & bricks) ^ (high & water) ^ (low & high & (bricks ^ water ^ coins));
        others += static_cast<int>(matches * ones >> 24U);
    }
    if (!countsPlain)
        return others;
    int chunks = 0;
    for (const Room& room : rooms)
        chunks += room.box.width * room.box.height;
    return chunks - others;
}

void Layout::move(Point by) {
    for (Room& room : rooms)
        room.box = room.box.moved(by);
    for (Door& door : doors)
        door.cell = door.cell + by;
    for (Door& door : looseDoors)
        door.cell = door.cell + by;
    floors.top += floors.pitch == 0 ? 0 : by.y;
}

FloorBands Layout::bandsFor(const Rect& area) const {
    // Marks that are drawn around a room must stay in its band.
    constexpr int marginInTiles = 4;
    const int margin = (marginInTiles + cell().height - 1) / cell().height;
    return floors.areSeveral()
               ? FloorBands{floors.lowest, floors.highest, area.y - margin, area.height + 2 * margin}
               : FloorBands();
}

void Layout::setBands(const FloorBands& bands) {
    for (Room& room : rooms)
        room.box = boxOnFloor(room).moved(bands.offsetOf(room.floor));
    for (std::vector<Door>* list : {&doors, &looseDoors})
        for (Door& door : *list)
            door.cell = door.cell - offsetOfDoor(floors, door, rooms) + offsetOfDoor(bands, door, rooms);
    floors = bands;
}

bool Layout::operator==(const Layout& other) const {
    const auto partsOf = [](const Layout& layout) {
        return std::tie(layout.rooms, layout.doors, layout.variant, layout.floors, layout.ownGates,
                        layout.essentials, layout.looseDoors, layout.objectEdits);
    };
    return partsOf(*this) == partsOf(other);
}

Rect Layout::tilesOf(const Door& door) const {
    const Rect tiles = doorTiles(door, cell());
    return door.isStairs() ? tiles.moved(tileBands().offsetOf(rooms[door.from].floor)) : tiles;
}

Rect Layout::nearTilesOf(const Door& door) const {
    return door.isStairs() ? tilesOf(door) : nearTiles(door, cell());
}

Point Layout::stepThrough(const Door& door) const {
    return door.isStairs() ? Point{0, -door.rise * tileBands().pitch} : stepTowards(door.side);
}

Size Layout::cell() const {
    return maker->cell;
}

std::vector<Door> Layout::allDoors() const {
    std::vector<Door> all = doors;
    all.insert(all.end(), looseDoors.begin(), looseDoors.end());
    return all;
}

FloorBands floorRangeOf(std::span<const Room> rooms) {
    FloorBands range;
    for (const Room& room : rooms)
        range = {std::min(range.lowest, room.floor), std::max(range.highest, room.floor)};
    return range;
}

const std::string& nameOf(const Layout& layout, const Room& room) {
    return room.spec == none ? noName : layout.graph->rooms[room.spec].name;
}

const std::string& drawingOf(const Layout& layout, const Room& room) {
    return layout.maker->drawingOf(*layout.graph, room);
}

const std::string& drawingOf(const Layout& layout, const Room& room, DrawingKind kind) {
    return room.drawingKind() == kind ? drawingOf(layout, room) : noName;
}

int startRoomOf(const Layout& layout) {
    return layout.essentials ? std::max(0, layout.essentials->player) : 0;
}

EssentialRooms essentialsOf(const Layout& layout) {
    if (layout.essentials)
        return *layout.essentials;
    EssentialRooms usual{.player = layout.roomOfSpec(0), .exit = layout.roomOfSpec(layout.graph->exitSpec())};
    for (int room = 0; room < std::ssize(layout.rooms); ++room)
        usual.keys.push_back(keysIn(layout, room));
    return usual;
}

Names keysIn(const Layout& layout, int room) {
    if (layout.essentials)
        return layout.essentials->keys[room];
    return layout.rooms[room].spec == none ? Names()
                                           : keysOf(*layout.graph, layout.variant, layout.rooms[room].spec);
}

const Gate& gateOf(const Layout& layout, const Door& door) {
    static const Gate plain;
    return door.ownGate != none ? layout.ownGates[door.ownGate]
           : door.isGate        ? layout.graph->links[door.link].gate
                                : plain;
}

bool hasTag(const Layout& layout, const Room& room, const Names& tags) {
    const Names ofDrawing = layout.maker->tagsOf(*layout.graph, room);
    return std::ranges::any_of(tags, [&](const std::string& tag) {
        return findName(ofDrawing, tag) != none ||
               (room.spec != none && findName(layout.graph->rooms[room.spec].tags, tag) != none);
    });
}

Names instancesOf(const Layout& layout, int room, const std::string& id) {
    Names ids = editOf(layout, room, id).isRemoved ? Names() : Names{id};
    if (const auto edits = layout.objectEdits.find(room); edits != layout.objectEdits.end() && !id.empty())
        for (const auto& [other, edit] : edits->second)
            if (edit.copyOf == id && !edit.isRemoved)
                ids.push_back(other);
    return ids;
}

std::string addCopy(ObjectEdits& edits, const std::string& id, Point by) {
    ObjectEdit copy = edits.contains(id) ? edits.at(id) : ObjectEdit();
    copy.by = copy.by + by;
    copy.isRemoved = false;
    copy.copyOf = copy.copyOf.empty() ? id : copy.copyOf;
    for (int number = 1;; ++number)
        if (const auto added = edits.try_emplace(copy.copyOf + " copy " + std::to_string(number), copy);
            added.second)
            return added.first->first;
}

ObjectEdit editOf(const Layout& layout, int room, const std::string& id) {
    const auto edits = layout.objectEdits.find(room);
    return edits == layout.objectEdits.end() || !edits->second.contains(id) ? ObjectEdit()
                                                                            : edits->second.at(id);
}

} // namespace mortar

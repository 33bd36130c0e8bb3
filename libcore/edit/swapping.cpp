#include "libcore/edit/swapping.h"

#include "libcore/edit/door_places.h"
#include "libcore/edit/moving.h"
#include "libcore/edit/refurnishing.h"
#include "libcore/rooms/chunks/dealing.h"
#include "libcore/model/room_index.h"
#include "libcore/recipe/built_in_recipes.h"

#include <algorithm>

namespace mortar {
namespace {

/// Each runs out of the room. Its caps' do not count.
std::vector<Door> doorsOutOf(const Layout& layout, int room) {
    std::vector<Door> doors;
    for (Door door : layout.doors) {
        if (door.to == room)
            door.reverse();
        if (door.from == room && !layout.rooms[door.to].isCap)
            doors.push_back(door);
    }
    return doors;
}

std::vector<Alternative> patternsFor(const Recipe& recipe, Room room) {
    const Names& bag = room.isSmall() ? recipe.smallPatterns : recipe.largePatterns;
    std::vector<Alternative> all;
    for (room.pattern = 0; room.pattern < std::ssize(bag); ++room.pattern)
        if (std::find(bag.begin(), bag.end(), bag[room.pattern]) - bag.begin() == room.pattern)
            all.push_back({bag[room.pattern], room});
    return all;
}

std::vector<Alternative> templatesFor(const Recipe& recipe, const Room& present,
                                      const std::vector<Door>& doors) {
    const RoomSpec& spec = recipe.rooms[present.spec];
    std::vector<Alternative> all;
    for (const auto& entry : libraryOf(recipe).templates) {
        const auto allows = [&](const Door& door) {
            const Point cell = door.cell - present.box.origin();
            return allowsDoor(entry.second, present.box.size(),
                              {door.side, isHorizontal(door.side) ? cell.x : cell.y});
        };
        const auto inPool = std::find(spec.pool.begin(), spec.pool.end(), entry.first);
        Alternative other{entry.first, present,
                          inPool != spec.pool.end() || entry.first == spec.templateName};
        other.room.pattern = inPool == spec.pool.end() ? none : static_cast<int>(inPool - spec.pool.begin());
        if ((other.isUsual || entry.second.chunks == present.box.size()) &&
            std::all_of(doors.begin(), doors.end(), allows))
            all.push_back(std::move(other));
    }
    return all;
}

class PrefabFitter {
public:
    PrefabFitter(const Draft& draft, int id)
        : recipe_(draft.recipe), layout_(draft.layout), present_(layout_.rooms[id]),
          doors_(doorsOutOf(layout_, id)),
          others_(recipe_, layout_, present_.isCap ? RoomSet{id} : withCaps(layout_, {id})) {}

    std::vector<Alternative> list() const {
        const Pool pool(present_.isCap          ? recipe_.capPool
                        : present_.spec == none ? recipe_.fillerPool
                                                : recipe_.rooms[present_.spec].pool);
        const bool isStrict = recipe_.unusedSockets == UnusedSockets::Forbid || present_.isCap;
        std::vector<Alternative> all;
        for (const PrefabId id : recipe_.prefabs()) {
            const Prefab& prefab = recipe_[id];
            if (!prefab.fault.empty() || !pool.holds(prefab) ||
                (isStrict && prefab.sockets.size() != doors_.size()))
                continue;
            for (const Orientation orientation : recipe_.sources[id.source].orientations())
                if (const std::optional<Room> room = place(id, orientation))
                    all.push_back({prefab.name, *room, isUsual(*room)});
        }
        return all;
    }

private:
    std::optional<Room> place(PrefabId id, Orientation orientation) const {
        Room room = present_;
        room.prefab = id;
        room.orientation = orientation;
        room.box = Rect::at(present_.box.origin(), orientation.of(recipe_[id].size()));
        if (fits(room))
            return room;
        if (doors_.empty())
            return std::nullopt;
        for (const PrefabSocket& other : socketsOf(recipe_, layout_.rooms[doors_[0].to])) {
            for (const PrefabSocket& own : socketsOf(recipe_, room)) {
                Room moved = room;
                moved.box = room.box.moved(offsetToMate(own, other).value_or(Point()));
                if (moved.box != room.box && fits(moved))
                    return moved;
            }
        }
        return std::nullopt;
    }

    bool fits(const Room& room) const {
        bool isFree = std::none_of(doors_.begin(), doors_.end(), [&](const Door& door) {
            return fitsOf(recipe_, door, room, layout_.rooms[door.to]).empty();
        });
        forEachPoint(isFree ? room.box : Rect(), [&](Point cell) {
            isFree = isFree && (others_.atCell(cell) == none || !takesCell(recipe_, room, cell));
        });
        return isFree;
    }

    /// It changes neither the layout nor a quota.
    bool isUsual(const Room& room) const {
        return room.box == present_.box && recipe_[room.prefab].weight > 0 &&
               (recipe_.unusedSockets != UnusedSockets::Cap || hasSameSockets(room)) &&
               std::all_of(recipe_.quotas.begin(), recipe_.quotas.end(), [&](const Quota& quota) {
                   return Pool(quota.pool).holds(recipe_[room.prefab]) ==
                          Pool(quota.pool).holds(recipe_[present_.prefab]);
               });
    }

    bool hasSameSockets(const Room& room) const {
        const std::vector<PrefabSocket> own = socketsOf(recipe_, room);
        const std::vector<PrefabSocket> wanted = socketsOf(recipe_, present_);
        return std::is_permutation(own.begin(), own.end(), wanted.begin(), wanted.end(),
                                   [](const PrefabSocket& one, const PrefabSocket& other) {
                                       return one.liesAt(other) && one.width == other.width;
                                   });
    }

    const Recipe& recipe_;
    const Layout& layout_;
    const Room& present_;
    std::vector<Door> doors_;
    RoomIndex others_;
};

/// Leaves it without contents.
void takeAlternative(Draft& draft, int id, const Alternative& alternative) {
    const Room& room = draft.layout.rooms[id] = alternative.room;
    draft.rooms[id].contents = {};
    if (room.isPrefab()) {
        refitDoors(draft.recipe, draft.layout, {id});
    } else if (!room.isFiller && room.pattern == none) {
        draft.recipe.rooms[room.spec].templateName = alternative.name;
        draft.recipe.rooms[room.spec].pool.clear();
    }
}

/// Those that have come loose from the room, or that it covers.
RoomSet idleCapsOf(const Draft& draft, int room) {
    RoomSet caps;
    for (const Door& door : draft.layout.looseDoors)
        if (door.from == room && draft.layout.rooms[door.to].isCap)
            caps.insert(door.to);
    for (const Door& door : draft.layout.doors)
        if (door.from == room && draft.layout.rooms[door.to].isCap)
            forEachCellOf(draft.recipe, draft.layout.rooms[door.to], [&](Point cell) {
                if (takesCell(draft.recipe, draft.layout.rooms[room], cell))
                    caps.insert(door.to);
            });
    return caps;
}

} // namespace

std::vector<Alternative> alternativesFor(const Draft& draft, int room) {
    const Room& present = draft.layout.rooms[room];
    if (present.isPrefab())
        return PrefabFitter(draft, room).list();
    return present.isFiller ? patternsFor(draft.recipe, present)
                            : templatesFor(draft.recipe, present, doorsOutOf(draft.layout, room));
}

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
        std::vector<Alternative> usual = alternativesFor(draft, id);
        std::erase_if(usual, [](const Alternative& other) { return !other.isUsual; });
        if (!usual.empty())
            takeAlternative(draft, id, random.pick(usual));
        draft.rooms[id].contents = {};
        if (draft.recipe.usesPrefabs())
            continue;
        Layout alone{{draft.layout.rooms[id]}};
        for (Content& content : alone.rooms[0].contents)
            content = content == Content::Bricks ? content : Content::Plain;
        dealFeatures(alone, draft.recipe.featureChance, random.fork(id));
        draft.layout.rooms[id] = alone.rooms[0];
    }
    refurnish(draft, before, random);
}

} // namespace mortar

#include "libcore/model/room_index.h"
#include "libcore/rooms/prefabs/prefab_maker.h"

#include <algorithm>

namespace mortar {

namespace {

class PrefabFitter {
public:
    PrefabFitter(const LayoutProblem& problem, const RoomSettings& settings, const Layout& layout, int id)
        : problem_(problem), settings_(settings), layout_(layout), present_(layout_.rooms[id]),
          doors_(doorsOutOf(layout_, id)),
          others_(layout_, present_.isCap ? RoomSet{id} : withCaps(layout_, {id})) {}

    std::vector<Alternative> list() const {
        const Pool pool(present_.isCap          ? settings_.capPool
                        : present_.spec == none ? fillerPoolOn(problem_, settings_, present_.floor)
                                                : problem_.rooms[present_.spec].pool);
        const bool isStrict = settings_.unusedSockets == UnusedSockets::Forbid || present_.isCap;
        std::vector<Alternative> all;
        for (const PrefabId id : settings_.prefabs()) {
            const Prefab& prefab = settings_[id];
            if (!prefab.fault.empty() || !pool.holds(prefab) ||
                (isStrict && std::ssize(prefab.sockets) != std::ranges::count(doors_, 0, &Door::rise)))
                continue;
            for (const Orientation orientation : settings_.sources[id.source].orientations())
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
        room.box = Rect::at(present_.box.origin(), orientation.of(settings_[id].size()));
        if (fits(room))
            return room;
        const auto door = std::ranges::find(doors_, 0, &Door::rise);
        if (door == doors_.end())
            return std::nullopt;
        for (const Socket& other : socketsOf(layout_, layout_.rooms[door->to])) {
            for (const Socket& own : socketsOf(layout_, room)) {
                Room moved = room;
                moved.box = room.box.moved(offsetToMate(own, other).value_or(Point()));
                if (moved.box != room.box && fits(moved))
                    return moved;
            }
        }
        return std::nullopt;
    }

    bool fits(const Room& room) const {
        bool isFree = std::ranges::none_of(doors_, [&](const Door& door) {
            return fitsOf(layout_, door, room, layout_.rooms[door.to]).empty();
        });
        forEachPoint(isFree ? room.box : Rect(), [&](Point cell) {
            isFree = isFree && (others_.atCell(cell, room.floor) == none || !takesCell(layout_, room, cell));
        });
        return isFree;
    }

    /// It changes neither the layout nor a quota.
    bool isUsual(const Room& room) const {
        return room.box == present_.box && settings_[room.prefab].weight > 0 &&
               (settings_.unusedSockets != UnusedSockets::Cap || hasSameSockets(room)) &&
               std::ranges::all_of(problem_.quotas, [&](const Quota& quota) {
                   return Pool(quota.pool).holds(settings_[room.prefab]) ==
                          Pool(quota.pool).holds(settings_[present_.prefab]);
               });
    }

    bool hasSameSockets(const Room& room) const {
        const std::vector<Socket> own = socketsOf(layout_, room);
        const std::vector<Socket> wanted = socketsOf(layout_, present_);
        return std::is_permutation(own.begin(), own.end(), wanted.begin(), wanted.end(),
                                   [](const Socket& one, const Socket& other) {
                                       return one.liesAt(other) && one.width == other.width;
                                   });
    }

    const LayoutProblem& problem_;
    const RoomSettings& settings_;
    const Layout& layout_;
    const Room& present_;
    std::vector<Door> doors_;
    RoomIndex others_;
};

} // namespace

std::vector<Alternative> PrefabMaker::alternativesFor(const LayoutProblem& problem, const Layout& layout,
                                                      int room) const {
    return layout.rooms[room].corridor ? std::vector<Alternative>()
                                       : PrefabFitter(problem, settings, layout, room).list();
}

} // namespace mortar

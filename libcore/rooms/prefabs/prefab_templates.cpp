
#include "libcore/rooms/prefabs/ground.h"
#include "libcore/rooms/prefabs/prefab_maker.h"

#include <climits>
#include <numeric>

namespace mortar {

namespace {

/// The prefab as one part, whatever its walls.
PrefabPart wholeOf(const Prefab& prefab) {
    PrefabPart whole{std::vector<int>(prefab.sockets.size()), INT_MAX};
    std::iota(whole.sockets.begin(), whole.sockets.end(), 0);
    return whole;
}

/// The part of a kept room that its doors lead into.
PrefabPart partInUse(const RoomSettings& settings, const Layout& layout, int id) {
    const Room& room = layout.rooms[id];
    const Prefab& prefab = settings[room.prefab];
    if (!settings.isWalkable || prefab.parts.size() == 1)
        return wholeOf(prefab);
    for (const Door& door : doorsOf(layout.allDoors(), id)) {
        const auto isAtDoor = [&](int socket) {
            return prefab.sockets[socket]
                .oriented(room.orientation, prefab.size())
                .liesAt({door.side, door.cell - room.box.origin()});
        };
        for (const PrefabPart& part : prefab.parts)
            if (std::ranges::any_of(part.sockets, isAtDoor))
                return part;
    }
    return wholeOf(prefab);
}

class PrefabTemplateBuilder {
public:
    PrefabTemplateBuilder(const LayoutProblem& problem, const RoomSettings& settings)
        : problem_(problem), settings_(settings), set_(problem) {
        for (const Quota& quota : problem.quotas)
            quotas_.emplace_back(quota.pool);
    }

    TemplateSet build(std::span<const PrefabId> prefabs, const Layout& kept) && {
        for (const PrefabId id : prefabs)
            addTemplatesOf(id);
        for (int id = 0; id < std::ssize(kept.rooms); ++id)
            set_.kept.members.emplace_back(add(kept.rooms[id], partInUse(settings_, kept, id),
                                               footprintOf(settings_[kept.rooms[id].prefab].ground)));

        const UnusedSockets unused = settings_.unusedSockets;
        set_.mayStayUnused.assign(set_.ports(),
                                  unused == UnusedSockets::Seal || unused == UnusedSockets::Keep);
        if (unused == UnusedSockets::Cap)
            addCaps();
        set_.setFillerPool(poolFor(settings_.fillerPool, 2, 0));
        for (int spec = 0; spec < std::ssize(problem_.rooms); ++spec) {
            const int doors = set_.doorsOfSpec[spec];
            set_.poolOfSpec.push_back(
                poolFor(problem_.rooms[spec].pool, doors, floorNeededBy(problem_, spec, doors)));
        }
        return std::move(set_);
    }

private:
    void addTemplatesOf(PrefabId id) {
        const Prefab& prefab = settings_[id];
        if (!prefab.isUsable() || (settings_.isWalkable && prefab.walls == Walls::Missing))
            return;
        for (std::size_t quota = 0; quota < quotas_.size(); ++quota)
            if (problem_.quotas[quota].limits.isTooHigh(1) && quotas_[quota].holds(prefab))
                return;
        const std::vector<Rect> upright = footprintOf(prefab.ground);
        for (const Orientation orientation : settings_.sources[id.source].orientations()) {
            for (const PrefabPart& part :
                 settings_.isWalkable ? prefab.parts : std::vector{wholeOf(prefab)}) {
                offered_.members.emplace_back(add({.orientation = orientation, .prefab = id}, part, upright));
                leastFloor_ = std::min(leastFloor_, part.floor);
            }
        }
    }

    const RoomTemplate& add(const Room& room, const PrefabPart& part, std::vector<Rect> footprint) {
        const Prefab& prefab = settings_[room.prefab];
        for (Rect& box : footprint)
            box = room.orientation.of(box, prefab.size());
        std::vector<Socket> sockets;
        for (const int index : part.sockets)
            sockets.push_back(prefab.sockets[index].oriented(room.orientation, prefab.size()));
        RoomTemplate made({.box = Rect::of(room.orientation.of(prefab.size())),
                           .orientation = room.orientation,
                           .prefab = room.prefab},
                          std::move(footprint), std::move(sockets));
        made.weight = static_cast<float>(prefab.weight);
        made.floor = part.floor;
        made.isWhole = part.sockets.size() == prefab.sockets.size();
        for (int quota = 0; quota < std::ssize(quotas_); ++quota)
            if (quotas_[quota].holds(prefab))
                made.quotas.push_back(quota);
        return set_.add(std::move(made));
    }

    void addCaps() {
        set_.capsUnusedSockets = true;
        set_.capPool = poolFor(settings_.capPool, 1, 0);
        TemplatePool& caps = set_.pools[set_.capPool];
        std::erase_if(caps.members, [](const RoomTemplate& cap) { return !cap.isWhole; });
        for (const RoomTemplate& cap : caps)
            set_.mayStayUnused[mateOf(cap.ports[0])] = true;
        // A dead end of the graph may have more sockets than a cap, now that those can be capped.
        knownPools_.clear();
    }

    int poolFor(const Names& tags, int doors, int floor) {
        const auto known =
            knownPools_.try_emplace({tags, doors, std::max(floor, leastFloor_)}, set_.pools.size());
        if (!known.second)
            return known.first->second;
        const Pool tagged(tags);
        const auto needsDoor = [this](Port port) { return !set_.mayStayUnused[port]; };
        TemplatePool& pool = set_.pools.emplace_back();
        for (const RoomTemplate& shape : offered_)
            if (shape.socketCount() >= doors && shape.floor >= floor &&
                (shape.isWhole || settings_.unusedSockets != UnusedSockets::Forbid) &&
                std::ranges::count_if(shape.ports, needsDoor) <= doors &&
                tagged.holds(settings_[shape.room.prefab]))
                pool.members.emplace_back(shape);
        return known.first->second;
    }

    const LayoutProblem& problem_;
    const RoomSettings& settings_;
    TemplateSet set_;
    std::vector<Pool> quotas_;
    /// All templates but those of kept rooms, and the least floor of any. Rooms that ask for no more share
    /// their pools.
    TemplatePool offered_;
    int leastFloor_ = INT_MAX;
    std::map<std::tuple<Names, int, int>, int> knownPools_;
};

} // namespace

TemplateSet allPrefabTemplates(const LayoutProblem& problem, const RoomSettings& settings) {
    return PrefabTemplateBuilder(problem, settings).build(settings.prefabs(), {});
}

TemplateSet PrefabMaker::templatesFor(const LayoutProblem& problem, const Layout& kept) const {
    return PrefabTemplateBuilder(problem, settings).build(usablePrefabs(problem, settings), kept);
}

int floorNeededBy(const LevelGraph& graph, int spec, int doors) {
    const int objects =
        sizeOf(graph.rooms[spec].gives) + (spec == 0 ? 1 : 0) + (spec == graph.exitSpec() ? 1 : 0);
    return std::max(objects, doors < 2 ? 1 : 0);
}

std::vector<PrefabId> usablePrefabs(const LayoutProblem& problem, const RoomSettings& settings) {
    const TemplateSet set = allPrefabTemplates(problem, settings);
    std::set<int> pools(set.poolOfSpec.begin(), set.poolOfSpec.end());
    pools.insert(set.capPool);
    if (problem.allowsFillers())
        pools.insert(set.fillerPool);
    std::set<PrefabId> found;
    for (const int pool : pools)
        for (const RoomTemplate& shape : set.pools[pool])
            found.insert(shape.room.prefab);
    return {found.begin(), found.end()};
}

} // namespace mortar

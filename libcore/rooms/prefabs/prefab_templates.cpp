
#include "libcore/rooms/prefabs/door_choices.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/prefabs/prefab_stairs.h"
#include "libcore/rooms/sources/ground.h"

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
    if (!settings.isWalkable || settings.searchesMoves() || prefab.parts.size() == 1)
        return wholeOf(prefab);
    for (const Door& door : doorsOf(layout.allDoors(), id)) {
        const auto isAtDoor = [&](int socket) {
            return !door.isStairs() && prefab.sockets[socket]
                                           .oriented(room.orientation, prefab.size())
                                           .liesAt({door.side, door.cell - room.box.origin()});
        };
        for (const PrefabPart& part : prefab.parts)
            if (std::ranges::any_of(part.sockets, isAtDoor))
                return part;
    }
    return wholeOf(prefab);
}

/// The same choice, once only the `kept` sockets are left in a template.
DoorRoles renumbered(const DoorRoles& roles, std::uint32_t kept) {
    const auto packed = [kept](std::uint32_t sockets) {
        std::uint32_t result = 0;
        for (int socket = limits::prefabSockets - 1; socket >= 0; --socket)
            if (hasBit(kept, socket))
                result = 2 * result + (hasBit(sockets, socket) ? 1 : 0);
        return result;
    };
    return {packed(roles.enters), packed(roles.leaves), packed(roles.fronts)};
}

class PrefabTemplateBuilder {
public:
    PrefabTemplateBuilder(const LayoutProblem& problem, const RoomSettings& settings, const Layout& kept)
        : problem_(problem), settings_(settings), kept_(kept), searchesMoves_(settings.searchesMoves()),
          set_(problem, kept.rooms) {
        for (const Quota& quota : problem.quotas)
            quotas_.emplace_back(quota.pool);
    }

    TemplateSet build(std::span<const PrefabId> prefabs) && {
        for (const PrefabId id : prefabs)
            addTemplatesOf(id);
        for (int id = 0; id < std::ssize(kept_.rooms); ++id)
            addKept(id);

        const UnusedSockets unused = settings_.unusedSockets;
        set_.mayStayUnused.assign(set_.ports(),
                                  unused == UnusedSockets::Seal || unused == UnusedSockets::Keep);
        if (unused == UnusedSockets::Cap)
            addCaps();
        set_.fillerPool = poolFor(settings_.fillerPool, {.doors = 2});
        std::vector<RoomNeeds> needs = needsOfRooms();
        for (int link = 0; link < std::ssize(problem_.links); ++link)
            if (!set_.fillersOfLink[link].corridor &&
                (searchesMoves_ || problem_.links[link].rise != 0 || !problem_.floors.empty()))
                addFillerPools(link, needs);
        for (int spec = 0; spec < std::ssize(problem_.rooms); ++spec) {
            set_.poolOfSpec.push_back(poolFor(problem_.rooms[spec].pool, needs[spec]));
            std::tie(set_.doorsOfSpec[spec], set_.stairsOfSpec[spec]) =
                std::tie(needs[spec].doors, needs[spec].stairs);
        }
        if (problem_.hasCorridors())
            chooseCorridorStyle(set_, settings_, prefabs);
        set_.findPassages();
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
                 settings_.isWalkable && !searchesMoves_ ? prefab.parts : std::vector{wholeOf(prefab)}) {
                offered_.members.emplace_back(
                    set_.add(templateOf({.orientation = orientation, .prefab = id}, part, upright)));
                leastFloor_ = std::min(leastFloor_, part.floor);
            }
        }
    }

    void addKept(int id) {
        const Room& room = kept_.rooms[id];
        if (room.corridor) {
            set_.kept.members.emplace_back(set_.add(
                {{.box = Rect::of(room.box.size()), .prefab = room.prefab, .corridor = room.corridor},
                 footprintOf(room.corridor->ground),
                 room.corridor->sockets}));
            return;
        }
        RoomTemplate made =
            templateOf(room, partInUse(settings_, kept_, id), footprintOf(settings_[room.prefab].ground));
        if (problem_.hasStairs())
            made.stairs = pickStairs(settings_, made, {}, limits::prefabStairs);
        if (problem_.hasStairs() && made.stairs.empty() && room.isFiller &&
            settings_.unusedSockets == UnusedSockets::Seal &&
            std::ranges::count(doorsOf(kept_.doors, id), 0, &Door::rise) < 2)
            made.stairs = pickStairs(settings_, made, {}, limits::prefabStairs, true);
        for (const Door& door : doorsOf(kept_.doors, id))
            std::erase_if(made.stairs, [&](Point tile) {
                return door.isStairs() && kingMovesBetween(tile + room.box.origin(), door.cell) < 2;
            });
        set_.kept.members.emplace_back(set_.add(std::move(made)));
    }

    RoomTemplate templateOf(const Room& room, const PrefabPart& part, std::vector<Rect> footprint) const {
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
        return made;
    }

    void addCaps() {
        set_.capsUnusedSockets = true;
        set_.capPool = poolFor(settings_.capPool, {.doors = 1, .floor = searchesMoves_ ? 1 : 0});
        TemplatePool& caps = set_.pools[set_.capPool];
        std::erase_if(caps.members, [](const RoomTemplate& cap) { return !cap.isWhole; });
        for (const RoomTemplate& cap : caps)
            set_.mayStayUnused[mateOf(cap.ports[0])] = true;
        // A dead end of the graph may have more sockets than a cap, now that those can be capped.
        knownPools_.clear();
    }

    /// Without the first door of each link that has stairs and may or may not have fillers.
    std::vector<RoomNeeds> needsOfRooms() const {
        std::vector<RoomNeeds> needs;
        for (const GaitSet gaits : gaitsSurelyHeld(problem_, settings_.movement)) {
            const auto spec = sizeOf(needs);
            const int doors = set_.doorsOfSpec[spec];
            needs.push_back({.doors = doors,
                             .floor = floorNeededBy(problem_, spec, doors),
                             .gaits = searchesMoves_ ? gaits : plainGait,
                             .stairs = set_.stairsOfSpec[spec]});
        }
        for (const Link& link : problem_.links) {
            if (!searchesMoves_ || !link.gate.isDrop())
                continue;
            needs[link.from].exitsOnly +=
                link.rise == 0 || problem_.fillersOf(link).least > 0 || link.fewestFillers() > 0 ? 1 : 0;
            needs[link.to].entrancesOnly += link.rise == 0 ? 1 : 0;
        }
        return needs;
    }

    /// The pool of the filler that takes a link's ability to cross. The gaits are those that a player is sure
    /// to have at the link's end.
    int barrierPoolOf(const Link& link, const Names& tags, RoomNeeds needs, GaitSet atTo) {
        const GaitSet ability = settings_.movement.gaitsOf({link.gate.ability});
        needs.barrier = {needs.gaits, gaitsWithout(problem_, settings_.movement, link.gate.ability),
                         (atTo & ability) != ability};
        needs.gaits |= ability;
        return poolFor(tags, needs);
    }

    void addFillerPools(int index, std::vector<RoomNeeds>& rooms) {
        const Link& link = problem_.links[index];
        const Names tags = fillerPoolOn(problem_, settings_, set_.floorOfSpec[link.from]);
        const int drops = searchesMoves_ && link.gate.isDrop() ? 1 : 0;
        const RoomNeeds needs{2, 0, rooms[link.from].gaits & rooms[link.to].gaits, drops, drops};
        TemplateSet::LinkFillers& fillers = set_.fillersOfLink[index];
        const bool hasBarrier = searchesMoves_ && !link.gate.ability.empty();
        if (hasBarrier)
            fillers.forward = {barrierPoolOf(link, tags, needs, rooms[link.to].gaits)};
        fillers.forward.push_back(poolFor(tags, needs));
        fillers.backward = fillers.forward;
        if (link.rise == 0 || link.mostFillers == 0)
            return;
        const auto landings = [&](RoomTemplate::Landing landing) {
            RoomNeeds wanted{.doors = 1, .gaits = needs.gaits, .stairs = 1, .landing = landing};
            const int roomy = poolFor(tags, wanted);
            wanted.isDeadEnd = set_.pools[roomy].empty() && settings_.unusedSockets == UnusedSockets::Seal;
            return poolFor(tags, wanted);
        };
        fillers.forward.back() = unionOf(fillers.forward.back(), landings(RoomTemplate::Landing::ToStairs));
        fillers.backward.insert(fillers.backward.begin(), landings(RoomTemplate::Landing::FromStairs));
        fillers.count.least = std::max(fillers.count.least, hasBarrier ? 2 : 0);
        if (fillers.count.least > 0)
            return;
        // A room's doors must be known before it is placed. So the link gets a filler if it can, and else
        // none.
        RoomNeeds& from = rooms[link.from];
        const bool getsFiller = !set_.pools[fillers.backward[0]].empty() && hasSpareSocket(link.from, from);
        fillers.count = getsFiller ? Range{1, link.mostFillers} : Range();
        ++(getsFiller ? from.doors : from.stairs);
    }

    bool hasSpareSocket(int spec, RoomNeeds needs) {
        ++needs.doors;
        if (spec < set_.kept.size())
            return set_.kept[spec].socketCount() >=
                   needs.doors + std::ranges::count(doorsOf(kept_.doors, spec), 0, &Door::rise);
        const int pool = poolFor(problem_.rooms[spec].pool, needs);
        return !set_.pools[pool].empty();
    }

    int unionOf(int one, int other) {
        const auto known = unions_.try_emplace({one, other}, set_.pools.size());
        if (known.second) {
            TemplatePool both = set_.pools[one];
            both.members.insert(both.members.end(), set_.pools[other].begin(), set_.pools[other].end());
            set_.pools.push_back(std::move(both));
        }
        return known.first->second;
    }

    /// Adds a template to a pool with its choices of doors and its places for stairs, if it has enough of
    /// those. It keeps only the sockets that some choice has, unless the others are to be capped.
    void addFitted(TemplatePool& pool, const RoomTemplate& whole, const RoomNeeds& needs) {
        const std::vector<DoorRoles> choices =
            searchesMoves_ ? doorChoicesOf(*PrefabMoves::of(settings_[whole.room.prefab],
                                                            whole.room.orientation, settings_.movement),
                                           needs, settings_.unusedSockets)
                           : std::vector<DoorRoles>();
        if (searchesMoves_ && choices.empty())
            return;
        std::uint32_t kept =
            settings_.unusedSockets == UnusedSockets::Cap || needs.doors == 0 || !searchesMoves_ ? ~0U : 0;
        for (const DoorRoles& choice : choices)
            kept |= choice.sockets();
        std::vector<Socket> sockets;
        for (int socket = 0; socket < whole.socketCount(); ++socket)
            if (hasBit(kept, socket))
                sockets.push_back(whole.sockets[socket]);
        RoomTemplate made(whole.room, whole.footprint, std::move(sockets));
        std::tie(made.weight, made.floor, made.quotas, made.isWhole) =
            std::tie(whole.weight, whole.floor, whole.quotas, whole.isWhole);
        for (const DoorRoles& choice : choices)
            made.doorChoices.push_back(renumbered(choice, kept));
        made.landing = needs.landing;
        if (needs.stairs > 0)
            made.stairs = pickStairs(settings_, whole, choices, needs.stairs, needs.isDeadEnd);
        if (std::ssize(made.stairs) >= needs.stairs)
            pool.members.emplace_back(set_.add(std::move(made)));
    }

    int poolFor(const Names& tags, RoomNeeds needs) {
        needs.floor += needs.stairs;
        needs.floor = searchesMoves_ ? needs.floor : std::max(needs.floor, leastFloor_);
        const auto known = knownPools_.try_emplace({tags, needs}, set_.pools.size());
        if (!known.second)
            return known.first->second;
        const Pool tagged(tags);
        const auto needsDoor = [this](Port port) { return !set_.mayStayUnused[port]; };
        TemplatePool& pool = set_.pools.emplace_back();
        for (const RoomTemplate& shape : offered_) {
            if (shape.socketCount() < needs.doors || shape.floor < needs.floor ||
                (!shape.isWhole && settings_.unusedSockets == UnusedSockets::Forbid) ||
                std::ranges::count_if(shape.ports, needsDoor) > needs.doors ||
                !tagged.holds(settings_[shape.room.prefab]))
                continue;
            if (searchesMoves_ || needs.stairs > 0)
                addFitted(pool, shape, needs);
            else
                pool.members.emplace_back(shape);
        }
        return known.first->second;
    }

    const LayoutProblem& problem_;
    const RoomSettings& settings_;
    const Layout& kept_;
    bool searchesMoves_;
    TemplateSet set_;
    std::vector<Pool> quotas_;
    /// All templates but those of kept rooms, and the least floor of any. Rooms that ask for no more share
    /// their pools.
    TemplatePool offered_;
    int leastFloor_ = INT_MAX;
    std::map<std::pair<Names, RoomNeeds>, int> knownPools_;
    std::map<std::pair<int, int>, int> unions_;
};

} // namespace

TemplateSet allPrefabTemplates(const LayoutProblem& problem, const RoomSettings& settings) {
    return PrefabTemplateBuilder(problem, settings, {}).build(settings.prefabs());
}

TemplateSet PrefabMaker::templatesFor(const LayoutProblem& problem, const Layout& kept) const {
    return PrefabTemplateBuilder(problem, settings, kept).build(usablePrefabs(problem, settings));
}

int PrefabMaker::mostDoorsOf(const RoomSpec& spec) const {
    const Pool pool(spec.pool);
    const bool hasParts = settings.isWalkable && !settings.searchesMoves();
    int most = 0;
    for (const PrefabId id : settings.prefabs())
        if (const Prefab& prefab = settings[id]; prefab.isUsable() && pool.holds(prefab))
            for (const PrefabPart& part : hasParts ? prefab.parts : std::vector{wholeOf(prefab)})
                most = std::max(most, sizeOf(part.sockets));
    return most;
}

Names fillerPoolOn(const LayoutProblem& problem, const RoomSettings& settings, int floor) {
    const Names own = problem.floorSpec(floor).fillerPool;
    return own.empty() ? settings.fillerPool : own;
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
        pools.merge(set.fillerPools());
    std::set<PrefabId> found;
    for (const int pool : pools)
        for (const RoomTemplate& shape : set.pools[pool])
            found.insert(shape.room.prefab);
    return {found.begin(), found.end()};
}

} // namespace mortar

#include "libcore/base/limits.h"
#include "libcore/base/text/spelling.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/prefabs/prefab_stairs.h"
#include "libcore/verify/recipe/checks.h"

namespace mortar {
namespace {

bool holdsAny(const Ports& ports) {
    return includes(ports, true);
}

/// Whether each of some doors can have a socket of its own.
class SocketMatching {
public:
    SocketMatching(const RoomTemplate& shape, const std::vector<Ports>& doors)
        : shape_(shape), doors_(doors), doorAt_(shape.socketCount(), none) {}

    bool exists() && {
        for (int door = 0; door < std::ssize(doors_); ++door)
            if (tried_ = 0; !seat(door))
                return false;
        return true;
    }

private:
    bool seat(int door) {
        for (int socket = 0; socket < shape_.socketCount(); ++socket) {
            if (!doors_[door][shape_.ports[socket]] || (tried_ >> socket & 1U) != 0)
                continue;
            tried_ |= 1U << socket;
            if (doorAt_[socket] == none || seat(doorAt_[socket])) {
                doorAt_[socket] = door;
                return true;
            }
        }
        return false;
    }

    const RoomTemplate& shape_;
    const std::vector<Ports>& doors_;
    std::vector<int> doorAt_;
    std::uint32_t tried_ = 0;
};

class PrefabCheck {
public:
    PrefabCheck(const Recipe& recipe, Findings& findings)
        : recipe_(recipe), findings_(findings), templates_(allPrefabTemplates(recipe, recipe)),
          doors_(recipe.rooms.size()) {}

    /// After a fault, what follows would only say the same again.
    void run() && {
        const std::size_t before = findings_.size();
        const auto checkEach = [&](const auto& items, void (PrefabCheck::*check)(int)) {
            for (int index = 0, count = findings_.size() == before ? sizeOf(items) : 0; index < count;
                 ++index)
                (this->*check)(index);
        };
        checkEach(recipe_.rooms, &PrefabCheck::checkPool);
        checkEach(recipe_.links, &PrefabCheck::checkLink);
        checkEach(recipe_.rooms, &PrefabCheck::checkSockets);
        checkEach(recipe_.quotas, &PrefabCheck::checkQuota);
    }

private:
    void add(std::vector<int> rooms, int link, Message words) {
        findings_.push_back({std::move(words), std::move(rooms), link});
    }

    const TemplatePool& poolOf(int room) const { return templates_.pools[templates_.poolOfSpec[room]]; }

    Message nameOf(Port port) const {
        return Message::pattern("(%1)").with(socketName(templates_.socketOf(port)));
    }

    Message listOf(const Ports& ports) const {
        Messages names;
        for (Port port = 0; port < templates_.ports(); ++port)
            if (ports[port])
                names.push_back(nameOf(port));
        return listSome(names);
    }

    /// Empty unless the prefabs' tiles are why a pool has nothing for a room with so many doors, and so much
    /// floor.
    Message blameTiles(const Names& tags, int doors, int floor) const {
        const Pool pool(tags);
        Messages unwalled;
        Messages divided;
        Messages cramped;
        Messages unplayable;
        const bool searchesMoves = recipe_.searchesMoves();
        for (const PrefabId id : recipe_.isWalkable ? recipe_.prefabs() : std::vector<PrefabId>()) {
            const Prefab& prefab = recipe_[id];
            if (!prefab.isUsable() || std::ssize(prefab.sockets) < doors || !pool.holds(prefab))
                continue;
            if (searchesMoves && prefab.walls != Walls::Missing) {
                // With unused sockets that are not sealed, the cause may be their number.
                if (recipe_.unusedSockets == UnusedSockets::Seal || std::ssize(prefab.sockets) == doors)
                    unplayable.emplace_back(prefab.name);
                continue;
            }
            int mostFloor = none;
            for (const PrefabPart& part : prefab.parts)
                mostFloor = std::max(mostFloor, std::ssize(part.sockets) >= doors ? part.floor : none);
            if (prefab.walls != Walls::Missing && mostFloor >= floor)
                return {};
            (prefab.walls == Walls::Missing ? unwalled
             : mostFloor == none            ? divided
                                            : cramped)
                .emplace_back(prefab.name);
        }
        if (!unplayable.empty())
            return Message::tr(
                       "with this movement, %1 cannot be played with that many doors: a door or the floor is "
                       "out of reach, or a player would be trapped. The Rooms workspace shows where.")
                .with(listSome(unplayable));
        if (!cramped.empty())
            return Message::tr("the sockets of %1 do not lead to the %n {tile|tiles} of floor that it needs.",
                               nullptr, floor)
                .with(listSome(cramped));
        if (!divided.empty())
            return Message::tr("walls separate the sockets of %1, and no other prefab in its pool (%2) has "
                               "enough sockets.")
                .with(listSome(divided), poolName(tags));
        return unwalled.empty() ? Message()
                                : Message::tr("nothing is solid in %1. A room without walls is not used.")
                                      .with(listSome(unwalled));
    }

    /// Why a pool has nothing for such a room.
    Message whyNothingIn(const Names& tags, int doors, int floor) const {
        if (Message cause = blameTiles(tags, doors, floor); !cause.empty())
            return cause;
        const Pool pool(tags);
        int most = 0;
        Ports uncapped(templates_.ports());
        for (const RoomTemplate& shape : templates_.all) {
            if (!pool.holds(recipe_[shape.room.prefab]))
                continue;
            most = std::max(most, shape.socketCount());
            for (const Port port : shape.ports)
                uncapped[port] = !templates_.mayStayUnused[port];
        }
        if (most == 0)
            return Message::tr("a quota rules out every prefab in its pool (%1).").with(poolName(tags));
        if (most < doors)
            return Message::tr("no prefab in its pool (%1) has more than %n {socket|sockets}.", nullptr, most)
                .with(poolName(tags));
        if (recipe_.unusedSockets == UnusedSockets::Forbid)
            return Message::
                tr("no prefab in its pool (%1) has exactly that many sockets, and unused ones are forbidden.")
                    .with(poolName(tags));
        return Message::tr("every prefab in its pool (%1) would have a socket left that no cap fits: %2.")
            .with(poolName(tags), listOf(uncapped));
    }

    /// Whether any prefab of a pool has places for so many stairs.
    bool takesStairs(const Names& tags, int stairs) const {
        return std::ranges::any_of(templates_.all, [&, pool = Pool(tags)](const RoomTemplate& shape) {
            return pool.holds(recipe_[shape.room.prefab]) &&
                   std::ssize(pickStairs(recipe_, shape, {}, stairs)) >= stairs;
        });
    }

    void checkPool(int room) {
        const RoomSpec& spec = recipe_.rooms[room];
        if (const int stairs = templates_.stairsOfSpec[room];
            poolOf(room).empty() && stairs > 0 && !takesStairs(spec.pool, stairs))
            add({room}, none,
                Message::tr("%1 needs %n {place|places} for stairs, but no prefab in its pool (%2) has that "
                            "many. Stairs need a free floor tile that a player can walk round, with a marker "
                            "on it if the source has \"stairs\".",
                            nullptr, stairs)
                    .with(spec.name, poolName(spec.pool)));
        else if (const int doors = templates_.doorsOfSpec[room]; poolOf(room).empty())
            add({room}, none,
                Message::tr("%1 needs %n {door|doors}, but %2", nullptr, doors)
                    .with(recipe_.rooms[room].name, whyNothingIn(recipe_.rooms[room].pool, doors,
                                                                 floorNeededBy(recipe_, room, doors))));
    }

    /// The sockets at which a link may leave its first room.
    Ports exitsOf(LinkStep step) const {
        const Ports entries = templates_.entriesAlong(step, templates_.portsAtEnd(recipe_, step))[0];
        Ports exits = templates_.portsAtEnd(recipe_, {step.link, !step.backwards});
        for (Port port = 0; port < templates_.ports(); ++port)
            exits[port] = exits[port] && entries[templates_.after(port)];
        return exits;
    }

    void checkLink(int index) {
        const Link& link = recipe_.links[index];
        const TemplateSet::LinkFillers& fillers = templates_.fillersOfLink[index];
        const auto known =
            exits_.try_emplace({templates_.poolOfSpec[link.from], templates_.poolOfSpec[link.to],
                                fillers.forward, fillers.corridor ? none : fillers.count.least,
                                fillers.count.most, link.rise, recipe_.rooms[link.to].entrance});
        if (known.second)
            known.first->second = {exitsOf({index, false}), exitsOf({index, true})};
        if (!templates_.startsWithStairs(recipe_, {index}))
            doors_[link.from].push_back(known.first->second.first);
        if (link.rise == 0)
            doors_[link.to].push_back(known.first->second.second);
        if (const Message fault = fillers.corridor ? faultOfWidth(index) : Message(); !fault.empty())
            add({}, index, fault);
        else if (!holdsAny(known.first->second.second) ||
                 fillers.count.least > std::max(1, fillers.count.most))
            add({link.from, link.to}, index,
                fillers.corridor ? describeMisfitOfCorridor(index)
                : link.rise == 0 ? describeMisfit(index)
                                 : describeMisfitOfStairs(index));
        else if (recipe_.noRepeats && !fillers.corridor && mustRepeat(index))
            add({}, index,
                Message::tr(
                    "the link from %1 would need the same prefab twice in a row, and repeats are forbidden.")
                    .with(linkName(recipe_, index)));
    }

    bool mustRepeat(int index) const {
        const Link& link = recipe_.links[index];
        const auto areOne = [](const TemplatePool& one, const TemplatePool& other) {
            const auto isFirst = [&one](const RoomTemplate& shape) {
                return shape.room.prefab == one[0].room.prefab;
            };
            return !one.empty() && std::ranges::all_of(one, isFirst) && std::ranges::all_of(other, isFirst);
        };
        const TemplatePool& fillers = templates_.pools[templates_.fillerPoolOf({index}, 1)];
        return link.mostFillers == 0 ? areOne(poolOf(link.from), poolOf(link.to))
                                     : link.leastFillers > 1 && areOne(fillers, fillers);
    }

    Names fillerPoolOf(const Link& link) const {
        return fillerPoolOn(recipe_, recipe_, templates_.floorOfSpec[link.from]);
    }

    Message faultOfWidth(int index) const {
        const CorridorSpec& spec = *templates_.fillersOfLink[index].corridor;
        const Size player = recipe_.movement.gait.size;
        if (spec.width > 0 && recipe_.isWalkable && spec.width < std::max(player.width, player.height))
            return Message::
                tr("the corridor from %1 has a width of %2, which is too narrow for a player of %3 tiles.")
                    .with(linkName(recipe_, index), spec.width, player);
        bool fitsSocket = spec.width == 0;
        for (Port port = 0; port < templates_.ports(); ++port)
            fitsSocket = fitsSocket || templates_.socketOf(port).width == spec.width;
        // It changes its width behind a wall at each end.
        const int least = spec.width + 2 - std::abs(recipe_.links[index].rise);
        if (!fitsSocket && spec.length.most < least)
            return Message::tr("the corridor from %1 has a width of %2, which no socket has, and so needs a "
                               "length of at least %3.")
                .with(linkName(recipe_, index), spec.width, least);
        return {};
    }

    Message describeMisfitOfCorridor(int index) const {
        const Link& link = recipe_.links[index];
        if (!templates_.corridorStyle.mayEndAt({Side::Top}))
            return Message::tr("the corridor from %1 needs sockets of one kind at the left or right of its "
                               "rooms, because no prefab has ladders or platforms.")
                .with(linkName(recipe_, index));
        return Message::tr(
                   "the corridor from %1 needs a socket of the same kind at each end. %2 has sockets at "
                   "%3, and %4 may be entered at %5.")
            .with(
                linkName(recipe_, index), recipe_.rooms[link.from].name,
                listOf(templates_.portsOf(templates_.poolOfSpec[link.from])), recipe_.rooms[link.to].name,
                listOf(templates_.portsOf(templates_.poolOfSpec[link.to], recipe_.rooms[link.to].entrance)));
    }

    Message describeMisfitOfStairs(int index) const {
        const Link& link = recipe_.links[index];
        return (!link.gate.ability.empty() && link.mostFillers < 2
                    ? Message::tr(
                          "the link from %1 needs one filler for its gate and one for its stairs. Allow 2.")
                    : Message::tr("the stairs of the link from %1 lie in its last filler, but no row of %2 "
                                  "fillers from the pool (%3) "
                                  "leads to one with a place for stairs. Add such a prefab to the pool, or "
                                  "allow the link to have no filler."))
            .with(linkName(recipe_, index), fillerRange(link), poolName(fillerPoolOf(link)));
    }

    Message describeMisfit(int index) const {
        const Link& link = recipe_.links[index];
        const Message name = linkName(recipe_, index);
        const RoomSpec& to = recipe_.rooms[link.to];
        const bool hasNoFiller = templates_.pools[templates_.fillerPoolOf({index}, 0)].empty();
        if (!link.gate.ability.empty() && hasNoFiller)
            return Message::tr("the link from %1 has the gate \"%2\", but no prefab in the filler pool (%3) "
                               "can be crossed with that and not without it.")
                .with(name, link.gate.ability, poolName(fillerPoolOf(link)));
        if (link.leastFillers > 0 && hasNoFiller)
            return Message::tr("a filler on the link from %1 needs 2 doors, but %2")
                .with(name, whyNothingIn(fillerPoolOf(link), 2, 0));
        const Ports exits = templates_.portsOf(templates_.poolOfSpec[link.from]);
        const Ports entries = templates_.portsOf(templates_.poolOfSpec[link.to], to.entrance);
        if (!holdsAny(entries))
            return Message::tr(
                       "no prefab in the pool of %1 has a socket at the %2, where it must be entered.")
                .with(to.name, listChoices(sideNames(to.entrance)));
        const auto firstOf = [](const Ports& ports) {
            return static_cast<Port>(std::ranges::find(ports, true) - ports.begin());
        };
        return Message::
            tr("the link from %1 cannot be made. %2 has sockets at %3, and %4 at %5, which %6. A corridor "
               "piece with the sockets %7 and %8 would join them, and a routed corridor may too.")
                .with(name, recipe_.rooms[link.from].name, listOf(exits), to.name, listOf(entries),
                      link.mostFillers == 0
                          ? Message::tr("no door can join")
                          : Message::tr("no row of %1 fillers can join").with(fillerRange(link)),
                      nameOf(mateOf(firstOf(exits))), nameOf(mateOf(firstOf(entries))));
    }

    void checkSockets(int room) {
        if (std::ranges::none_of(poolOf(room), [&](const RoomTemplate& shape) {
                return SocketMatching(shape, doors_[room]).exists();
            }))
            add({room}, none,
                Message::tr("%1 needs %n {door|doors}, but no prefab in its pool (%2) has a socket for each "
                            "that a link could use.",
                            nullptr, templates_.doorsOfSpec[room])
                    .with(recipe_.rooms[room].name, poolName(recipe_.rooms[room].pool)));
    }

    void checkQuota(int index) {
        const auto counts = [&](const RoomTemplate& shape) { return includes(shape.quotas, index); };
        int least = 0;
        int most = 0;
        const auto addRooms = [&](const TemplatePool& pool, int sure, int possible) {
            least += std::ranges::all_of(pool, counts) ? sure : 0;
            most += std::ranges::any_of(pool, counts) ? possible : 0;
        };
        for (int room = 0; room < std::ssize(recipe_.rooms); ++room)
            addRooms(poolOf(room), 1, 1);
        int leastFillers = 0;
        int mostFillers = 0;
        for (const Link& link : recipe_.links) {
            leastFillers += recipe_.corridorOf(link) == nullptr ? link.leastFillers : 0;
            mostFillers += recipe_.corridorOf(link) == nullptr ? link.mostFillers : 0;
        }
        TemplatePool fillers;
        for (const int pool : templates_.fillerPools())
            fillers.members.insert(fillers.members.end(), templates_.pools[pool].begin(),
                                   templates_.pools[pool].end());
        addRooms(fillers, leastFillers, mostFillers);
        addRooms(templates_.pools[templates_.capPool], 0, limits::prefabSockets * recipe_.mostRooms());
        const Quota& quota = recipe_.quotas[index];
        if (quota.limits.isTooLow(most))
            add({}, none,
                Message::tr("the quota of %1 asks for at least %2, and no dungeon could have more than %3.")
                    .with(poolName(quota.pool), *quota.limits.min, most));
        else if (quota.limits.isTooHigh(least))
            add({}, none,
                Message::tr("the quota of %1 allows at most %2, but %3 rooms can only be from that pool.")
                    .with(poolName(quota.pool), *quota.limits.max, least));
    }

    const Recipe& recipe_;
    Findings& findings_;
    TemplateSet templates_;
    /// For each room and each of its links: the ports that the link could have there.
    std::vector<std::vector<Ports>> doors_;
    /// The same for both ends, of links that are alike.
    std::map<std::tuple<int, int, TemplateSet::FillerPools, int, int, int, Sides>, std::pair<Ports, Ports>>
        exits_;
};

void warnOfIdlePictures(const Recipe& recipe, Findings& findings) {
    const Names types = picturedTypes(recipe, true);
    for (const Source& source : recipe.sources)
        for (const auto& picture : source.settings.pictures)
            if (!includes(types, picture.first))
                findings.push_back(
                    warning(Message::tr("there is a picture for \"%1\", but Mortar places no such object. %2")
                                .with(picture.first, suggestInsteadOf(picture.first, types))));
}

} // namespace

void checkPrefabs(const Recipe& recipe, Findings& findings) {
    PrefabCheck(recipe, findings).run();
    warnOfIdlePictures(recipe, findings);
}

} // namespace mortar

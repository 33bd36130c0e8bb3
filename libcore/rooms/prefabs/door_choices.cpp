#include "libcore/rooms/prefabs/door_choices.h"

#include <bit>

namespace mortar {
namespace {

/// The subsets of a set of sockets that have so many members: all, or else `most` that are drawn by chance.
std::set<std::uint32_t> subsetsOf(std::uint32_t sockets, int members, int most) {
    std::vector<std::uint32_t> bits;
    for (std::uint32_t rest = sockets; rest != 0; rest &= rest - 1)
        bits.push_back(rest & ~(rest - 1));
    std::set<std::uint32_t> subsets;
    if (members > std::ssize(bits))
        return subsets;
    std::vector<char> isIn(bits.size());
    std::fill_n(isIn.begin(), members, 1);
    const auto add = [&] {
        std::uint32_t subset = 0;
        for (std::size_t index = 0; index < bits.size(); ++index)
            subset |= isIn[index] != 0 ? bits[index] : 0;
        subsets.insert(subset);
    };
    for (add(); std::ssize(subsets) <= most && std::ranges::prev_permutation(isIn).found;)
        add();
    if (std::ssize(subsets) <= most)
        return subsets;
    subsets.clear();
    Random random(0, Stream::Layout);
    for (int draw = 0; draw < most; ++draw) {
        for (int index = 1; index < std::ssize(isIn); ++index)
            std::swap(isIn[index], isIn[random.below(index + 1)]);
        add();
    }
    return subsets;
}

class DoorChooser {
public:
    DoorChooser(const PrefabMoves& moves, const RoomNeeds& needs, UnusedSockets unused)
        : moves_(moves), needs_(needs), unused_(unused) {}

    std::vector<DoorRoles> list() && {
        // All choices of up to 10 sockets, and of two doors among 23.
        constexpr int mostTried = 256;
        for (const std::uint32_t used : subsetsOf(moves_.allSockets(), needs_.doors, mostTried)) {
            if (!works({used, used}, used, needs_.gaits, needs_.floor))
                addOneWayChoices(used);
            else if (needs_.barrier)
                addBarrier(used, *needs_.barrier);
            else
                choices_.push_back({used, used, used});
        }
        return std::move(choices_);
    }

private:
    std::uint32_t openWith(std::uint32_t used) const {
        return unused_ == UnusedSockets::Seal ? used : moves_.allSockets();
    }

    bool works(DoorRoles roles, std::uint32_t used, GaitSet gaits, int floor) const {
        // A player must be able to go into each cap, and to come back.
        const std::uint32_t capped = unused_ == UnusedSockets::Cap ? moves_.allSockets() & ~used : 0;
        const PrefabMoves::Result result =
            moves_.play(roles | DoorRoles{capped, capped}, openWith(used), gaits);
        // A level of one room has no door by which its floor could be told.
        return used == 0 || (result.works && result.floor >= floor);
    }

    void addOneWayChoices(std::uint32_t used) {
        constexpr int mostTried = 6;
        if (needs_.entrancesOnly + needs_.exitsOnly == 0)
            return;
        for (const std::uint32_t entrances : subsetsOf(used, needs_.entrancesOnly, mostTried))
            for (const std::uint32_t exits : subsetsOf(used & ~entrances, needs_.exitsOnly, mostTried))
                if (const DoorRoles roles{used & ~exits, used & ~entrances, used};
                    works(roles, used, needs_.gaits, needs_.floor))
                    choices_.push_back(roles);
    }

    void addBarrier(std::uint32_t used, const RoomNeeds::Barrier& barrier) {
        // A player without the ability does not get across, and is not trapped by trying.
        const auto turnsBack = [&](int from) {
            const std::uint32_t entrance = 1U << from;
            return !moves_.leads(from, std::countr_zero(used & ~entrance), openWith(used),
                                 barrier.possibly) &&
                   works({entrance, entrance}, used, barrier.surely, 0);
        };
        std::uint32_t fronts = 0;
        for (int socket = 0; socket < std::ssize(moves_.sockets()); ++socket)
            fronts |= hasBit(used, socket) && turnsBack(socket) ? 1U << socket : 0;
        if (barrier.isTwoSided ? fronts == used : fronts != 0)
            choices_.push_back({used, used, fronts});
    }

    const PrefabMoves& moves_;
    const RoomNeeds& needs_;
    UnusedSockets unused_;
    std::vector<DoorRoles> choices_;
};

} // namespace

std::vector<DoorRoles> doorChoicesOf(const PrefabMoves& moves, const RoomNeeds& needs, UnusedSockets unused) {
    return DoorChooser(moves, needs, unused).list();
}

} // namespace mortar

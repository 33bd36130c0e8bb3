#include "libcore/base/phrases.h"
#include "libcore/base/spelling.h"
#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/recipe/fault_words.h"
#include "libcore/verify/recipe/room_groups.h"
#include "libcore/verify/locks/state_space.h"

namespace mortar {

namespace {

/// It looks at the kindest case: every room is there, every key is everywhere that it may be, and none is
/// used up.
class LockCheck {
    using Kind = RecipeFault::Kind;

public:
    LockCheck(const Recipe& recipe, Faults& faults)
        : recipe_(recipe), faults_(faults), lockGraph_(LockGraph::of(withKeysEverywhere(recipe))),
          open_(recipe), holders_(lockGraph_.keys().size()) {
        // A key that lies beyond the exit still counts.
        lockGraph_.exit = none;
        Budget budget;
        reach_ = StateSpace(lockGraph_, budget).reachableFrom(lockGraph_.newPlayer());
        for (int room = 0; room < lockGraph_.rooms(); ++room)
            for (const KeyCount gift : lockGraph_.keysIn(room))
                holders_[gift.key].push_back(room);
        // A way round that has a lock of its own leaves another something to guard.

        for (const Link& link : recipe.links)
            if (link.gate.way == Way::Both && recipe.rooms[link.from].isCertain() &&
                recipe.rooms[link.to].isCertain() && isOpenFromTheStart(link.gate.lock))
                open_.join(link);
    }

    void run() && {
        for (int link = 0; link < std::ssize(recipe_.links); ++link)
            checkLink(link);
        const auto isFault = [](const RecipeFault& fault) { return !fault.isWarning(); };
        if (std::none_of(faults_.begin(), faults_.end(), isFault))
            checkWays();
        checkKeys();
    }

private:
    bool isOpenFromTheStart(const Names& lock) const {
        const Names& keys = recipe_.rooms[0].gives;
        return std::all_of(lock.begin(), lock.end(), [&](const std::string& key) {
            return std::count(keys.begin(), keys.end(), key) >= std::count(lock.begin(), lock.end(), key) &&
                   !recipe_.keySpec(key).spent;
        });
    }

    void checkLink(int index) {
        const Link& link = recipe_.links[index];
        const bool isMet = reach_.has(link.from) || (link.gate.way == Way::Both && reach_.has(link.to));
        for (const auto [key, count] : lockGraph_.doors()[index].lock) {
            const std::vector<int>& holders = holders_[key];
            const std::string& name = lockGraph_.keys()[key].name;
            std::vector<int> beyond = holders;
            std::erase_if(beyond, [this](int room) { return reach_.has(room); });
            if (holders.empty())
                faults_.push_back({.kind = Kind::LockWithoutKey, .link = index, .key = name});
            else if (reach_.keys[key] < count && beyond.empty())
                faults_.push_back(
                    {.kind = Kind::Worded,
                     .link = index,
                     .words = Message::tr("the link from %1 takes %2 of \"%3\", but the rooms give only %4.")
                                  .with(linkName(recipe_, index), count, name, reach_.keys[key])});
            else if (reach_.keys[key] < count && isMet)
                faults_.push_back({.kind = Kind::KeyOutOfReach, .rooms = beyond, .link = index, .key = name});
            else
                continue;
            return;
        }
        if (!link.gate.lock.empty() && open_.areJoined(link.from, link.to))
            faults_.push_back({.kind = Kind::IdleLock, .link = index});
    }

    void checkWays() {
        RecipeFault shut{.kind = Kind::WordedWarning};
        Messages names;
        for (int room = 0; room < lockGraph_.rooms(); ++room)
            if (!reach_.has(room))
                names.emplace_back(recipe_.rooms[shut.rooms.emplace_back(room)].name);
        shut.words = Message::tr("one-way doors keep the player out of %1.").with(listSome(names));
        if (!names.empty())
            faults_.push_back(shut);
    }

    void checkKeys() {
        Names used;
        for (std::size_t key = 0; key < holders_.size(); ++key) {
            const std::string& name = used.emplace_back(lockGraph_.keys()[key].name);
            Messages rooms;
            for (const int room : holders_[key])
                rooms.emplace_back(recipe_.rooms[room].name);
            if (lockGraph_.keys()[key].needed == 0)
                faults_.push_back(
                    {.kind = Kind::WordedWarning,
                     .rooms = holders_[key],
                     .words =
                         Message::tr("the key \"%1\" in %2 opens nothing.").with(name, listSome(rooms))});
        }
        for (const auto& key : recipe_.keys)
            if (std::find(used.begin(), used.end(), key.first) == used.end())
                faults_.push_back(
                    {.kind = Kind::WordedWarning,
                     .words = joined(
                         {Message::tr("no room gives the key \"%1\", and no lock takes it.").with(key.first),
                          used.empty() ? Message() : suggestInsteadOf(key.first, used)},
                         used.empty() ? "" : " ")});
    }

    const Recipe& recipe_;
    Faults& faults_;
    LockGraph lockGraph_;
    ReachableSet reach_;
    RoomGroups open_;
    /// By key.
    std::vector<std::vector<int>> holders_;
};

} // namespace

void checkLocks(const Recipe& recipe, Faults& faults) {
    LockCheck(recipe, faults).run();
}

} // namespace mortar

#include "libcore/base/text/spelling.h"
#include "libcore/base/text/unicode.h"
#include "libcore/verify/locks/state_space.h"
#include "libcore/verify/recipe/checks.h"

namespace mortar {

namespace {

Message describeMissingKey(const Recipe& recipe, int link, const std::string& lock) {
    Message sentence = Message::tr("the link from %1 is locked with \"%2\", but no room gives that key.")
                           .with(linkName(recipe, link), lock);
    for (const RoomSpec& room : recipe.rooms)
        for (const std::string& gift : room.gives)
            if (folded(trimmed(gift)) == folded(trimmed(lock)))
                return joined({sentence, suggestInsteadOf(trimmed(lock), {gift})}, " ");
    return sentence;
}

/// It looks at the kindest case: every room is there, every key is everywhere that it may be, and none is
/// used up.
class LockCheck {
    using Kind = Finding::Kind;

public:
    LockCheck(const Recipe& recipe, Findings& findings)
        : recipe_(recipe), findings_(findings), lockGraph_(LockGraph::of(withKeysEverywhere(recipe))),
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
                recipe.rooms[link.to].isCertain() && isOpenFromTheStart(link.gate.keys()))
                open_.join(link);
    }

    void run() && {
        for (int link = 0; link < std::ssize(recipe_.links); ++link)
            checkLink(link);
        if (!hasFault(findings_))
            checkWays();
        checkKeys();
    }

private:
    bool isOpenFromTheStart(const Names& lock) const {
        const Names& keys = recipe_.rooms[0].gives;
        return std::ranges::all_of(lock, [&](const std::string& key) {
            return std::ranges::count(keys, key) >= std::ranges::count(lock, key) &&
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
                findings_.push_back(
                    {describeMissingKey(recipe_, index, name), {}, index, {}, Kind::MissingKey});
            else if (reach_.keys[key] < count && beyond.empty())
                findings_.push_back(
                    {Message::tr("the link from %1 needs %2 of \"%3\", but the rooms give only %4.")
                         .with(linkName(recipe_, index), count, name, reach_.keys[key]),
                     {},
                     index});
            else if (reach_.keys[key] < count && isMet)
                findings_.push_back(
                    {.message =
                         Message::tr("the link from %1 is locked with \"%2\", but that key lies in %3, which "
                                     "cannot be reached first.")
                             .with(linkName(recipe_, index), name, listSome(namesOfRooms(recipe_, beyond))),
                     .rooms = beyond,
                     .link = index,
                     .kind = Kind::OutOfReach});
            else
                continue;
            return;
        }
        if (!link.gate.lock.empty() && open_.areJoined(link.from, link.to))
            findings_.push_back(warning(Message::tr("the lock on the link from %1 guards nothing: the player "
                                                    "can get to both sides of it without fetching \"%2\".")
                                            .with(linkName(recipe_, index), keysName(link.gate.lock)),
                                        {}, index));
    }

    void checkWays() {
        RoomGroups linked(recipe_);
        for (const Link& link : recipe_.links)
            linked.join(link);
        // A room without links is a fault of its own.
        std::vector<int> shut;
        for (int room = 0; room < lockGraph_.rooms(); ++room)
            if (!reach_.has(room) && linked.reachesStart(room))
                shut.push_back(room);
        if (!shut.empty())
            findings_.push_back(warning(Message::tr("one-way doors keep the player out of %1.")
                                            .with(listSome(namesOfRooms(recipe_, shut))),
                                        shut));
    }

    void checkKeys() {
        Names used;
        for (std::size_t key = 0; key < holders_.size(); ++key) {
            const std::string& name = used.emplace_back(lockGraph_.keys()[key].name);
            if (lockGraph_.keys()[key].needed == 0 && recipe_.movement.gaitOf(name) == none)
                findings_.push_back(warning(Message::tr("the key \"%1\" in %2 opens nothing.")
                                                .with(name, listSome(namesOfRooms(recipe_, holders_[key]))),
                                            holders_[key]));
        }
        for (const auto& key : recipe_.keys)
            if (!includes(used, key.first))
                findings_.push_back(warning(joined(
                    {Message::tr("no room gives the key \"%1\", and no lock needs it.").with(key.first),
                     used.empty() ? Message() : suggestInsteadOf(key.first, used)},
                    used.empty() ? "" : " ")));
    }

    const Recipe& recipe_;
    Findings& findings_;
    LockGraph lockGraph_;
    ReachableSet reach_;
    RoomGroups open_;
    /// By key.
    std::vector<std::vector<int>> holders_;
};

} // namespace

void checkLocks(const Recipe& recipe, Findings& findings) {
    LockCheck(recipe, findings).run();
}

} // namespace mortar

// Finds cures by iterative deepening. The proof's walk suggests changes to the locks, keys and one-way doors
// on it. Each is applied and proved; if none is enough alone, the new proofs suggest second changes, and so
// on. A cure is reported only once it is proved safe, and all proofs share one budget.

#include "libcore/verify/locks/cures.h"

namespace mortar {

namespace {

struct Change {
    Message words;
    std::function<void(Recipe&)> make;
};

/// The changes that bear on one proof. Those of a kind start with the nearest to the trouble.
class ChangeList {
public:
    ChangeList(const Recipe& recipe, const RecipeProof& whole) : recipe_(recipe) {
        const Proof& proof = whole.proof;
        for (const Step step : Steps(proof.walk.rbegin(), proof.walk.rend())) {
            noteLink(step.door);
            note(places_, step.to);
        }
        for (const Step step : proof.barred)
            noteLink(step.door);
        places_.resize(std::min<std::size_t>(places_.size(), mostOfAKind / 2));
        note(places_, 0);
        for (const int link : links_)
            for (const std::string& key : recipe.links[link].gate.keys())
                note(keys_, key);
        keys_.resize(std::min<std::size_t>(keys_.size(), mostOfAKind));
        for (const int link : links_)
            openLink(link);
        for (const std::string& key : keys_)
            supply(key);
        for (const LyingKey& key : keysLeftBehind(LockGraph::of(recipe, whole.variant), proof))
            forcePickup(key.name, proof.walk.back().door);
        changeChances(whole.variant);
    }

    /// One of each kind in turn.
    std::vector<Change> inTurn() const {
        std::vector<Change> all;
        for (std::size_t round = 0; round < mostOfAKind; ++round)
            for (const std::vector<Change>& kind : kinds_)
                if (round < kind.size())
                    all.push_back(kind[round]);
        return all;
    }

private:
    enum Kind : std::uint8_t { Chance, HandOver, Lock, TwoWay, AddKey, MoveKey, Unlock, KindCount };

    static constexpr std::size_t mostOfAKind = 12;

    template <typename Item>
    static void note(std::vector<Item>& items, const Item& item) {
        if (!includes(items, item))
            items.push_back(item);
    }

    void noteLink(int link) {
        if (const Gate& gate = recipe_.links[link].gate; !gate.isOpen())
            note(links_, link);
    }

    const std::string& nameOf(int room) const { return recipe_.rooms[room].name; }

    void openLink(int index) {
        const Link& link = recipe_.links[index];
        if (link.gate.way != Way::Both)
            kinds_[TwoWay].push_back(
                {Message::tr("Make the door from %1 to %2 two-way").with(nameOf(link.from), nameOf(link.to)),
                 [index](Recipe& recipe) { recipe.links[index].gate.way = Way::Both; }});
        if (!link.gate.lock.empty())
            kinds_[Unlock].push_back({Message::tr("Take the lock off the door from %1 to %2")
                                          .with(nameOf(link.from), nameOf(link.to)),
                                      [index](Recipe& recipe) { recipe.links[index].gate.lock.clear(); }});
    }

    /// For a key that the player has skipped, and needs after this link.
    void forcePickup(const std::string& key, int index) {
        kinds_[HandOver].push_back({Message::tr("Give the player the %1 on entering its room").with(key),
                                    [key](Recipe& recipe) { recipe.keys[key].taken = Taken::OnEntering; }});
        if (const Link& link = recipe_.links[index];
            link.gate.way == Way::Forward && std::ssize(link.gate.lock) < limits::keysInOnePlace)
            kinds_[Lock].push_back(
                {Message::tr("Lock the door from %1 to %2 with the %3")
                     .with(nameOf(link.from), nameOf(link.to), key),
                 [key, index](Recipe& recipe) { recipe.links[index].gate.lock.push_back(key); }});
    }

    void supply(const std::string& key) {
        const bool isGiven = std::ranges::any_of(
            recipe_.rooms, [&key](const RoomSpec& room) { return includes(room.gives, key); });
        const Message words =
            isGiven ? Message::tr("Put one more %1 in %2") : Message::tr("Put the %1 in %2");
        for (const int place : places_) {
            if (std::ssize(recipe_.rooms[place].gives) == limits::keysInOnePlace)
                continue;
            kinds_[AddKey].push_back({words.with(key, nameOf(place)),
                                      [=](Recipe& recipe) { recipe.rooms[place].gives.push_back(key); }});
            // The last rooms' keys are the likeliest to come too late.
            for (int room = recipe_.exitSpec(), moved = 0; room > 0 && moved < 4; --room) {
                const Names& keys = recipe_.rooms[room].gives;
                const auto index = std::ranges::find(keys, key) - keys.begin();
                if (index == std::ssize(keys) || room == place)
                    continue;
                ++moved;
                kinds_[MoveKey].push_back(
                    {Message::tr("Move one %1 from %2 to %3").with(key, nameOf(room), nameOf(place)),
                     [=](Recipe& recipe) {
                         recipe.rooms[room].gives.erase(recipe.rooms[room].gives.begin() + index);
                         recipe.rooms[place].gives.push_back(key);
                     }});
            }
        }
    }

    void changeChances(const Variant& variant) {
        auto key = recipe_.keys.begin();
        for (const int room : variant.keyRooms) {
            if (room != none && key->second.in.size() > 1)
                kinds_[Chance].push_back(
                    {Message::tr("Never put the %1 in %2").with(key->first, nameOf(room)),
                     [room, name = key->first](Recipe& recipe) { std::erase(recipe.keys[name].in, room); }});
            ++key;
        }

        for (int room = 0; room < std::ssize(recipe_.rooms); ++room)
            if (const RoomSpec& spec = recipe_.rooms[room];
                !variant.has(room) && spec.chance < 1 && spec.group.empty())
                kinds_[Chance].push_back({Message::tr("Always include %1").with(spec.name),
                                          [room](Recipe& recipe) { recipe.rooms[room].chance = 1; }});
    }

    const Recipe& recipe_;
    std::vector<int> links_;
    std::vector<int> places_;
    Names keys_;
    std::array<std::vector<Change>, KindCount> kinds_;
};

class CureSearch {
public:
    explicit CureSearch(const StopToken& stop) : budget_(2 * Budget::defaultLimit, stop) {}

    std::vector<Cure> run(const Recipe& recipe, const RecipeProof& proof) && {
        constexpr int mostChanges = 4;
        for (int changes = 1; changes <= mostChanges && cures_.empty(); ++changes)
            tryChanges(recipe, proof, {}, changes);
        return std::move(cures_);
    }

private:
    void tryChanges(const Recipe& recipe, const RecipeProof& proof, const Messages& done, int changesLeft) {
        constexpr std::size_t mostCures = 5;
        constexpr std::size_t mostFollowedUp = 6;
        std::vector<Change> changes = ChangeList(recipe, proof).inTurn();
        changes.resize(std::min(changes.size(), changesLeft > 1 ? mostFollowedUp : changes.size()));
        const std::size_t before = cures_.size();
        for (const Change& change : changes) {
            // For variety, each first change leads to only one cure.
            if (cures_.size() == mostCures || budget_.isExhausted() ||
                (!done.empty() && cures_.size() > before))
                return;
            Recipe changed = recipe;
            change.make(changed);
            Messages words = done;
            words.push_back(change.words);
            budget_.spend(Budget::defaultLimit / 1000);
            const RecipeProof after = proveRecipe(changed, budget_, ProveUntil::OneIsUnsafe);
            if (after.proof.verdict != Safety::Safe && changesLeft > 1)
                tryChanges(changed, after, words, changesLeft - 1);
            else if (after.proof.verdict == Safety::Safe && !includes(cures_, changed, &Cure::recipe))
                cures_.push_back({joined(words, "; "), std::move(changed)});
        }
    }

    Budget budget_;
    std::vector<Cure> cures_;
};

} // namespace

std::vector<Cure> findCures(const Recipe& recipe, const RecipeProof& proof, const StopToken& stop) {
    const Safety verdict = proof.proof.verdict;
    return verdict == Safety::Safe || verdict == Safety::Undecided ? std::vector<Cure>()
                                                                   : CureSearch(stop).run(recipe, proof);
}

} // namespace mortar

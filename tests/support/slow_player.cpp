#include "tests/support/slow_player.h"

#include "libcore/base/random.h"
#include "tests/support/recipes.h"

namespace mortar::test {

SlowPlayer::SlowPlayer(const Recipe& recipe, Care care) : recipe_(recipe) {
    for (int room = 0; room < std::ssize(recipe.rooms); ++room)
        for (const std::string& key : recipe.rooms[room].gives)
            gifts_.push_back(
                {room, key, care == Care::Careful || recipe.keySpec(key).taken == Taken::OnEntering});
    nodes_.push_back({enter({}, 0)});
    numbers_[nodes_[0].state] = 0;
    for (int head = 0; head < std::ssize(nodes_); ++head) {
        const State state = nodes_[head].state;
        const auto visit = [&](const State& next) {
            if (numbers_.emplace(next, nodes_.size()).second)
                nodes_.push_back({next, nodes_[head].moves + 1});
            nodes_[numbers_.at(next)].before.push_back(head);
        };
        for (std::size_t key = 0; key < gifts_.size(); ++key)
            if (gifts_[key].room == state.room)
                visit({state.room, state.taken | 1ULL << key, state.opened});
        for (int move = 0; move < 2 * std::ssize(recipe.links); ++move) {
            if (const std::optional<State> next = pass(state, move / 2, move % 2 == 0)) {
                visit(*next);
                passedLinks_.insert(move / 2);
            }
        }
    }
    markWinners();
}

void SlowPlayer::markWinners() {
    std::vector<int> winners;
    for (int node = 0; node < std::ssize(nodes_); ++node)
        if (nodes_[node].state.room == recipe_.exitSpec())
            nodes_[winners.emplace_back(node)].canWin = true;
    for (std::size_t head = 0; head < winners.size(); ++head)
        for (const int node : nodes_[winners[head]].before)
            if (!nodes_[node].canWin)
                nodes_[winners.emplace_back(node)].canWin = true;
}

SlowPlayer::State SlowPlayer::enter(State state, int room) const {
    state.room = room;
    for (std::size_t key = 0; key < gifts_.size(); ++key)
        if (gifts_[key].room == room && gifts_[key].isForced)
            state.taken |= 1ULL << key;
    return state;
}

int SlowPlayer::countHeld(const State& state, const std::string& key) const {
    std::int64_t held = 0;
    for (std::size_t copy = 0; copy < gifts_.size(); ++copy)
        held += (state.taken >> copy & 1U) != 0 && gifts_[copy].key == key ? 1 : 0;
    const bool isSpent = recipe_.keySpec(key).spent;
    for (std::size_t link = 0; link < recipe_.links.size() && isSpent; ++link)
        if (const Names& lock = recipe_.links[link].gate.lock; (state.opened >> link & 1U) != 0)
            held -= std::count(lock.begin(), lock.end(), key);
    return static_cast<int>(held);
}

std::optional<SlowPlayer::State> SlowPlayer::pass(State state, int link, bool forward) const {
    const Link& door = recipe_.links[link];
    const Names& lock = door.gate.lock;
    const bool isOpen = (state.opened >> link & 1U) != 0;
    if (state.room != (forward ? door.from : door.to) ||
        (!forward && (door.gate.way == Way::Forward || (door.gate.way == Way::Shortcut && !isOpen))))
        return std::nullopt;
    bool staysOpen = door.gate.way == Way::Shortcut;
    for (const std::string& key : lock) {
        if (!isOpen && countHeld(state, key) < std::count(lock.begin(), lock.end(), key))
            return std::nullopt;
        staysOpen = staysOpen || recipe_.keySpec(key).spent;
    }
    state.opened |= staysOpen ? 1ULL << link : 0;
    return enter(state, forward ? door.to : door.from);
}

Safety SlowPlayer::verdict() const {
    if (!nodes_[0].canWin)
        return Safety::Unwinnable;
    return std::all_of(nodes_.begin(), nodes_.end(), std::mem_fn(&Node::canWin)) ? Safety::Safe
                                                                                 : Safety::SoftLock;
}

int SlowPlayer::distanceToExit() const {
    for (const Node& node : nodes_)
        if (node.state.room == recipe_.exitSpec())
            return node.moves;
    return none;
}

SlowPlayer::Ending SlowPlayer::after(const Steps& walk, const std::vector<Names>& pickups) const {
    State state = nodes_[0].state;
    for (std::size_t index = 0; index <= walk.size(); ++index) {
        if (index > 0) {
            const Step step = walk[index - 1];
            const std::optional<State> next = pass(state, step.door, step.to == recipe_.links[step.door].to);
            if (!next)
                return Ending::Illegal;
            state = *next;
        }
        for (const std::string& key : pickups.empty() ? Names() : pickups.at(index)) {
            std::size_t copy = 0;
            while (copy < gifts_.size() && (gifts_[copy].room != state.room || gifts_[copy].key != key ||
                                            (!gifts_[copy].isForced && (state.taken >> copy & 1U) != 0)))
                ++copy;
            if (copy == gifts_.size())
                return Ending::Illegal;
            state.taken |= 1ULL << copy;
        }
    }
    return state.room == recipe_.exitSpec()    ? Ending::Won
           : nodes_[numbers_.at(state)].canWin ? Ending::Open
                                               : Ending::Stuck;
}

Recipe randomPuzzle(Seed seed, int mostRooms) {
    Random random(seed, Stream::Art);
    const int rooms = random.between(3, mostRooms);
    Recipe recipe = randomTree(rooms, seed);
    for (int more = random.below(4); more > 0; --more)
        if (const Link link{random.below(rooms), random.below(rooms)}; link.from != link.to)
            recipe.links.push_back(link);
    const Names keys{"small", "small", "small", "small", "bomb", "hook"};
    recipe.keys = {{"small", {true}}, {"bomb", {true}}};
    const int ways = random.below(3);
    for (Link& link : recipe.links) {
        for (int count = random.below(2) + (random.below(8) == 0 ? 1 : 0); count > 0; --count) {
            link.gate.lock.push_back(random.pick(keys));
            if (random.below(6) != 0)
                recipe.rooms[random.below(random.coin() ? rooms : link.from + 1)].gives.push_back(
                    link.gate.lock.back());
        }
        if (random.below(8) < ways)
            link.gate.way = random.coin() ? Way::Forward : Way::Shortcut;
    }
    if (random.below(4) == 0)
        recipe.keys[random.pick(keys)].taken = Taken::OnEntering;
    // Kept keys alone have a quicker proof.
    if (random.below(4) == 0)
        for (auto& key : recipe.keys)
            key.second.spent = false;
    return recipe;
}

Recipe wingsOf(int wings) {
    Recipe recipe = graphRecipe(6 * wings + 1, {});
    recipe.keys["small"].spent = true;
    for (int hall = 0; hall < 6 * wings; hall += 6)
        for (int door = 1; door <= 6; ++door) {
            recipe.links.push_back({hall, hall + door});
            (door <= 3 ? recipe.rooms[hall + door].gives : recipe.links.back().gate.lock) = {"small"};
        }
    return recipe;
}

Recipe tradingClosets(int closets) {
    Recipe recipe = graphRecipe(3 * closets + 2, {});
    recipe.keys = {{"a", {true}}, {"b", {true}}};
    recipe.rooms[0].gives = {"a", "a", "a", "a", "a", "a", "b", "b", "b", "b", "b", "b"};
    for (int closet = 0; closet < closets; ++closet) {
        const int hall = 3 * closet + 1;
        recipe.links.push_back({std::max(0, hall - 3), hall});
        recipe.links.push_back({hall, hall + 1, 0, 0, {{closet % 2 == 0 ? "a" : "b"}}});
        recipe.links.push_back({hall + 1, hall + 2});
        recipe.rooms[hall + 2].gives = {closet % 2 == 0 ? "b" : "a"};
    }
    recipe.links.push_back({3 * closets - 2, recipe.exitSpec(), 0, 0, {{"a", "b"}}});
    return recipe;
}

} // namespace mortar::test

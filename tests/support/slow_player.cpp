#include "tests/support/slow_player.h"

#include "libcore/base/random.h"
#include "tests/support/recipes.h"

namespace mortar::test {

SlowPlayer::SlowPlayer(const Recipe& recipe) : recipe_(recipe), nodes_{{{0, {0}}}} {
    std::map<State, int> known{{nodes_[0].state, 0}};
    for (std::size_t head = 0; head < nodes_.size(); ++head) {
        nodes_[head].canWin = nodes_[head].state.room == recipe.exitSpec();
        for (int move = 0; move < 2 * std::ssize(recipe.links) && !nodes_[head].canWin; ++move) {
            const std::optional<State> next = pass(nodes_[head].state, move / 2, move % 2 == 0);
            if (!next)
                continue;
            if (known.emplace(*next, nodes_.size()).second)
                nodes_.push_back({*next, nodes_[head].doors + 1});
            nodes_[head].next[{move / 2, next->room}] = known.at(*next);
        }
    }
    for (bool changed = true; std::exchange(changed, false);)
        for (std::size_t index = nodes_.size(); index-- > 0;)
            for (const auto& step : nodes_[index].next)
                if (!nodes_[index].canWin && nodes_[step.second].canWin)
                    changed = nodes_[index].canWin = true;
}

std::optional<SlowPlayer::State> SlowPlayer::pass(State state, int link, bool forward) const {
    const Link& door = recipe_.links[link];
    const bool isOpen = state.opened.contains(link);
    if (state.room != (forward ? door.from : door.to) ||
        (!forward && (door.gate.way == Way::Forward || (door.gate.way == Way::Shortcut && !isOpen))))
        return std::nullopt;
    std::map<std::string, int> held;
    for (const int room : state.gifts)
        for (const std::string& key : recipe_.rooms[room].gives)
            ++held[key];
    for (const int other : state.opened)
        for (const std::string& key : recipe_.links[other].gate.lock)
            held[key] -= isSpent(key) ? 1 : 0;
    for (const std::string& key : isOpen ? Names() : door.gate.lock) {
        if (--held[key] < 0)
            return std::nullopt;
        if (isSpent(key))
            state.opened.insert(link);
    }
    if (door.gate.way == Way::Shortcut)
        state.opened.insert(link);
    state.room = forward ? door.to : door.from;
    if (!recipe_.rooms[state.room].gives.empty())
        state.gifts.insert(state.room);
    return state;
}

Safety SlowPlayer::verdict() const {
    if (!nodes_[0].canWin)
        return Safety::Unwinnable;
    return std::all_of(nodes_.begin(), nodes_.end(), std::mem_fn(&Node::canWin)) ? Safety::Safe
                                                                                 : Safety::SoftLock;
}

int SlowPlayer::doorsToExit() const {
    for (const Node& node : nodes_)
        if (node.state.room == recipe_.exitSpec())
            return node.doors;
    return none;
}

SlowPlayer::Ending SlowPlayer::after(const Steps& walk) const {
    const Node* node = nodes_.data();
    for (const Step step : walk) {
        if (!node->next.contains({step.door, step.to}))
            return Ending::Illegal;
        node = &nodes_[node->next.at({step.door, step.to})];
    }
    return node->state.room == recipe_.exitSpec() ? Ending::Won : node->canWin ? Ending::Open : Ending::Stuck;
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

} // namespace mortar::test

#include "libcore/verify/locks/lock_graph.h"

#include <cassert>

namespace mortar {

LockGraph LockGraph::of(const LevelGraph& level, const Variant& variant) {
    LockGraph graph(level.keys);
    for (int spec = 0; spec < std::ssize(level.rooms); ++spec)
        graph.addRoom(mortar::keysOf(level, variant, spec));
    for (const Link& link : level.links) {
        if (variant.has(link))
            graph.addDoor(link.from, link.to, link.gate);
        else
            graph.doors_.push_back({link.from, link.to});
    }
    graph.exit = level.exitSpec();
    return graph;
}

KeyCounts LockGraph::countKeys(const Names& names) {
    KeyCounts counts;
    for (const std::string& name : names) {
        const auto [known, isNew] = keyByName_.try_emplace(name, keys_.size());
        if (isNew) {
            const KeySpec spec = specs_.contains(name) ? specs_.at(name) : KeySpec();
            keys_.push_back({name, spec.spent, spec.taken == Taken::OnEntering});
        }
        const auto same = std::ranges::find(counts, known->second, &KeyCount::key);
        ++(same == counts.end() ? counts.emplace_back(KeyCount{known->second}) : *same).count;
    }
    return counts;
}

void LockGraph::addDoor(int from, int to, const Gate& gate) {
    Passage passage{from, to, countKeys(gate.keys()), gate.way};
    for (const auto [key, count] : passage.lock) {
        keys_[key].needed = std::max(keys_[key].needed, count);
        passage.spendsKeys = passage.spendsKeys || keys_[key].isSpent;
    }
    addPassage(passage);
}

void LockGraph::addPassage(const Passage& passage) {
    const auto door = sizeOf(doors_);
    doors_.push_back(passage);
    hasIrreversibleMoves_ = hasIrreversibleMoves_ || passage.spendsKeys || passage.way == Way::Forward;
    rooms_[passage.from].steps.push_back({door, passage.to});
    if (passage.from != passage.to)
        rooms_[passage.to].steps.push_back({door, passage.from});
}

int LockGraph::addSideRoom(int room, KeyCounts keys) {
    rooms_.push_back({std::move(keys)});
    addPassage({room, rooms() - 1});
    return rooms() - 1;
}

LockGraph LockGraph::withSideRooms(Skipping skipping) const {
    LockGraph graph = *this;
    graph.firstSideRoom_ = rooms();
    for (int room = 0; room < rooms() && skipping != Skipping::None; ++room) {
        KeyCounts lying;
        graph.rooms_[room].keys.clear();
        for (const KeyCount found : keysIn(room))
            (keys_[found.key].isHandedOver ? graph.rooms_[room].keys : lying).push_back(found);
        if (skipping == Skipping::SingleKeys) {
            for (const auto [key, count] : lying)
                for (int copy = 0; copy < count; ++copy)
                    graph.addSideRoom(room, {{key, 1}});
        } else if (!lying.empty()) {
            graph.addSideRoom(room, lying);
        }
    }
    if (exit != none)
        graph.exit = graph.addSideRoom(exit, {});
    return graph;
}

LockGraph LockGraph::withExitBehind(int door) const {
    LockGraph graph = *this;
    graph.exit = rooms();
    graph.addRoom({});
    const Passage& passage = doors_[door];
    graph.addPassage({passage.from, graph.exit, passage.lock, Way::Both, passage.spendsKeys});
    if (passage.way == Way::Both)
        graph.addPassage({passage.to, graph.exit, passage.lock, Way::Both, passage.spendsKeys});
    return graph;
}

Player LockGraph::newPlayer() const {
    Player player{0, std::vector<int>(keys_.size()), std::vector<bool>(rooms_.size()),
                  std::vector<bool>(doors_.size())};
    enter(player, start);
    return player;
}

bool LockGraph::isWrongWay(const Player& player, Step step) const {
    const Passage& door = doors_[step.door];
    return step.to != door.to &&
           (door.way == Way::Forward || (door.way == Way::Shortcut && !player.opened[step.door]));
}

Barrier LockGraph::barrier(const Player& player, Step step) const {
    if (isWrongWay(player, step))
        return Barrier::WrongWay;
    const KeyCounts& lock = doors_[step.door].lock;
    return lock.empty() || player.opened[step.door] ||
                   std::ranges::all_of(
                       lock, [&player](KeyCount some) { return player.held[some.key] >= some.count; })
               ? Barrier::None
               : Barrier::Lock;
}

bool LockGraph::hasUsefulKey(const Player& player, int room) const {
    const KeyCounts& keys = rooms_[room].keys;
    return !keys.empty() && !player.taken[room] && std::ranges::any_of(keys, [&](KeyCount found) {
        const KeyKind& kind = keys_[found.key];
        return kind.needed > (kind.isSpent ? 0 : player.held[found.key]);
    });
}

void LockGraph::enter(Player& player, int room) const {
    player.room = room;
    for (const auto [key, count] : rooms_[room].keys)
        player.held[key] += player.taken[room] ? 0 : count;
    player.taken[room] = true;
}

void LockGraph::pass(Player& player, Step step) const {
    assert(barrier(player, step) == Barrier::None);
    if (const Passage& door = doors_[step.door]; door.staysOpen() && !player.opened[step.door]) {
        player.opened[step.door] = true;
        for (const auto [key, count] : door.lock)
            player.held[key] -= keys_[key].isSpent ? count : 0;
    }
    enter(player, step.to);
}

Player LockGraph::after(std::span<const Step> walk) const {
    Player player = newPlayer();
    for (const Step step : walk)
        pass(player, step);
    return player;
}

Names LockGraph::keysOf(const Player& player) const {
    Names names;
    for (std::size_t key = 0; key < keys_.size(); ++key)
        names.insert(names.end(), player.held[key], keys_[key].name);
    return names;
}

Names LockGraph::namesOf(const KeyCounts& counts) const {
    Names names;
    for (const auto [key, count] : counts)
        names.insert(names.end(), count, keys_[key].name);
    return names;
}

bool mayStrand(const LevelGraph& level) {
    return level.varies() ||
           std::ranges::any_of(level.keys, [](const auto& key) { return key.second.spent; }) ||
           std::ranges::any_of(level.links, [](const Link& link) { return link.gate.way != Way::Both; });
}

} // namespace mortar

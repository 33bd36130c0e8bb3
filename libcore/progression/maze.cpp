#include "libcore/progression/maze.h"

namespace mortar {

Maze Maze::of(const Recipe& recipe, const Variant& variant) {
    Maze maze(recipe.keys);
    for (int spec = 0; spec < std::ssize(recipe.rooms); ++spec)
        maze.addRoom(giftsOf(recipe, variant, spec));
    for (const Link& link : recipe.links) {
        if (variant.has(link))
            maze.addDoor(link.from, link.to, link.gate);
        else
            maze.doors_.push_back({link.from, link.to});
    }
    maze.exit = recipe.exitSpec();
    return maze;
}

Bunch Maze::bunchOf(const Names& names) {
    Bunch bunch;
    for (const std::string& name : names) {
        const auto [known, isNew] = keyByName_.try_emplace(name, keys_.size());
        if (isNew) {
            const KeySpec spec = specs_.contains(name) ? specs_.at(name) : KeySpec();
            keys_.push_back({name, spec.spent, spec.taken == Taken::OnEntering});
        }
        const auto same = std::find_if(bunch.begin(), bunch.end(),
                                       [key = known->second](KeyCount some) { return some.key == key; });
        ++(same == bunch.end() ? bunch.emplace_back(KeyCount{known->second}) : *same).count;
    }
    return bunch;
}

void Maze::addRoom(const Names& gifts) {
    rooms_.push_back({bunchOf(gifts)});
}

void Maze::addDoor(int from, int to, const Gate& gate) {
    Passage passage{from, to, bunchOf(gate.lock), gate.way};
    for (const auto [key, count] : passage.lock) {
        keys_[key].needed = std::max(keys_[key].needed, count);
        passage.costs = passage.costs || keys_[key].isSpent;
    }
    addPassage(passage);
}

void Maze::addPassage(const Passage& passage) {
    const auto door = static_cast<int>(doors_.size());
    doors_.push_back(passage);
    hasRisks_ = hasRisks_ || passage.costs || passage.way == Way::Forward;
    rooms_[passage.from].steps.push_back({door, passage.to});
    if (passage.from != passage.to)
        rooms_[passage.to].steps.push_back({door, passage.from});
}

int Maze::addSideRoom(int room, Bunch gifts) {
    rooms_.push_back({std::move(gifts)});
    addPassage({room, rooms() - 1});
    return rooms() - 1;
}

Maze Maze::withSideRooms(Skipping skipping) const {
    Maze maze = *this;
    maze.firstSideRoom_ = rooms();
    for (int room = 0; room < rooms() && skipping != Skipping::None; ++room) {
        Bunch lying;
        maze.rooms_[room].gifts.clear();
        for (const KeyCount gift : giftsIn(room))
            (keys_[gift.key].isHandedOver ? maze.rooms_[room].gifts : lying).push_back(gift);
        if (skipping == Skipping::SingleKeys) {
            for (const auto [key, count] : lying)
                for (int copy = 0; copy < count; ++copy)
                    maze.addSideRoom(room, {{key, 1}});
        } else if (!lying.empty()) {
            maze.addSideRoom(room, lying);
        }
    }
    if (exit != none)
        maze.exit = maze.addSideRoom(exit, {});
    return maze;
}

Maze Maze::withExitBehind(int door) const {
    Maze maze = *this;
    maze.exit = rooms();
    maze.addRoom({});
    const Passage& passage = doors_[door];
    maze.addPassage({passage.from, maze.exit, passage.lock, Way::Both, passage.costs});
    if (passage.way == Way::Both)
        maze.addPassage({passage.to, maze.exit, passage.lock, Way::Both, passage.costs});
    return maze;
}

Player Maze::newPlayer() const {
    Player player{0, std::vector<int>(keys_.size()), std::vector<bool>(rooms_.size()),
                  std::vector<bool>(doors_.size())};
    enter(player, start);
    return player;
}

bool Maze::isWrongWay(const Player& player, Step step) const {
    const Passage& door = doors_[step.door];
    return door.way == Way::Forward
               ? step.to != door.to
               : door.way == Way::Shortcut && step.to == door.from && !player.opened[step.door];
}

Barrier Maze::barrier(const Player& player, Step step) const {
    if (isWrongWay(player, step))
        return Barrier::WrongWay;
    const Bunch& lock = doors_[step.door].lock;
    return lock.empty() || player.opened[step.door] ||
                   std::all_of(lock.begin(), lock.end(),
                               [&player](KeyCount some) { return player.held[some.key] >= some.count; })
               ? Barrier::None
               : Barrier::Lock;
}

bool Maze::tempts(const Player& player, int room) const {
    const Bunch& gifts = rooms_[room].gifts;
    return !gifts.empty() && !player.taken[room] &&
           std::any_of(gifts.begin(), gifts.end(), [&](KeyCount gift) {
               const KeyKind& kind = keys_[gift.key];
               return kind.needed > (kind.isSpent ? 0 : player.held[gift.key]);
           });
}

void Maze::enter(Player& player, int room) const {
    player.room = room;
    for (const auto [key, count] : rooms_[room].gifts)
        player.held[key] += player.taken[room] ? 0 : count;
    player.taken[room] = true;
}

void Maze::pass(Player& player, Step step) const {
    if (const Passage& door = doors_[step.door]; door.staysOpen() && !player.opened[step.door]) {
        player.opened[step.door] = true;
        for (const auto [key, count] : door.lock)
            player.held[key] -= keys_[key].isSpent ? count : 0;
    }
    enter(player, step.to);
}

Player Maze::after(std::span<const Step> walk) const {
    Player player = newPlayer();
    for (const Step step : walk)
        pass(player, step);
    return player;
}

Names Maze::keysOf(const Player& player) const {
    Names names;
    for (std::size_t key = 0; key < keys_.size(); ++key)
        names.insert(names.end(), player.held[key], keys_[key].name);
    return names;
}

Names Maze::namesOf(const Bunch& bunch) const {
    Names names;
    for (const auto [key, count] : bunch)
        names.insert(names.end(), count, keys_[key].name);
    return names;
}

bool mayStrand(const Recipe& recipe) {
    return recipe.varies() ||
           std::any_of(recipe.keys.begin(), recipe.keys.end(),
                       [](const auto& key) { return key.second.spent; }) ||
           std::any_of(recipe.links.begin(), recipe.links.end(),
                       [](const Link& link) { return link.gate.way != Way::Both; });
}

} // namespace mortar

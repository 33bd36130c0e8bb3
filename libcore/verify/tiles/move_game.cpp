// Reduces a `MoveGraph` to a `LockGraph`. Ledges that the plain gait joins both ways, without any lock, are
// one room: a strongly connected component. A ledge of another gait belongs to the room of the plain ledge
// that it shares places with, since a player who has the ability can change between them at will. Each edge
// between two rooms is a one-way door, locked with the ability of its gait and with the keys of the doors
// that it passes, and two that are each other's reverse are one door that goes both ways.
//
// A door that uses a key up, or is a shortcut, must be one door of the lock graph too, or it would be paid
// for twice. So an edge through a door is dropped if another can stand in for it.

#include "libcore/verify/tiles/move_game.h"

namespace mortar {

MoveGraph moveGraphOf(const Layout& layout, const std::vector<std::shared_ptr<const RoomGround>>& grounds,
                      const Movement& movement, const StopToken& stop) {
    std::vector<MoveMap::PlacedGround> rooms;
    for (int room = 0; room < std::ssize(grounds); ++room)
        rooms.push_back({layout.tilesOf(room).origin(), grounds[room]});
    std::vector<MoveMap::Passage> doors;
    for (const Door& door : layout.doors) {
        const Gate& gate = gateOf(layout, door);
        doors.push_back({door.from, door.to, layout.tilesOf(door), !gate.lock.empty(), gate.way,
                         door.isStairs() ? std::optional(layout.stepThrough(door)) : std::nullopt});
    }
    return {std::make_shared<const MoveMap>(rooms, std::move(doors), stop), movement, stop};
}

MoveGame::MoveGame(const Layout& layout, const MoveGraph& graph, std::span<const MapObject> objects)
    : layout_(layout), graph_(graph), objects_(objects), roomOf_(graph.size(), none),
      lockGraph_(layout.graph->keys) {
    for (const MapObject& object : objects) {
        if (object.type == keyType)
            gaits_ |= graph.movement().gaitsOf({object.name});
        player_ = player_ == nullptr && object.type == playerType ? &object : player_;
        exit_ = exit_ == nullptr && object.type == exitType ? &object : exit_;
    }
    if (player_ == nullptr || ledgeOf(*player_) == none)
        return;
    std::vector<Names> keys(findRooms());
    for (const MapObject& object : objects)
        if (object.type == keyType && !object.name.empty() && roomOf(ledgeOf(object)) != none)
            keys[roomOf(ledgeOf(object))].push_back(object.name);
    for (const Names& names : keys)
        lockGraph_.addRoom(names);
    lockGraph_.start = roomOf(ledgeOf(*player_));
    lockGraph_.exit = exit_ == nullptr ? none : roomOf(ledgeOf(*exit_));
    addPassages(findTransitions());
}

int MoveGame::ledgeOf(const MapObject& object) const {
    return graph_.ledgeAt(placeOf(object), object.type == playerType ? plainGait : gaits_);
}

/// Returns how many there are.
int MoveGame::findRooms() {
    const std::vector<bool> isReached =
        graph_.digraphOf([this](const MoveGraph::Edge& edge) { return graph_.suits(edge, gaits_); })
            .reachableFrom({ledgeOf(*player_)});
    const std::vector<int> components =
        graph_
            .digraphOf([this](const MoveGraph::Edge& edge) {
                return edge.doors == 0 && graph_[edge.from].gait == 0 && graph_[edge.to].gait == 0;
            })
            .components();
    std::vector<int> componentOf = components;
    for (const MoveGraph::Edge& edge : graph_.edges())
        if (graph_[edge.from].gait != 0 && graph_[edge.to].gait == 0)
            componentOf[edge.from] = components[edge.to];
    std::vector<int> roomOfComponent(graph_.size(), none);
    int rooms = 0;
    for (int ledge = 0; ledge < graph_.size(); ++ledge)
        if (int& room = roomOfComponent[componentOf[ledge]]; isReached[ledge])
            roomOf_[ledge] = room = room == none ? rooms++ : room;
    return rooms;
}

MoveGame::Transitions MoveGame::findTransitions() const {
    Transitions all;
    for (const MoveGraph::Edge& edge : graph_.edges()) {
        if (roomOf(edge.from) == none || !graph_.suits(edge, gaits_) || roomOf(edge.from) == roomOf(edge.to))
            continue;
        Transition transition{roomOf(edge.from), roomOf(edge.to),
                              plainGait | 1U << graph_[edge.from].gait | 1U << graph_[edge.to].gait};
        for (const DoorUse use : graph_.doorsOf(edge)) {
            if (!includes(transition.doors, use.door))
                transition.doors.push_back(use.door);
            transition.takesShortcutBack = transition.takesShortcutBack || use.isBackward;
        }
        all.emplace(std::move(transition), edge.to);
    }
    // By the gaits: the ways between rooms that pass no door.
    std::map<GaitSet, Digraph> doorless;
    const auto leadsTo = [&](int from, int to, GaitSet gaits) {
        if (from != to && !doorless.contains(gaits)) {
            std::vector<Digraph::Arc> arcs;
            for (const auto& entry : all)
                if (entry.first.doors.empty() && (entry.first.gaits & ~gaits) == 0)
                    arcs.emplace_back(entry.first.from, entry.first.to);
            doorless.emplace(gaits, Digraph(lockGraph_.rooms(), std::move(arcs)));
        }
        return from == to || doorless.at(gaits).reachableFrom({from})[to];
    };
    for (auto next = all.begin(); next != all.end();) {
        const Transition& own = next->first;
        const auto standsIn = [&](const auto& entry) {
            const Transition& other = entry.first;
            return &other != &own && other.doors == own.doors && (other.gaits & ~own.gaits) == 0 &&
                   other.takesShortcutBack == own.takesShortcutBack &&
                   leadsTo(own.from, other.from, own.gaits) && leadsTo(other.to, own.to, own.gaits);
        };
        const bool isSpare = own.doors.empty() ? own.gaits != plainGait && all.contains({own.from, own.to})
                                               : std::ranges::any_of(all, standsIn);
        next = isSpare ? all.erase(next) : std::next(next);
    }
    return all;
}

bool MoveGame::staysOpen(int door) const {
    const Gate& gate = gateOf(layout_, layout_.doors[door]);
    return gate.way == Way::Shortcut || std::ranges::any_of(gate.lock, [this](const std::string& key) {
               return layout_.graph->keySpec(key).spent;
           });
}

void MoveGame::addPassages(const Transitions& transitions) {
    for (const auto& entry : transitions) {
        const Transition& own = entry.first;
        const bool isShortcut = std::ranges::any_of(
            own.doors, [this](int door) { return graph_.map().doors()[door].way == Way::Shortcut; });
        const auto reverse =
            transitions.find({own.to, own.from, own.gaits, own.doors, isShortcut && !own.takesShortcutBack});
        if (reverse == transitions.end() && own.takesShortcutBack)
            ambiguousDoor_ = own.doors[0];
        else if (reverse == transitions.end())
            addPassage({own, entry.second}, Way::Forward);
        else if (isShortcut ? !own.takesShortcutBack : own.from < own.to)
            addPassage({own, entry.second, reverse->second}, isShortcut ? Way::Shortcut : Way::Both);
    }
}

void MoveGame::addPassage(const Passage& passage, Way way) {
    Gate gate{graph_.movement().abilitiesOf(passage.forward.gaits), way};
    for (const int door : passage.forward.doors) {
        const Names before = gate.lock;
        for (const std::string& key : gateOf(layout_, layout_.doors[door]).lock)
            if (!includes(before, key) || layout_.graph->keySpec(key).spent)
                gate.lock.push_back(key);
        if (staysOpen(door) && ++passagesOfDoor_[door] > 1)
            ambiguousDoor_ = door;
    }
    lockGraph_.addDoor(passage.forward.from, passage.forward.to, gate);
    passages_.push_back(passage);
}

void MoveGame::Follower::unlock(Step step) {
    const Transition& transition = game_.passages_[step.door].forward;
    gaits_ |= transition.gaits;
    openDoors_.insert(transition.doors.begin(), transition.doors.end());
}

void MoveGame::Follower::take(Step step) {
    unlock(step);
    const Passage& passage = game_.passages_[step.door];
    goToLedge(step.to == passage.forward.to ? passage.ledgeAtTo : passage.ledgeAtFrom);
}

void MoveGame::Follower::fetch(const std::string& key) {
    for (const MapObject& object : game_.objects_) {
        if (object.type == keyType && object.name == key &&
            game_.roomOf(game_.ledgeOf(object)) == game_.roomOf(walker_.ledge()) &&
            taken_.insert(&object).second) {
            goTo(object);
            return;
        }
    }
}

void MoveGame::Follower::goTo(const MapObject& object) {
    goToLedge(game_.ledgeOf(object));
    if (walker_.ledge() == game_.ledgeOf(object))
        walker_.stepTo(placeOf(object));
}

void MoveGame::Follower::goToLedge(int ledge) {
    const MoveGraph& graph = game_.graph_;
    // A walk over a closed hatch would puzzle whoever sees the hatch drawn open, so that comes second.
    for (const bool usesHatches : {false, true}) {
        const auto isUsable = [&](const MoveGraph::Edge& edge) {
            return graph.suits(edge, gaits_) && (usesHatches || graph[edge.to].hatch == none) &&
                   std::ranges::all_of(graph.doorsOf(edge),
                                       [this](DoorUse use) { return openDoors_.contains(use.door); });
        };
        if (walker_.goTo([ledge](int other) { return other == ledge; }, isUsable))
            return;
    }
}

} // namespace mortar

#include "tests/support/slow_tile_player.h"

#include "libcore/model/doors.h"

#include <utility>

namespace mortar::test {

SlowTilePlayer::SlowTilePlayer(const Dungeon& dungeon)
    : dungeon_(dungeon), reached_(dungeon.contents.tiles.size()) {
    std::copy_if(dungeon.contents.objects.begin(), dungeon.contents.objects.end(), std::back_inserter(keys_),
                 [](const MapObject& object) { return object.type == keyType; });
    for (const Door& door : dungeon.layout().doors)
        if (const Gate& gate = gateOf(dungeon.layout(), door); !gate.isOpen() || door.isStairs())
            gates_.push_back({door, gate, door.isStairs() ? Rect() : doorTiles(door, dungeon.recipe.chunk)});

    const Point start = dungeon.objectOf(playerType)->box.origin();
    std::vector<State> states{{start.x, start.y}};
    std::map<State, std::vector<State>> before{{states[0], {}}};
    std::vector<State> winners;
    for (std::size_t head = 0; head < states.size(); ++head) {
        const State state = states[head];
        reached_[{state.x, state.y}] = 1;
        canWin_[state] = dungeon.objectOf(exitType)->box.contains(Point{state.x, state.y});
        if (canWin_[state])
            winners.push_back(state);
        std::vector<std::optional<State>> moves{pickUp(state), takeStairs(state)};
        for (const Point way : stepOfSide)
            moves.push_back(step(state, Point{state.x, state.y} + way));
        for (const std::optional<State>& next : moves) {
            if (next && !before.contains(*next))
                states.push_back(*next);
            if (next)
                before[*next].push_back(state);
        }
    }
    for (std::size_t head = 0; head < winners.size(); ++head)
        for (const State& state : before.at(winners[head]))
            if (!std::exchange(canWin_.at(state), true))
                winners.push_back(state);
}

SlowTilePlayer::State SlowTilePlayer::pickUp(State state) const {
    for (std::size_t key = 0; key < keys_.size(); ++key)
        state.taken |= keys_[key].box.contains(Point{state.x, state.y}) ? 1U << key : 0;
    return state;
}

bool SlowTilePlayer::holds(const State& state, const Names& lock) const {
    std::map<std::string, int> held;
    for (std::size_t key = 0; key < keys_.size(); ++key)
        held[keys_[key].name] += static_cast<int>(state.taken >> key & 1U);
    for (std::size_t gate = 0; gate < gates_.size(); ++gate)
        for (const std::string& key : gates_[gate].gate.lock)
            held[key] -= dungeon_.recipe.keySpec(key).spent ? static_cast<int>(state.opened >> gate & 1U) : 0;
    return std::all_of(lock.begin(), lock.end(),
                       [&held](const std::string& key) { return --held[key] >= 0; });
}

/// A lock bars all of its door's tiles. A one-way door bars the step from the far wall into the near one. No
/// door is both.
std::optional<SlowTilePlayer::State> SlowTilePlayer::step(State state, Point to) const {
    const Point from{state.x, state.y};
    if (!dungeon_.contents.isSafe(to) || std::abs(to.x - from.x) + std::abs(to.y - from.y) != 1)
        return std::nullopt;
    for (std::size_t index = 0; index < gates_.size(); ++index) {
        const auto& [door, gate, tiles] = gates_[index];
        if (!tiles.contains(to) || (state.opened >> index & 1U) != 0)
            continue;
        const Point onward = stepTowards(door.side);
        if (!holds(state, gate.lock) ||
            (gate.way != Way::Both && tiles.contains(from) && to == from - onward))
            return std::nullopt;
        if (!gate.lock.empty() || (gate.way == Way::Shortcut && tiles.contains(from) && to == from + onward))
            state.opened |= 1U << index;
    }
    return State{to.x, to.y, state.taken, state.opened};
}

/// The tile of stairs is plain floor, from which a player may change floors.
std::optional<SlowTilePlayer::State> SlowTilePlayer::takeStairs(State state) const {
    for (std::size_t index = 0; index < gates_.size(); ++index) {
        const auto& [door, gate, tiles] = gates_[index];
        const Point near = dungeon_.layout().nearTilesOf(door).origin();
        const Point far = dungeon_.layout().farTilesOf(door).origin();
        const Point here{state.x, state.y};
        if (!door.isStairs() || (here != near && here != far))
            continue;
        if ((state.opened >> index & 1U) == 0 &&
            (!holds(state, gate.lock) || (here == far && gate.way != Way::Both)))
            return std::nullopt;
        state.opened |= !gate.lock.empty() || gate.way == Way::Shortcut ? 1U << index : 0;
        const Point there = here == near ? far : near;
        return State{there.x, there.y, state.taken, state.opened};
    }
    return std::nullopt;
}

SlowTilePlayer::Ending SlowTilePlayer::after(const std::vector<Point>& walk) const {
    if (walk.empty() || walk[0] != dungeon_.objectOf(playerType)->box.origin())
        return Ending::Illegal;
    std::optional<State> state = State{walk[0].x, walk[0].y};
    const FloorBands& floors = dungeon_.contents.floors;
    for (std::size_t index = 1; index < walk.size() && state; ++index)
        state = floors.floorAt(walk[index]) == floors.floorAt(walk[index - 1])
                    ? step(pickUp(*state), walk[index])
                    : takeStairs(*state);
    return !state ? Ending::Illegal : canWin_.at(*state) ? Ending::Open : Ending::Stuck;
}

std::set<int> SlowTilePlayer::freelyJoinedTo(int room) const {
    std::set<int> joined{room};
    for (std::size_t known = 0; std::exchange(known, joined.size()) < joined.size();)
        for (const Door& door : dungeon_.layout().doors)
            if (gateOf(dungeon_.layout(), door).isOpen() &&
                (joined.contains(door.from) || joined.contains(door.to)))
                joined.insert({door.from, door.to});
    return joined;
}

QString SlowTilePlayer::brokenPromise() const {
    for (const auto& entry : canWin_)
        if (!entry.second)
            return QString("a player can be stuck at %1, %2").arg(entry.first.x).arg(entry.first.y);
    for (const MapObject& object : dungeon_.contents.objects)
        if (isEssential(object.type) &&
            (!reaches(object.box.origin()) || isDoor(dungeon_.contents.tiles[object.box.origin()])))
            return QString::fromStdString("the " + object.type + " is not on floor that can be reached");
    for (const Door& door : dungeon_.layout().doors) {
        bool isPassed = true;
        forEachPoint(dungeon_.layout().tilesOf(door),
                     [&](Point tile) { isPassed = isPassed && reaches(tile); });
        if (!isPassed)
            return QString("the door from %1 to %2 is out of reach").arg(door.from).arg(door.to);
    }
    return findBypass();
}

/// With all gates walled up, a walk from one door must not come to a door that only a gate leads to.
QString SlowTilePlayer::findBypass() const {
    const auto isInGate = [this](Point tile) {
        return std::any_of(gates_.begin(), gates_.end(),
                           [tile](const GatedDoor& gate) { return gate.tiles.contains(tile); });
    };
    std::vector<std::pair<int, Point>> insides;
    for (Door door : dungeon_.layout().doors)
        for (int end = 0; end < 2; ++end, door.reverse())
            forEachPoint(dungeon_.layout().nearTilesOf(door), [&](Point tile) {
                insides.emplace_back(door.from, isInGate(tile) ? tile - stepTowards(door.side) : tile);
            });
    for (const auto& [room, start] : insides) {
        Grid<std::uint8_t> reached(reached_.size());
        flood(start, [&](Point tile) {
            return dungeon_.contents.isSafe(tile) && !isInGate(tile) && std::exchange(reached[tile], 1) == 0;
        });
        const std::set<int> joined = freelyJoinedTo(room);
        for (const auto& [other, tile] : insides)
            if (reached.valueOr(tile, 0) != 0 && !joined.contains(other))
                return QString("a gap leads from room %1 round a gate to room %2").arg(room).arg(other);
    }
    return {};
}

} // namespace mortar::test

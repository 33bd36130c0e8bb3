#include "tests/support/slow_mover.h"

namespace mortar::test {

bool SlowMover::touches(int x, int y, std::initializer_list<Terrain> terrains) const {
    for (int across = 0; across < gait_.size.width; ++across)
        for (int up = 0; up < gait_.size.height; ++up)
            if (includes(terrains, tiles_.valueOr({x + across, y - up}, Terrain::Outside)))
                return true;
    return false;
}

bool SlowMover::fits(int x, int y) const {
    return !touches(x, y, {Terrain::Outside, Terrain::Solid, Terrain::Hazard}) &&
           (gait_.swims || !touches(x, y, {Terrain::Water}));
}

bool SlowMover::stands(int x, int y) const {
    bool isHeld = view_ == Viewpoint::Top || touches(x, y, {Terrain::Ladder, Terrain::Slope, Terrain::Water});
    for (int across = 0; across < gait_.size.width; ++across)
        isHeld =
            isHeld || includes(std::array{Terrain::Solid, Terrain::Platform, Terrain::Ladder, Terrain::Slope},
                               tiles_.valueOr({x + across, y + 1}, Terrain::Outside));
    return isHeld && fits(x, y);
}

Places SlowMover::leapsFrom(int x, int y) const {
    Places ends;
    for (const Point step : stepOfSide) {
        for (int far = 1; far <= gait_.jumpLength + 1; ++far) {
            const Point end{x + far * step.x, y + far * step.y};
            if (fits(end.x, end.y))
                ends.emplace(end.x, end.y);
            if (fits(end.x, end.y) || touches(end.x, end.y, {Terrain::Outside, Terrain::Solid}))
                break;
        }
    }
    return ends;
}

Places SlowMover::endsFrom(int x, int y) const {
    if (view_ == Viewpoint::Top)
        return leapsFrom(x, y);
    const int beats = 2 * gait_.jumpHeight;
    const auto stepsOn = [&](int beat) {
        return beats == 0 ? 0 : beat * gait_.jumpLength / beats - (beat - 1) * gait_.jumpLength / beats;
    };
    Places ends;
    std::set<std::tuple<int, int, bool, int, int>> seen;
    const std::function<void(int, int, bool, int, int)> fly = [&](int atX, int atY, bool rises, int beat,
                                                                  int steps) {
        if (!fits(atX, atY) || !seen.emplace(atX, atY, rises, beat, steps).second)
            return;
        if (stands(atX, atY)) {
            ends.emplace(atX, atY);
            if (!rises)
                return;
        }
        for (const int across : steps > 0 ? std::vector{-1, 1} : std::vector<int>())
            fly(atX + across, atY, rises, beat, steps - 1);
        if (rises && beat < gait_.jumpHeight)
            fly(atX, atY - 1, true, beat + 1, stepsOn(beat + 1));
        if (rises && beat > 0)
            fly(atX, atY, false, beat, steps + 1);
        if (const int next = beat % std::max(beats, 1) + 1; !rises)
            fly(atX, atY + 1, false, next, stepsOn(next));
    };
    fly(x, y, true, 0, 0);
    for (const Point step : stepOfSide)
        if (step.y >= 0 || touches(x, y, {Terrain::Ladder, Terrain::Slope, Terrain::Water}))
            fly(x + step.x, y + step.y, false, 0, 0);
    return ends;
}

Grid<Terrain> terrainOf(const Dungeon& dungeon, const Names& keys) {
    const Layout& layout = dungeon.layout();
    Grid<Terrain> tiles(dungeon.contents.tiles.size());
    for (const Room& room : layout.rooms) {
        const Grid<Terrain> drawn = room.orientation.of(dungeon.recipe[room.prefab].ground);
        forEachPoint(room.box, [&](Point tile) {
            tiles[tile] =
                dungeon.contents.tiles[tile] == Tile::Wall ? Terrain::Solid : drawn[tile - room.box.origin()];
        });
    }
    for (const Door& door : layout.doors)
        for (const std::string& key : gateOf(layout, door).lock)
            if (!includes(keys, key))
                tiles.fill(layout.tilesOf(door), Terrain::Solid);
    return tiles;
}

namespace {

std::vector<SlowMover> moversWith(const Dungeon& dungeon, const Names& keys) {
    const Movement& movement = dungeon.recipe.movement;
    std::vector<SlowMover> movers;
    for (int gait = 0; gait < std::ssize(movement.gaits()); ++gait)
        if (hasBit(movement.gaitsOf(keys), gait))
            movers.emplace_back(terrainOf(dungeon, keys), movement.view, movement.gaits()[gait]);
    return movers;
}

template <typename State>
std::set<State> statesLeadingTo(std::vector<State> goals, const std::map<State, std::vector<State>>& before) {
    std::set<State> found(goals.begin(), goals.end());
    for (std::size_t head = 0; head < goals.size(); ++head)
        for (const State& earlier : before.at(goals[head]))
            if (found.insert(earlier).second)
                goals.push_back(earlier);
    return found;
}

} // namespace

Safety slowSafetyOf(const Dungeon& dungeon) {
    using State = std::tuple<int, int, std::set<std::string>>;
    std::map<std::set<std::string>, std::vector<SlowMover>> movers;
    const Point start = dungeon.objectOf(playerType)->box.origin();
    std::vector<State> states{{start.x, start.y, {}}};
    std::map<State, std::vector<State>> before{{states[0], {}}};
    std::vector<State> winning;
    for (std::size_t head = 0; head < states.size(); ++head) {
        const State state = states[head];
        const Point at{std::get<0>(state), std::get<1>(state)};
        const std::set<std::string>& held = std::get<2>(state);
        const auto reach = [&](const State& next) {
            if (!before.contains(next))
                states.push_back(next);
            before[next].push_back(state);
        };
        if (!movers.contains(held))
            movers[held] = moversWith(dungeon, {held.begin(), held.end()});
        for (const SlowMover& mover : movers[held])
            for (const auto& [x, y] : mover.stands(at.x, at.y) ? mover.endsFrom(at.x, at.y) : Places())
                reach({x, y, held});
        for (const MapObject& object : dungeon.contents.objects) {
            std::set<std::string> more = held;
            if (object.box.origin() == at && object.type == keyType && more.insert(object.name).second)
                reach({at.x, at.y, more});
            else if (object.box.origin() == at && object.type == exitType)
                winning.push_back(state);
        }
    }
    const std::set<State> canWin = statesLeadingTo(winning, before);
    return canWin.size() == states.size() ? Safety::Safe
           : canWin.empty()               ? Safety::Unwinnable
                                          : Safety::SoftLock;
}

} // namespace mortar::test

#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/rules/entrance_side_rule.h"

namespace mortar {
namespace {

class DoorCheck {
    using Kind = RecipeFault::Kind;

public:
    DoorCheck(const Recipe& recipe, Faults& faults)
        : recipe_(recipe), faults_(faults), templates_(templatesOf(recipe)), forbidden_(recipe.rooms.size()) {
        for (int index = 0; index < std::ssize(recipe.rules); ++index)
            if (const auto entrance = entranceForbiddenBy(recipe.rules[index]);
                entrance && recipe.rules[index].enabled)
                forbidden_[entrance->spec].push_back(index);
    }

    void run() {
        std::vector<int> doors(recipe_.rooms.size());
        std::vector<int> entrances(recipe_.rooms.size());
        std::map<std::pair<int, int>, int> direct;
        for (const Link& link : recipe_.links) {
            ++doors[link.from];
            ++doors[link.to];
            ++entrances[link.to];
            if (link.mostFillers == 0 && link.from != link.to)
                ++direct[{link.from, link.to}];
        }
        const std::size_t before = faults_.size();
        for (int room = 0; room < std::ssize(recipe_.rooms); ++room) {
            if (const int edges = mostEdges(room, everySide); doors[room] > edges)
                faults_.push_back(
                    {.kind = Kind::TooManyDoors, .rooms = {room}, .needed = doors[room], .possible = edges});
            else if (const int ways = mostEdges(room, waysInto(room)); entrances[room] > ways)
                faults_.push_back({.kind = Kind::NoWayIn,
                                   .rooms = {room},
                                   .rules = forbidden_[room],
                                   .needed = entrances[room],
                                   .possible = ways});
        }
        // What follows would only say the same again.
        if (faults_.size() == before)
            for (const auto& pair : direct)
                checkSharedWall(pair.first.first, pair.first.second, direct);
    }

private:
    Sides waysInto(int room) const {
        Sides sides = recipe_.rooms[room].entrance;
        for (const int rule : forbidden_[room])
            sides = sides.without(entranceForbiddenBy(recipe_.rules[rule])->sides);
        return sides;
    }

    int mostEdges(int room, Sides sides) const {
        int most = 0;
        for (const RoomTemplate& shape : templates_.of(room))
            most = std::max(most, shape.socketsOn(sides));
        return most;
    }

    /// Two boxes touch along one side at most, so all doors between them are in one wall.
    void checkSharedWall(int from, int to, const std::map<std::pair<int, int>, int>& direct) {
        const auto back = direct.find({to, from});
        if (back != direct.end() && to < from)
            return;
        const int needed = direct.at({from, to}) + (back == direct.end() ? 0 : back->second);
        const Sides sides = back == direct.end() ? waysInto(to) : waysInto(to) & opposites(waysInto(from));
        int possible = 0;
        for (const Side side : allSides)
            if (sides.contains(side))
                possible =
                    std::max(possible, std::min(mostEdges(to, {side}), mostEdges(from, {opposite(side)})));
        if (needed > possible)
            faults_.push_back({.kind = Kind::TooManySharedDoors,
                               .rooms = {from, to},
                               .needed = needed,
                               .possible = possible});
    }

    const Recipe& recipe_;
    Faults& faults_;
    TemplateSet templates_;
    /// For each room, the rules on its entrance.
    std::vector<std::vector<int>> forbidden_;
};

} // namespace

void checkDoors(const Recipe& recipe, Faults& faults) {
    DoorCheck(recipe, faults).run();
}

} // namespace mortar

#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/rules/all_rule_types.h"

namespace mortar {
namespace {

class DoorCheck {
public:
    DoorCheck(const Recipe& recipe, Findings& findings)
        : recipe_(recipe), findings_(findings), templates_(templatesOf(recipe)),
          forbidden_(recipe.rooms.size()) {
        for (int index = 0; index < std::ssize(recipe.rules); ++index)
            if (const auto entrance = entranceForbiddenBy(recipe.rules[index]);
                entrance && recipe.rules[index].enabled)
                forbidden_[entrance->spec].push_back(index);
    }

    void run() {
        const std::vector<int>& doors = templates_.doorsOfSpec;
        const std::vector<int> cells = cellsForStairs(recipe_);
        std::vector<int> entrances(recipe_.rooms.size());
        std::map<std::pair<int, int>, int> direct;
        for (const Link& link : recipe_.links) {
            if (link.rise != 0)
                continue;

            ++entrances[link.to];
            if (link.mostFillers == 0 && link.from != link.to)
                ++direct[{link.from, link.to}];
        }
        const std::size_t before = findings_.size();
        for (int room = 0; room < std::ssize(recipe_.rooms); ++room) {
            if (const int edges = mostEdges(room, everySide); doors[room] > edges)
                findings_.push_back({Message::tr("%1 needs %2 doors, but has only %3 chunk edges, and each "
                                                 "takes one door. Make it larger, or move a link.")
                                         .with(recipe_.rooms[room].name, doors[room], edges),
                                     {room}});
            else if (const int chunks = mostChunks(room); cells[room] > chunks)
                findings_.push_back({Message::tr("%1 has stairs to %2 rooms of one floor, and needs a chunk "
                                                 "for each, but has only %3. Make it larger, or move a link.")
                                         .with(recipe_.rooms[room].name, cells[room], chunks),
                                     {room}});
            else if (const int ways = mostEdges(room, waysInto(room)); entrances[room] > ways)
                findings_.push_back(
                    {describeNoWayIn(room, entrances[room], ways), {room}, none, forbidden_[room]});
        }
        // What follows would only say the same again.
        if (findings_.size() == before)
            for (const auto& pair : direct)
                checkSharedWall(pair.first.first, pair.first.second, direct);
    }

private:
    Message describeNoWayIn(int room, int needed, int possible) const {
        const RoomSpec& spec = recipe_.rooms[room];
        if (forbidden_[room].empty())
            return Message::tr("%n {link|links} must enter %1, but its entrance sides (%3) have room for %2.",
                               nullptr, needed)
                .with(spec.name, possible, listAll(sideNames(spec.entrance)));
        return Message::tr("%n {link|links} must enter %1, but the sides left by %3 have room for %2.",
                           nullptr, needed)
            .with(spec.name, possible, namesOfRules(recipe_, forbidden_[room]));
    }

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

    int mostChunks(int room) const {
        int most = 0;
        for (const RoomTemplate& shape : templates_.of(room))
            most = std::max(most, shape.room.openChunks());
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
            findings_.push_back({Message::tr("%1 must touch with %n {door|doors} between them, but their "
                                             "walls and entrances allow only %2. Put a filler on a link.",
                                             nullptr, needed)
                                     .with(listAll(namesOfRooms(recipe_, {from, to})), possible),
                                 {from, to}});
    }

    const Recipe& recipe_;
    Findings& findings_;
    TemplateSet templates_;
    /// For each room, the rules on its entrance.
    std::vector<std::vector<int>> forbidden_;
};

} // namespace

void checkDoors(const Recipe& recipe, Findings& findings) {
    DoorCheck(recipe, findings).run();
}

} // namespace mortar

#include "libcore/model/level_graph.h"
#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/recipe/room_groups.h"

namespace mortar {
namespace {

/// Chunks are like the squares of a chessboard: each door leads to the other colour, and so a ring of single
/// chunks has an even length.
std::vector<int> findOddRing(const Recipe& recipe) {
    const bool fillersAreSingle = recipe.traits().isOnGrid && recipe.fillerSizes == std::vector<Size>{{1, 1}};
    const auto isSingle = [&](int room) {
        return recipe.rooms[room].size ? recipe.rooms[room].size->area() == 1 : fillersAreSingle;
    };
    const auto hasKnownLength = [&](const Link& link) {
        return link.from != link.to && isSingle(link.from) && isSingle(link.to) &&
               (link.mostFillers == 0 || (fillersAreSingle && link.leastFillers == link.mostFillers));
    };
    const std::vector<std::vector<LinkStep>> stepsFrom = stepsFromEachRoom(recipe);
    std::vector<int> colour(recipe.rooms.size(), none);
    std::vector<int> parent(recipe.rooms.size(), none);
    const auto ringThrough = [&parent](int one, int other) {
        std::vector<int> ring;
        for (; one != none; one = parent[one])
            ring.push_back(one);
        std::vector<int> back;
        for (; std::find(ring.begin(), ring.end(), other) == ring.end(); other = parent[other])
            back.push_back(other);
        ring.erase(std::find(ring.begin(), ring.end(), other) + 1, ring.end());
        ring.insert(ring.end(), back.rbegin(), back.rend());
        return ring;
    };

    std::vector<int> queue;
    std::size_t head = 0;
    for (int root = 0; root < std::ssize(recipe.rooms); ++root) {
        if (colour[root] == none)
            colour[queue.emplace_back(root)] = 0;
        for (; head < queue.size(); ++head) {
            const int room = queue[head];
            for (const LinkStep step : stepsFrom[room]) {
                const int next = step.end(recipe);
                const int wanted = (colour[room] + 1 + recipe.links[step.link].mostFillers) % 2;
                if (!hasKnownLength(recipe.links[step.link]) || colour[next] == wanted)
                    continue;
                if (colour[next] != none)
                    return ringThrough(room, next);
                colour[queue.emplace_back(next)] = wanted;
                parent[next] = room;
            }
        }
    }
    return {};
}

} // namespace

void checkLinks(const Recipe& recipe, Faults& faults) {
    using Kind = RecipeFault::Kind;
    RoomGroups groups(recipe);
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        if (link.from == link.to && link.mostFillers == 0)
            faults.push_back({.kind = Kind::SelfLink, .link = index});

        groups.join(link);
    }
    RecipeFault cutOff{.kind = Kind::CutOff};
    for (int room = 0; room < std::ssize(recipe.rooms); ++room)
        if (!groups.reachesStart(room))
            cutOff.rooms.push_back(room);
    if (!cutOff.rooms.empty())
        faults.push_back(cutOff);
    for (const int end : std::set{0, recipe.exitSpec()})
        if (!recipe.rooms[end].isCertain())
            faults.push_back(
                {.kind = Kind::Worded,
                 .rooms = {end},
                 .words = Message::tr("%1 is the start or the exit, and so cannot come by chance.")
                              .with(recipe.rooms[end].name)});
}

void checkCycles(const Recipe& recipe, Faults& faults) {
    RoomGroups groups(recipe);
    for (int index = 0; index < std::ssize(recipe.links) && recipe.planner == PlannerKind::Restart; ++index) {
        const Link& link = recipe.links[index];
        if ((link.from != link.to || link.mostFillers > 0) && groups.areJoined(link.from, link.to))
            faults.push_back({.kind = RecipeFault::Kind::Cycle, .link = index});
        groups.join(link);
    }
    if (std::vector<int> ring = findOddRing(recipe); !ring.empty())
        faults.push_back({.kind = RecipeFault::Kind::OddRing, .rooms = std::move(ring)});
}

} // namespace mortar

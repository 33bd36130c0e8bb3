#include "libcore/base/digraph.h"
#include "libcore/model/level_graph.h"
#include "libcore/verify/recipe/checks.h"

namespace mortar {
namespace {

/// Chunks are like the squares of a chessboard: each door leads to the other colour, and so a ring of single
/// chunks has an even length. Stairs keep the colour.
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

    std::vector<int> queue;
    std::size_t head = 0;
    for (int root = 0; root < std::ssize(recipe.rooms); ++root) {
        if (colour[root] == none)
            colour[queue.emplace_back(root)] = 0;
        for (; head < queue.size(); ++head) {
            const int room = queue[head];
            for (const LinkStep step : stepsFrom[room]) {
                const int next = step.end(recipe);
                const int wanted =
                    (colour[room] + (step.rise(recipe) == 0 ? 1 : 0) + recipe.links[step.link].mostFillers) %
                    2;
                if (!hasKnownLength(recipe.links[step.link]) || colour[next] == wanted)
                    continue;
                if (colour[next] != none)
                    return pathInTree(parent, room, next);
                colour[queue.emplace_back(next)] = wanted;
                parent[next] = room;
            }
        }
    }
    return {};
}

} // namespace

void checkLinks(const Recipe& recipe, Findings& findings) {
    RoomGroups groups(recipe);
    for (int index = 0; index < std::ssize(recipe.links); ++index) {
        const Link& link = recipe.links[index];
        if (link.from == link.to && recipe.fillersOf(link).most == 0 && link.via.empty())
            findings.push_back(
                {Message::tr(
                     "the link from %1 leads straight back into its room. Give it fillers, or remove it.")
                     .with(linkName(recipe, index)),
                 {},
                 index});

        groups.join(link);
    }
    std::vector<int> cutOff;
    for (int room = 0; room < std::ssize(recipe.rooms); ++room)
        if (!groups.reachesStart(room))
            cutOff.push_back(room);
    if (!cutOff.empty())
        findings.push_back(
            {.message = Message::tr("no links lead from the start, %1, to %2.")
                            .with(recipe.rooms[0].name, listSome(namesOfRooms(recipe, cutOff))),
             .rooms = cutOff,
             .kind = Finding::Kind::OutOfReach});
    for (const int end : std::set{0, recipe.exitSpec()})
        if (!recipe.rooms[end].isCertain())
            findings.push_back({Message::tr("%1 is the start or the exit, and so cannot be optional.")
                                    .with(recipe.rooms[end].name),
                                {end}});
    checkFloors(recipe, findings);
}

void checkCycles(const Recipe& recipe, Findings& findings) {
    RoomGroups groups(recipe);
    for (int index = 0; index < std::ssize(recipe.links) && recipe.planner == PlannerKind::Restart; ++index) {
        const Link& link = recipe.links[index];
        if ((link.from != link.to || recipe.fillersOf(link).most > 0) && groups.areJoined(link.from, link.to))
            findings.push_back({Message::tr("the link from %1 closes a cycle, which the restart planner "
                                            "cannot lay out. Use the backtrack planner.")
                                    .with(linkName(recipe, index)),
                                {},
                                index});
        groups.join(link);
    }
    if (const std::vector<int> ring = findOddRing(recipe); !ring.empty())
        findings.push_back({Message::tr("%1 form a ring with an odd number of 1x1 rooms, which no grid can "
                                        "hold. Make one larger, or add a filler.")
                                .with(listAll(namesOfRooms(recipe, ring))),
                            ring});
}

} // namespace mortar

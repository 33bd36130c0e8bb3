// The parts of a recipe form a context-free grammar, and the fewest rooms that a part can grow into is its
// shortest derivation. That is found by fixed-point iteration, as in the Bellman-Ford algorithm: all parts
// start as endless, and each round works every bound out again from those of the round before. A part that is
// still endless when nothing changes has no finite derivation. It takes at most as many rounds as there are
// parts.

#include "libcore/recipe/growth_bounds.h"

#include <climits>
#include <deque>

namespace mortar {
namespace {

int cappedSum(int sum, std::int64_t more) {
    return static_cast<int>(std::min<std::int64_t>(sum + more, GrowthBounds::endless));
}

bool lower(int& bound, int to) {
    return to < std::exchange(bound, std::min(bound, to));
}

} // namespace

SureItems::SureItems(const LevelGraph& graph)
    : rooms(graph.rooms.size()), links(graph.links.size()), doors(graph.rooms.size()) {
    const std::vector<std::vector<LinkStep>> stepsFrom = stepsFromEachRoom(graph);
    // Growth draws again until the way out is joined to the way in, so both are sure.
    std::vector<int> front{0};
    if (graph.exitSpec() > 0)
        front.push_back(graph.exitSpec());
    rooms.front() = rooms.back() = true;
    while (!front.empty()) {
        const int room = front.back();
        front.pop_back();
        for (const LinkStep step : stepsFrom[room]) {
            const int next = step.end(graph);
            if (graph.links[step.link].chance < 1 || !graph.rooms[next].isCertain())
                continue;
            links[step.link] = true;
            ++doors[room];
            if (!rooms[next])
                rooms[front.emplace_back(next)] = true;
        }
    }
}

GrowthBounds::GrowthBounds(const Recipe& recipe) : recipe_(recipe) {
    std::map<std::string_view, int> usable;
    for (const Section& section : sectionsOf(recipe))
        sections.push_back({.section = section, .sure = SureItems(*section.graph)});
    int index = 0;
    for (const auto& [name, part] : recipe.parts) {
        sections[++index].weight = part.weight;
        sections[index].mostUses = part.max.value_or(endless);
        if (part.weight > 0 && part.max != 0)
            usable[name] = index;
    }
    const auto addLink = [&](const Link& link) {
        OfLink& row = links.emplace_back(OfLink{.count = link.via.empty() ? Range() : link.count});
        for (const std::string& name : link.via)
            if (usable.contains(name))
                row.parts.push_back(usable.at(name));
    };
    for (const OfSection& entry : sections)
        std::ranges::for_each(entry.section.graph->links, addLink);
    for (const Branch& branch : recipe.branches)
        addLink(branch.link);
    while (relax()) {
    }
    leastRooms_ = sections[0].leastRooms;
    int link = firstBranchLink(recipe);
    for (const Branch& branch : recipe.branches)
        leastRooms_ =
            cappedSum(leastRooms_, std::int64_t{links[link++].leastRooms} * (branch.link.chance < 1 ? 0 : 1));
}

bool GrowthBounds::relax() {
    std::vector<int> nestings;
    for (OfLink& row : links) {
        int nesting = endless;
        for (const int part : row.parts) {
            lower(row.leastRoomsOfPart, sections[part].leastRooms);
            lower(nesting, sections[part].leastNesting);
        }
        row.leastRooms = cappedSum(0, std::int64_t{row.count.least} * row.leastRoomsOfPart);
        nestings.push_back(row.count.least == 0 ? 0 : nesting);
    }
    bool hasChanged = false;
    for (OfSection& entry : sections) {
        auto rooms = static_cast<int>(std::ranges::count(entry.sure.rooms, true));
        int nesting = 0;
        for (int link = 0; link < std::ssize(entry.sure.links); ++link) {
            if (!entry.sure.links[link])
                continue;
            rooms = cappedSum(rooms, links[entry.section.firstLink + link].leastRooms);
            nesting = std::max(nesting, nestings[entry.section.firstLink + link]);
        }
        hasChanged = lower(entry.leastRooms, rooms) || hasChanged;
        hasChanged = lower(entry.leastNesting, cappedSum(nesting, 1)) || hasChanged;
    }
    return hasChanged;
}

std::vector<int> GrowthBounds::leastRoomsWithEach() const {
    // Each takes the place of the cheapest part in some row, so this is a shortest path from the recipe's own
    // graph.
    std::vector<int> least(sections.size(), INT_MAX);
    least[0] = leastRooms_;
    std::deque<int> front{0};
    const auto offer = [&](int before, const OfLink& row, bool isCounted) {
        const int counted = isCounted ? row.leastRooms : 0;
        const int others =
            cappedSum(0, std::int64_t{std::max(0, row.count.least - 1)} * row.leastRoomsOfPart);
        for (const int part : row.count.most > 0 ? row.parts : std::vector<int>())
            if (lower(least[part],
                      std::max(before, cappedSum(before - counted, others + sections[part].leastRooms))))
                front.push_back(part);
    };
    int branchLink = firstBranchLink(recipe_);
    for (const Branch& branch : recipe_.branches)
        offer(leastRooms_, links[branchLink++], branch.link.chance >= 1);
    while (!front.empty()) {
        const int owner = front.front();
        front.pop_front();
        const OfSection& entry = sections[owner];
        for (int link = 0; link < std::ssize(entry.sure.links); ++link)
            offer(least[owner], links[entry.section.firstLink + link], entry.sure.links[link]);
    }
    std::ranges::replace(least, INT_MAX, none);
    return least;
}

} // namespace mortar

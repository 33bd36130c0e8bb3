#include "libcore/check/knots.h"

#include "libcore/recipe/link_steps.h"

#include <map>
#include <numeric>
#include <set>

namespace mortar {
namespace {

constexpr std::size_t mostLinksInKnot = 16;
using StepLists = std::vector<std::vector<LinkStep>>;

Knot knotRound(const Recipe& recipe, const StepLists& stepsFrom, int hub) {
    const auto isDirect = [&recipe](LinkStep step) { return recipe.links[step.link].mostFillers == 0; };
    Knot knot;
    std::set<int> near;
    for (const LinkStep step : stepsFrom[hub]) {
        if (isDirect(step))
            near.insert(step.end(recipe));
        if (isDirect(step) || (step.end(recipe) == hub && !step.backwards))
            knot.push_back(step.link);
    }
    std::map<int, Knot> waysTo;
    for (const int room : near)
        for (const LinkStep step : stepsFrom[room])
            if (const int end = step.end(recipe);
                isDirect(step) && end != hub && !(near.contains(end) && step.backwards))
                waysTo[end].push_back(step.link);
    for (const auto& [room, links] : waysTo)
        if (links.size() > 1 || near.contains(room))
            knot.insert(knot.end(), links.begin(), links.end());
    return knot;
}

/// One for each link that a breadth-first tree leaves out.
void addCycles(const Recipe& recipe, const StepLists& stepsFrom, std::vector<Knot>& knots) {
    std::vector<LinkStep> wayTo(recipe.rooms.size());
    std::vector<int> depth(recipe.rooms.size(), none);
    std::vector<int> queue{0};
    depth[0] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const LinkStep step : stepsFrom[queue[head]]) {
            int one = step.start(recipe);
            int other = step.end(recipe);
            if (depth[other] == none) {
                depth[queue.emplace_back(other)] = depth[one] + 1;
                wayTo[other] = step;
            } else if (!step.backwards && step.link != wayTo[one].link) {
                Knot& cycle = knots.emplace_back(Knot{step.link});
                while (one != other && cycle.size() <= mostLinksInKnot) {
                    int& deeper = depth[one] > depth[other] ? one : other;
                    cycle.push_back(wayTo[deeper].link);
                    deeper = wayTo[deeper].start(recipe);
                }
            }
        }
    }
}

} // namespace

std::vector<Knot> knotsOf(const Recipe& recipe) {
    const StepLists stepsFrom = stepsFromEachRoom(recipe);
    std::vector<Knot> knots;
    knots.reserve(recipe.rooms.size());
    for (int room = 0; room < std::ssize(recipe.rooms); ++room)
        knots.push_back(knotRound(recipe, stepsFrom, room));
    addCycles(recipe, stepsFrom, knots);
    Knot& all = knots.emplace_back(recipe.links.size());
    std::iota(all.begin(), all.end(), 0);
    std::erase_if(knots, [](const Knot& knot) { return knot.empty() || knot.size() > mostLinksInKnot; });
    return knots;
}

} // namespace mortar

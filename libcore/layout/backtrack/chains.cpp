#include "libcore/layout/backtrack/chains.h"

namespace mortar {

namespace {

/// Breadth first: the links that lead out of a group are all laid soon after it. If one finds no way out,
/// that then shows before much hangs on the others.
std::vector<LinkRun> withBranchesEarly(const Recipe& recipe, int standing) {
    std::vector<LinkRun> runs = hardestFirst(recipe, standing);
    std::vector<int> groupOf(recipe.rooms.size());
    std::vector<int> depth(recipe.rooms.size());
    int groups = 0;
    for (const LinkRun& run : runs)
        for (const LinkStep step : run.steps) {
            groupOf[step.end(recipe)] = run.closes ? groupOf[step.start(recipe)] : ++groups;
            depth[step.end(recipe)] = depth[step.start(recipe)] + (run.closes ? 0 : 1);
        }
    const auto keyOf = [&](const LinkRun& run) {
        return std::tuple(depth[run.steps[0].start(recipe)], groupOf[run.steps[0].start(recipe)],
                          !run.closes);
    };
    std::stable_sort(runs.begin(), runs.end(), [&keyOf](const LinkRun& one, const LinkRun& other) {
        return keyOf(one) < keyOf(other);
    });
    return runs;
}

} // namespace

std::vector<Run> runsOf(const Recipe& recipe, int standing) {
    std::vector<Run> runs(1);
    for (int spec = 0; spec < std::max(1, standing); ++spec)
        runs[0].specs.push_back(spec);
    std::vector<int> runOfSpec(recipe.rooms.size());
    for (const LinkRun& links : withBranchesEarly(recipe, standing)) {
        const auto index = static_cast<int>(runs.size());
        const int parent = runOfSpec[links.steps[0].start(recipe)];
        const int group = runs[parent].group;
        const int goal = links.closes ? runOfSpec[links.steps.back().end(recipe)] : none;
        runs[parent].dependents.push_back(index);
        if (links.closes && goal != parent)
            runs[goal].dependents.push_back(index);
        (links.closes ? runs[group].cycles : runs[group].branches).push_back(index);
        const int rooms = static_cast<int>(links.steps.size()) - (links.closes ? 1 : 0);
        runs.push_back(
            {links, {}, parent, goal, links.closes ? group : index, {}, {}, {}, std::max(1, rooms)});
        for (int room = 0; room < rooms; ++room)
            runOfSpec[runs[runs.back().group].specs.emplace_back(links.steps[room].end(recipe))] = index;
    }
    for (std::size_t run = runs.size() - 1; run > 0; --run)
        runs[runs[run].parent].weight += runs[run].weight;
    return runs;
}

} // namespace mortar

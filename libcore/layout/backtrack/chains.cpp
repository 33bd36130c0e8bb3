#include "libcore/layout/backtrack/chains.h"

namespace mortar {

namespace {

/// Sorts the chains breadth first, so that all bridges out of a group are placed soon after it. If one of
/// them finds no way out, that shows before much has been built on the others.
std::vector<LinkChain> withBranchesEarly(const LevelGraph& graph, int kept) {
    std::vector<LinkChain> chains = decompose(graph, kept);
    std::vector<int> groupOf(graph.rooms.size());
    std::vector<int> depth(graph.rooms.size());
    int groups = 0;
    for (const LinkChain& chain : chains)
        for (const LinkStep step : chain.links) {
            groupOf[step.end(graph)] = chain.closes ? groupOf[step.start(graph)] : ++groups;
            depth[step.end(graph)] = depth[step.start(graph)] + (chain.closes ? 0 : 1);
        }
    const auto keyOf = [&](const LinkChain& chain) {
        return std::tuple(depth[chain.links[0].start(graph)], groupOf[chain.links[0].start(graph)],
                          !chain.closes);
    };
    std::ranges::stable_sort(chains, {}, keyOf);
    return chains;
}

} // namespace

std::vector<Chain> chainsOf(const LevelGraph& graph, int kept) {
    std::vector<Chain> chains(1);
    for (int spec = 0; spec < std::max(1, kept); ++spec)
        chains[0].specs.push_back(spec);
    std::vector<int> chainOfSpec(graph.rooms.size());
    for (const LinkChain& ordered : withBranchesEarly(graph, kept)) {
        const auto index = sizeOf(chains);
        const int parent = chainOfSpec[ordered.links[0].start(graph)];
        const int group = chains[parent].groupEntry;
        const int goal = ordered.closes ? chainOfSpec[ordered.links.back().end(graph)] : none;
        chains[parent].dependents.push_back(index);
        if (ordered.closes && goal != parent)
            chains[goal].dependents.push_back(index);
        (ordered.closes ? chains[group].cycles : chains[group].branches).push_back(index);
        const int rooms = sizeOf(ordered.links) - (ordered.closes ? 1 : 0);
        chains.push_back(
            {ordered, {}, parent, goal, ordered.closes ? group : index, {}, {}, {}, std::max(1, rooms)});
        for (int room = 0; room < rooms; ++room)
            chainOfSpec[chains[chains.back().groupEntry].specs.emplace_back(ordered.links[room].end(graph))] =
                index;
    }
    for (std::size_t chain = chains.size() - 1; chain > 0; --chain)
        chains[chains[chain].parent].weight += chains[chain].weight;
    return chains;
}

} // namespace mortar


#include "libcore/verify/recipe/fit_search.h"

#include <numeric>

namespace mortar {
namespace {

constexpr std::size_t mostLinksInCluster = 16;
using StepLists = std::vector<std::vector<LinkStep>>;

LinkCluster clusterAround(const Recipe& recipe, const StepLists& stepsFrom, int hub) {
    const auto isDirect = [&recipe](LinkStep step) {
        return recipe.fillersOf(recipe.links[step.link]).most == 0 && step.rise(recipe) == 0;
    };
    LinkCluster cluster;
    std::set<int> near;
    for (const LinkStep step : stepsFrom[hub]) {
        if (isDirect(step))
            near.insert(step.end(recipe));
        if (isDirect(step) || (step.end(recipe) == hub && !step.backwards))
            cluster.push_back(step.link);
    }
    std::map<int, LinkCluster> waysTo;
    for (const int room : near)
        for (const LinkStep step : stepsFrom[room])
            if (const int end = step.end(recipe);
                isDirect(step) && end != hub && !(near.contains(end) && step.backwards))
                waysTo[end].push_back(step.link);
    for (const auto& [room, links] : waysTo)
        if (links.size() > 1 || near.contains(room))
            cluster.insert(cluster.end(), links.begin(), links.end());
    return cluster;
}

/// One for each link that a breadth-first tree leaves out.
void addCycles(const Recipe& recipe, const StepLists& stepsFrom, std::vector<LinkCluster>& clusters) {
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
                LinkCluster& cycle = clusters.emplace_back(LinkCluster{step.link});
                while (one != other && cycle.size() <= mostLinksInCluster) {
                    int& deeper = depth[one] > depth[other] ? one : other;
                    cycle.push_back(wayTo[deeper].link);
                    deeper = wayTo[deeper].start(recipe);
                }
            }
        }
    }
}

} // namespace

std::vector<LinkCluster> tightClustersOf(const Recipe& recipe) {
    const StepLists stepsFrom = stepsFromEachRoom(recipe);
    std::vector<LinkCluster> clusters;
    clusters.reserve(recipe.rooms.size());
    for (int room = 0; room < std::ssize(recipe.rooms); ++room)
        clusters.push_back(clusterAround(recipe, stepsFrom, room));
    addCycles(recipe, stepsFrom, clusters);
    LinkCluster& all = clusters.emplace_back(recipe.links.size());
    std::iota(all.begin(), all.end(), 0);
    // The search knows one floor. It lays out only the links that hang together with the first.
    for (LinkCluster& cluster : clusters)
        if (cluster.size() <= mostLinksInCluster)
            std::erase_if(cluster, [&recipe](int link) { return recipe.links[link].rise != 0; });
    std::erase_if(clusters, [](const LinkCluster& cluster) {
        return cluster.empty() || cluster.size() > mostLinksInCluster;
    });
    return clusters;
}

} // namespace mortar

#include "libcore/layout/backtrack/branch_sizes.h"

#include <numbers>

namespace mortar {

namespace {

/// A branch counts as small if it has at most 6 rooms and a sibling has 17 times as many.
constexpr float mostRoomsOfSmallBranch = 6;
constexpr float siblingToSmallBranch = 17;
/// A fork counts only between branches that have more rooms than this.
constexpr float fewestRoomsOfFork = 12;
/// The length to a fork that never comes.
constexpr float endless = 1e9F;
/// In strides: the radius of the innermost ring, within which lie the start and its neighbours.
constexpr std::size_t firstRing = 3;

float meanArea(const TemplatePool& pool) {
    float cells = 0;
    float weights = 0;
    for (const RoomTemplate& shape : pool) {
        cells += shape.weight * static_cast<float>(shape.size().area());
        weights += shape.weight;
    }
    return pool.empty() ? 1 : cells / weights;
}

/// Of the chain and its group of cycles, without what hangs from them.
BranchSize ownSizeOf(const Chain& group, const LevelGraph& graph, const std::vector<Chain>& chains,
                     std::span<const float> areaOfSpec, float fillerArea) {
    const auto fillersOf = [&graph](LinkStep step) {
        const Range fillers = graph.fillersOf(graph.links[step.link]);
        return static_cast<float>(fillers.least + fillers.most) / 2;
    };
    const float corridor = group.links.empty() ? 0 : fillersOf(group.links[0]);
    float fillers = corridor;
    for (const int cycle : group.cycles)
        for (const LinkStep step : chains[cycle].links)
            fillers += fillersOf(step);
    BranchSize size{.leavesFloor = !group.links.empty() && group.links[0].rise(graph) != 0};
    for (const int spec : group.specs)
        size.area += areaOfSpec[spec];
    size.area += fillers * fillerArea;
    size.rooms = fillers + static_cast<float>(group.specs.size());
    // The corridor counts as a line, and the group as a square.
    size.length = corridor * std::sqrt(fillerArea) + std::sqrt(size.area - corridor * fillerArea);
    size.totalWay = size.rooms * size.length / 2;
    return size;
}

void addBranches(BranchSize& size, const Chain& group, bool mayBeSmall, std::vector<BranchSize>& sizes) {
    float largest = 0;
    for (const int branch : group.branches)
        largest = std::max(largest, sizes[branch].leavesFloor ? 0 : sizes[branch].rooms);
    int largeBranches = 0;
    float toFork = endless;
    for (const int branch : group.branches) {
        BranchSize& part = sizes[branch];
        part.isSmall = part.leavesFloor || (mayBeSmall && part.rooms <= mostRoomsOfSmallBranch &&
                                            part.rooms * siblingToSmallBranch < largest);
        if (part.leavesFloor)
            continue;
        size.area += part.area;
        size.rooms += part.rooms;
        size.totalWay += part.totalWay + part.rooms * size.length;
        if (part.rooms > fewestRoomsOfFork)
            toFork = ++largeBranches > 1 ? 0 : part.lengthToFork;
    }
    size.lengthToFork = size.length + toFork;
}

/// Rings around the start are one stride wide. Each branch that crosses one covers one stride of its
/// circumference. Only the floor of the start is counted.
void estimateCrowding(const std::vector<Chain>& chains, std::vector<BranchSize>& sizes) {
    std::vector<float> endOf(chains.size());
    const auto startOf = [&](std::size_t chain) { return endOf[chains[chains[chain].parent].groupEntry]; };
    const auto ringAt = [stride = sizes[0].stride()](float distance) {
        return static_cast<std::size_t>(distance / stride);
    };
    std::vector<float> covered;
    std::vector<bool> isSkipped(chains.size());
    for (std::size_t chain = 1; chain < chains.size(); ++chain) {
        isSkipped[chain] = chains[chain].closes || sizes[chain].leavesFloor ||
                           isSkipped[chains[chains[chain].parent].groupEntry];
        if (isSkipped[chain])
            continue;
        endOf[chain] = startOf(chain) + sizes[chain].length;
        covered.resize(std::max(covered.size(), ringAt(endOf[chain]) + 1));
        for (std::size_t ring = ringAt(startOf(chain)); ring < ringAt(endOf[chain]); ++ring)
            covered[ring] += 1 / (2 * std::numbers::pi_v<float> * static_cast<float>(ring + firstRing));
    }
    for (auto ring = std::ssize(covered) - 2; ring >= 0; --ring)
        covered[ring] = std::max(covered[ring], covered[ring + 1]);
    for (std::size_t chain = 1; chain < chains.size(); ++chain)
        sizes[chain].crowding = isSkipped[chain] ? 0 : covered[ringAt(startOf(chain))];
}

} // namespace

std::vector<BranchSize> estimateBranches(const LevelGraph& graph, const std::vector<Chain>& chains,
                                         const TemplateSet& templates) {
    std::vector<float> areaOfPool;
    for (const TemplatePool& pool : templates.pools)
        areaOfPool.push_back(meanArea(pool));
    std::vector<float> areaOfSpec;
    for (int spec = 0; spec < std::ssize(graph.rooms); ++spec)
        areaOfSpec.push_back(spec < templates.kept.size()
                                 ? static_cast<float>(templates.kept[spec].size().area())
                                 : areaOfPool[templates.poolOfSpec[spec]]);

    // A branch comes after its parent, so going backwards sums the tree from its leaves.
    std::vector<BranchSize> sizes(chains.size());
    for (auto chain = std::ssize(chains) - 1; chain >= 0; --chain) {
        if (chains[chain].closes)
            continue;
        sizes[chain] = ownSizeOf(chains[chain], graph, chains, areaOfSpec, areaOfPool[templates.fillerPool]);
        addBranches(sizes[chain], chains[chain], chain != 0 || templates.kept.empty(), sizes);
    }
    estimateCrowding(chains, sizes);
    return sizes;
}

} // namespace mortar

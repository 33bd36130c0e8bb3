#include "libcore/planners/jigsaw/run_tree.h"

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
        runs[parent].dependents.push_back(index);
        if (links.closes)
            runs[runOfSpec[links.steps.back().end(recipe)]].dependents.push_back(index);
        else
            runs[group].branches.push_back(index);
        const int rooms = static_cast<int>(links.steps.size()) - (links.closes ? 1 : 0);
        runs.push_back({links, {}, parent, links.closes ? group : index, {}, {}, std::max(1, rooms)});
        for (int room = 0; room < rooms; ++room)
            runOfSpec[runs[runs.back().group].specs.emplace_back(links.steps[room].end(recipe))] = index;
    }
    for (std::size_t run = runs.size() - 1; run > 0; --run)
        runs[runs[run].parent].weight += runs[run].weight;
    return runs;
}

void Sectors::reset(Random& random) {
    for (Sector& sector : sectors_)
        sector.luck = random.sway();
    sectors_[0].start = random.sway();
}

Direction Sectors::centreOf(int group, const PieceBoard& board, const std::vector<int>& pieceOfSpec) const {
    Direction sum;
    for (const int spec : runs_[group].specs)
        sum = sum + Direction::between({}, board[pieceOfSpec[spec]].box());
    return sum.scaled(1 / static_cast<float>(runs_[group].specs.size()));
}

/// Branches get their parts in the order in which their rooms lie round the group.
void Sectors::shareSectorOf(int group, const PieceBoard& board, const std::vector<int>& pieceOfSpec) {
    const Sector whole = sectors_[group];
    const bool isRing = runs_[group].specs.size() > 1;
    const Direction centre = centreOf(group, board, pieceOfSpec);
    order_.clear();
    int weight = 0;
    for (const int branch : runs_[group].branches) {
        const Direction out =
            Direction::between({}, board[pieceOfSpec[runs_[branch].steps[0].start(recipe_)]].box()) - centre;
        order_.emplace_back((isRing ? out.turned(-whole.start - whole.width / 2).turns() : 0) +
                                sectors_[branch].luck / 100,
                            branch);
        weight += runs_[branch].weight;
    }
    std::sort(order_.begin(), order_.end());
    float start = whole.start;
    float off = 0;
    for (const auto& [angle, branch] : order_) {
        const float share = static_cast<float>(runs_[branch].weight) / static_cast<float>(weight);
        sectors_[branch].start = start;
        start += sectors_[branch].width = whole.width * share;
        off += share *
               (whole.start + whole.width / 2 + angle - sectors_[branch].start - sectors_[branch].width / 2);
    }
    // The start's ring has all directions to itself, so they can be turned to where its branches set out.
    for (const auto& entry : order_)
        sectors_[entry.second].start += group == 0 && isRing ? off : 0;
}

Direction Sectors::headingOf(int run, const PieceBoard& board, const std::vector<int>& pieceOfSpec) {
    if (runs_[run].closes)
        return sectors_[runs_[run].group].middle().unit();
    const int group = runs_[runs_[run].parent].group;
    shareSectorOf(group, board, pieceOfSpec);
    const Direction middle = sectors_[run].middle();
    const Direction room =
        Direction::between({}, board[pieceOfSpec[runs_[run].steps[0].start(recipe_)]].box());
    // Narrow sectors lie side by side, so a branch that has strayed heads back for the middle of its own.
    const Direction out = room - centreOf(0, board, pieceOfSpec);
    const Direction correction = (middle - out.unit()).scaled(0.55F);
    const Direction awayFromRing = room - centreOf(group, board, pieceOfSpec);
    return (middle + correction + awayFromRing.unit().scaled(1.75F)).unit();
}

} // namespace mortar

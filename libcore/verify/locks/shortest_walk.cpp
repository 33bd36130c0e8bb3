// Problem: the shortest walk to a room, for a player who must fetch keys on the way.
//
// Method: a breadth-first search over pairs of a room and a stage, which is all that the player has changed.
// That is exact, but each key, paid door and shortcut may double the stages. Past 2,048 stages it takes any
// solution of `findSolution` instead, with shortest paths between its moves.

#include "libcore/verify/locks/shortest_walk.h"

#include "libcore/base/error.h"
#include "libcore/verify/locks/searches.h"

namespace mortar {

namespace {

/// With up to so many state bits, the exact search always ends.
constexpr int alwaysExactBits = 11;
/// From so many on, the exact search would almost never end, and is not begun.
constexpr int neverExactBits = 25;

/// The keys, locks and shortcuts that a player can change. Each may double the stages.
int countStateBits(const LockGraph& graph) {
    const auto isCounted = [&graph](KeyCount found) {
        const LockGraph::KeyKind& key = graph.keys()[found.key];
        return key.needed > (key.isSpent ? 0 : 1);
    };
    auto count = std::ranges::count_if(graph.doors(), std::mem_fn(&LockGraph::Passage::staysOpen)) +
                 std::ranges::count_if(graph.keys(), [](const LockGraph::KeyKind& key) {
                     return key.needed == 1 && !key.isSpent;
                 });
    for (int room = 0; room < graph.rooms(); ++room)
        count += std::ranges::any_of(graph.keysIn(room), isCounted) ? 1 : 0;
    return static_cast<int>(count);
}

class ExactWalk {
public:
    explicit ExactWalk(const LockGraph& graph) : graph_(graph) {}

    /// Returns whether the search came to an end.
    bool run(const Player& player, int goal, std::optional<Steps>& walk) && {
        visit({player.room, stageOf(player)});
        for (int head = 0; head < std::ssize(states_) && std::ssize(stages_) <= 1 << alwaysExactBits;
             ++head) {
            const State state = states_[head];
            if (state.room == goal) {
                walk = stepsTo(head);
                return true;
            }
            for (const Step step : graph_.stepsFrom(state.room))
                if (graph_.barrier(stages_[state.stage].player, step) == Barrier::None)
                    visit({step.to, stageAfter(state.stage, step), head, step.door});
        }
        return std::ssize(stages_) <= 1 << alwaysExactBits;
    }

private:
    struct State {
        int room = 0;
        int stage = 0;
        int previous = none;
        int door = none;
    };

    struct Stage {
        Player player;
        std::vector<bool> visited;
    };

    int stageOf(const Player& player) {
        std::vector<int> marks;
        for (std::size_t key = 0; key < player.held.size(); ++key)
            marks.push_back(graph_.keys()[key].isSpent && graph_.keys()[key].needed > 0
                                ? player.held[key]
                                : std::min(player.held[key], graph_.keys()[key].needed));
        for (int room = 0; room < graph_.rooms(); ++room)
            if (graph_.hasUsefulKey(player, room))
                marks.push_back(room);
        const auto known = numbers_.try_emplace({std::move(marks), player.opened}, stages_.size());
        if (known.second)
            stages_.push_back({player, std::vector<bool>(graph_.rooms())});
        return known.first->second;
    }

    int stageAfter(int stage, Step step) {
        if (!graph_.changes(stages_[stage].player, step))
            return stage;
        Player player = stages_[stage].player;
        graph_.pass(player, step);
        return stageOf(player);
    }

    void visit(const State& state) {
        if (auto visited = stages_[state.stage].visited[state.room]; !visited) {
            visited = true;
            states_.push_back(state);
        }
    }

    Steps stepsTo(int end) const {
        Steps steps;
        for (; end != 0; end = states_[end].previous)
            steps.push_back({states_[end].door, states_[end].room});
        return {steps.rbegin(), steps.rend()};
    }

    const LockGraph& graph_;
    std::vector<State> states_;
    std::vector<Stage> stages_;
    std::map<std::pair<std::vector<int>, std::vector<bool>>, int> numbers_;
};

} // namespace

std::optional<Steps> shortestWalk(const LockGraph& graph, const Player& player, int goal,
                                  const StopToken& stop) {
    if (std::optional<Steps> walk;
        countStateBits(graph) < neverExactBits && ExactWalk(graph).run(player, goal, walk))
        return walk;
    LockGraph towardsGoal = graph;
    towardsGoal.exit = goal;
    // A layout has many more rooms than the recipe that was proved.
    Budget budget(10 * Budget::defaultLimit, stop);
    const StateSpace space(towardsGoal, budget);
    const std::optional<Steps> moves = findSolution(space, player);
    throwIfStopped(stop);
    return moves ? walkOf(space, player, *moves) : std::nullopt;
}

bool findsShortestWalk(const LockGraph& graph) {
    return countStateBits(graph) <= alwaysExactBits;
}

} // namespace mortar

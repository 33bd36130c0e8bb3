// Problem: give each room of a graph a template and a place, so that no two rooms overlap and each link
// becomes a path of doors, through a number of filler rooms that the link allows.
//
// Method: a randomised depth-first search with backjumping. The graph is split into chains (chains.h): each
// link that lies on no cycle, and each ear of the parts that do. The chains are placed in a fixed order, each
// by a short search of its own in a `ChainPlacer`, and `SectorSteering` tells each in which direction to
// grow. When a chain fails, `Backjumping` picks the chains to take back, which need not be the latest ones.
// The search then goes on from the first chain that is not placed.
//
// Each room's floor is known beforehand. Stairs are a door that puts the next room over or under the last
// one, and only rooms of one floor can be in each other's way.
//
// A result is right because a placer adds a room only where it overlaps nothing and meets its neighbour's
// socket, and a chain is taken back only together with all that hang from it. The search is not complete: it
// may give up although a layout exists. The next attempt starts afresh, and that is cheaper than persisting.
//
// Cost: a step tries the places for one room, and a layout usually takes one to three steps a room. The
// budget is linear in the rooms. It counts steps, never time, so that every machine gives up at the same
// point.

#include "libcore/layout/backtrack/backjumping.h"
#include "libcore/layout/backtrack/chain_placer.h"
#include "libcore/layout/planner.h"

#include <cassert>

namespace mortar {

namespace {

FloorBands floorsOfTemplates(const TemplateSet& templates) {
    const auto [lowest, highest] = std::ranges::minmax(templates.floorOfSpec);
    return {std::min(0, lowest), std::max(0, highest)};
}

class Backtracker : public Planner {
public:
    Backtracker(const LayoutProblem& problem, TemplateSet templates, const Layout& kept)
        : context_{problem,
                   std::move(templates),
                   kept,
                   chainsOf(problem, sizeOf(kept.rooms)),
                   {problem, context_.chains, context_.templates,
                    [this](int spec) { return placer_->boxOf(spec); }},
                   floorsOfTemplates(context_.templates)},
          placer_(context_.templates.isOnGrid ? makeGridPlacer(context_) : makeSocketPlacer(context_)),
          limits_(placer_->limits()),
          backjumping_(context_.chains, !kept.rooms.empty(), limits_.hasTightCycles),
          stepBudget_(problem.exitTries * (limits_.stepsPerRoom * problem.mostRooms() + limits_.extraSteps)) {
    }

    void layOut(Random random, PlannerState& state, int lastStep, const StopToken& stop) override {
        state.clear();
        state.layout.floors = context_.floors;
        context_.state = &state;
        context_.lastStep = lastStep;
        context_.stop = stop;
        backjumping_.reset();
        placer_->startAttempt();
        state.cornered = search(random) == Result::Failed;
        placer_->writeState(random);
    }

    /// The probes that were recorded. The socket placer's list may be partial.
    std::vector<Probe> possibleProbes(const PlannerState& state) const override { return state.probes; }

private:
    using Result = ChainPlacer::Result;

    Result search(Random& random) {
        const auto count = sizeOf(context_.chains);
        // All chains before this one are placed.
        for (int chain = 0;;) {
            throwIfStopped(context_.stop);
            if (!backjumping_.isPlaced(0) && placeStart(random) == Result::Failed)
                return Result::Failed;
            while (chain < count && backjumping_.isPlaced(chain))
                ++chain;

            // If the whole layout will not do, that counts as a failure of chain 0.
            const bool isWhole = chain == count;
            chain = isWhole ? 0 : chain;
            const bool isLast = isLastTry(chain);
            const Result result = isWhole ? placer_->finish(isLast, random) : place(chain, isLast, random);
            if (result == Result::Done && !isWhole)
                continue;
            if (result != Result::Failed || isLast)
                return result;

            const std::vector<int>& gone = backjumping_.takeBackAfter(
                chain, [&] { return placer_->blockingChain(random); }, random);
            if (placer_->takeBack(gone) == Result::Paused)
                return Result::Paused;
            chain = gone.empty() ? chain : std::min(gone.back(), chain);
        }
    }

    Result placeStart(Random& random) {
        if (context_.kept.rooms.empty() && placer_->placeStart(random) == Result::Failed)
            return Result::Failed;
        backjumping_.notePlaced(0);
        context_.steering.reset(random);
        return Result::Done;
    }

    Result place(int chain, bool isLast, Random& random) {
        assert(backjumping_.isPlaced(context_.chains[chain].parent));
        const bool isTight = backjumping_.isTight(chain, random);
        const int retries = backjumping_.beginTry(chain);
        const Result result = placer_->place(
            {chain, context_.steering.sectorOf(chain, retries, random), retries, isTight, isLast}, random);
        if (result == Result::Done)
            backjumping_.notePlaced(chain);
        return result;
    }

    bool isLastTry(int chain) const {
        const LayoutProblem& problem = context_.problem;
        return problem.planner == PlannerKind::Restart || context_.state->steps > stepBudget_ ||
               backjumping_.failuresOf(chain) >= limits_.failuresPerChain * problem.exitTries;
    }

    SearchContext context_;
    std::unique_ptr<ChainPlacer> placer_;
    ChainPlacer::Limits limits_;
    Backjumping backjumping_;
    int stepBudget_;
};

} // namespace

std::unique_ptr<Planner> makeBacktracker(const LayoutProblem& problem, TemplateSet templates,
                                         const Layout& kept) {
    return std::make_unique<Backtracker>(problem, std::move(templates), kept);
}

} // namespace mortar

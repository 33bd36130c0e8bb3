#pragma once

#include "libcore/base/error.h"
#include "libcore/layout/backtrack/chains.h"
#include "libcore/layout/backtrack/sector_steering.h"
#include "libcore/layout/planner.h"

namespace mortar {

/// What the backtracker shares with its placer.
struct SearchContext {
    const LayoutProblem& problem;
    TemplateSet templates;
    /// The rooms that have their places from the start, with their doors to each other.
    Layout kept;
    std::vector<Chain> chains;
    SectorSteering steering;
    /// With a pitch of 0.
    FloorBands floors;

    // Of the attempt that is running.
    PlannerState* state = nullptr;
    /// A replay pauses the search after this step.
    int lastStep = 0;
    StopToken stop;

    bool isPaused() const { return state->steps == lastStep; }
    /// Gives the step's number. Throws `Stopped` on a stop.
    int countStep() const {
        throwIfStopped(stop);
        return ++state->steps;
    }
};

/// One try at placing a chain.
struct ChainTry {
    int chain = none;
    Sector sector;
    /// How often the chain has been tried before.
    int retries = 0;
    /// Whether a cycle is placed tightly: with its fewest fillers and smallest templates, and with rooms that
    /// go straight on and lie flush. Cycles that share many rooms seldom close otherwise. `finish` then adds
    /// fillers where there is space.
    bool isTight = false;
    /// Whether the search ends if this try fails, so that the state must explain the failure.
    bool isLast = false;
};

/// The geometry behind the backtracker: it holds the placed rooms, and searches for the places of one chain.
/// It counts the steps, and fills in the context's state when the search pauses or ends.
class ChainPlacer {
public:
    enum class Result : std::uint8_t { Done, Failed, Paused };

    /// When the backtracker gives up. Each number is multiplied by the problem's `exitTries`.
    struct Limits {
        int stepsPerRoom = 0;
        int extraSteps = 0;
        int failuresPerChain = 0;
        /// Whether it can place cycles tightly, so that it pays to start a group of cycles over.
        bool hasTightCycles = false;
    };

    virtual ~ChainPlacer() = default;

    virtual Limits limits() const = 0;
    /// The box of one of the graph's rooms, which must be placed.
    virtual Rect boxOf(int spec) const = 0;

    /// Leaves only the kept rooms.
    virtual void startAttempt() = 0;
    /// Puts the graph's first room at 0, 0. It fails if no template of that room can be used even alone.
    virtual Result placeStart(Random& random) = 0;
    /// The rooms that the chain starts from, and closes at, must be placed.
    virtual Result place(const ChainTry& request, Random& random) = 0;
    /// After a failure: a chain that was in the way, or `none`.
    virtual int blockingChain(Random& random) = 0;
    /// Removes these chains, and what is left of one that has failed. It pauses instead if the state is to
    /// show the rooms that are about to go.
    virtual Result takeBack(std::span<const int> chains) = 0;
    /// Once all chains are placed. It fails if the layout as a whole will not do; `isLast` is as for a try.
    virtual Result finish(bool isLast, Random& random) = 0;
    /// The last call of each attempt, however it has ended.
    virtual void writeState(Random& random) = 0;
};

/// For any templates. Both keep a reference to the context.
std::unique_ptr<ChainPlacer> makeSocketPlacer(SearchContext& context);
/// For templates that take a few cells each. It is 10 to 150 times as fast; see docs/speed.md.
std::unique_ptr<ChainPlacer> makeGridPlacer(SearchContext& context);

} // namespace mortar

#include "libcore/layout/backtrack/grid/grid_placer.h"

#include "libcore/layout/backtrack/backjumping.h"
#include "libcore/layout/backtrack/grid/grid_chain_search.h"

#include <algorithm>

namespace mortar {
namespace {

SectorSteering::Areas areasOf(const Shapes& shapes) {
    std::vector<float> ofPool;
    for (const ShapePool& pool : shapes.pools) {
        float cells = 0;
        for (const int shape : pool.draws.empty() ? std::vector{0} : pool.draws)
            cells += static_cast<float>(pool.shapes[shape].size().area());
        ofPool.push_back(cells / static_cast<float>(std::max<std::size_t>(1, pool.draws.size())));
    }
    SectorSteering::Areas areas{.ofFiller = ofPool[0]};
    for (const int pool : shapes.poolOfSpec)
        areas.ofSpec.push_back(ofPool[pool]);
    return areas;
}

class BacktrackPlanner : public Planner {
public:
    BacktrackPlanner(const Recipe& recipe, Shapes shapes, std::vector<Room> standing)
        : recipe_(recipe), shapes_(std::move(shapes)), standing_(std::move(standing)),
          runs_(runsOf(recipe, static_cast<int>(standing_.size()))),
          // The budget counts steps, never time, so that every machine gives up at the same point.
          budget_(recipe.exitTries * (stepsForEachTry * recipe.mostRooms() + 100)) {}

    void layOut(Random random, PlannerState& state, int lastStep, const std::stop_token& stop) override {
        state.clear();
        state_ = &state;
        lastStep_ = lastStep;
        start(random);
        int run = 1;
        while (run != none && run < std::ssize(runs_)) {
            throwIfStopped(stop);
            run = lay(run, random) ? run + 1 : hasFailed_ ? makeWayFor(run, random) : none;
            while (run != none && run < std::ssize(runs_) && states_[run].stands)
                ++run;
        }
        if (run != none)
            loosen(random);
        describe(random);
    }

    /// It leaves no place untried.
    std::vector<Probe> possibleProbes(const PlannerState& state) const override { return state.probes; }

private:
    static constexpr int stepsForEachTry = 4;
    static constexpr int failuresForEachTry = 10;

    struct RunState {
        bool stands = false;
        bool isTight = false;
        int tries = 0;
        /// Of a group: how often its cycles have been started over, and how often they have failed since.
        int round = 0;
        int failures = 0;
    };

    void start(Random& random) {
        board_.clear();
        backjumping_.reset();
        states_.assign(runs_.size(), {});
        doomed_.clear();
        for (int spec = 0; spec < std::ssize(standing_); ++spec)
            board_.put(spec, {shapes_.of(spec).shapes.data(), standing_[spec].box.origin()});
        placeStart(random);
    }

    void placeStart(Random& random) {
        const ShapePool& starts = shapes_.of(0);
        // The recipe's check has made sure that some shape has sockets enough, and is within the box.
        while (!board_.stands(0))
            if (const RoomShape& shape = starts.shapes[starts.draw(random)];
                std::ssize(shape.sockets()) >= board_[0].doors && board_.hasSpaceFor(shape))
                board_.put(0, {&shape});
        states_[0].stands = true;
        steering_.reset(random);
    }

    bool lay(int run, Random& random) {
        RunState& state = states_[run];
        const int round = states_[runs_[run].group].round;
        state.isTight = runs_[run].closes && (round % 2 == 1 || (round % 4 == 2 && random.coin()));
        layer_.begin(runs_[run], {steering_.setOut(run, state.tries, random), state.tries, state.isTight},
                     random);
        ++state.tries;
        state.stands = search(random);
        if (state.stands) {
            backjumping_.countSuccess(run);
            state.tries = Backjumping::eased(state.tries);
        }
        if (state.stands && !runs_[run].closes)
            steering_.arrive(run, layer_.bearing());
        return state.stands;
    }

    /// Returns false if the run fails, or the last step has been made.
    bool search(Random& random) {
        hasFailed_ = false;
        while (!layer_.isFinished() && state_->steps < lastStep_) {
            ++state_->steps;
            if (layer_.advance(random))
                continue;
            const std::optional<std::size_t> kept = layer_.worthKeeping();
            hasFailed_ = !kept;
            if (hasFailed_ || !retreatTo(*kept))
                return false;
        }
        return layer_.isFinished();
    }

    /// Returns false instead after the last step, which is to show what goes.
    bool retreatTo(std::size_t kept) {
        layer_.listRooms(kept, doomed_);
        if (state_->steps == lastStep_)
            return false;
        state_->roomsTakenBack += static_cast<int>(doomed_.size());
        doomed_.clear();
        layer_.retreatTo(kept);
        return true;
    }

    const std::vector<int>& chooseRunsToTakeBack(int run, Random& random) {
        RunState& group = states_[runs_[run].group];
        const std::vector<int>& cycles = runs_[runs_[run].group].cycles;
        if (runs_[run].closes && cycles.size() > 1 &&
            ++group.failures > (group.round + 1) * (3 + std::ssize(cycles) / 3)) {
            ++group.round;
            group.failures = 0;
            for (const int cycle : cycles) {
                states_[cycle].tries = 0;
                backjumping_.forget(cycle);
            }
            return backjumping_.without(cycles);
        }
        return backjumping_.wayFor(
            run, layer_.probes().empty() ? none : board_[random.pick(layer_.probes()).blockedBy].run, random);
    }

    /// Returns the first run that may not stand, or `none` if planning ends here.
    int makeWayFor(int run, Random& random) {
        state_->cornered =
            backjumping_.failuresOf(run) >= failuresForEachTry * recipe_.exitTries || state_->steps > budget_;
        if (state_->cornered)
            return none;
        const std::vector<int>& gone = chooseRunsToTakeBack(run, random);
        for (const int other : gone)
            forEachRoomOf(other, [this](int slot) { doomed_.push_back(slot); });
        if (!retreatTo(0))
            return none;
        for (const int other : gone) {
            for (const LinkStep step : runs_[other].steps)
                while (board_.doorsOf(step.link) > 0)
                    board_.removeDoor(step.link);
            forEachRoomOf(other, [this](int slot) { board_.remove(slot); });
            states_[other].stands = false;
        }
        if (!states_[0].stands)
            placeStart(random);
        return gone.empty() ? run : std::min(gone.back(), run);
    }

    template <typename Visit>
    void forEachRoomOf(int run, Visit visit) const {
        if (run == 0)
            visit(0);
        for (const LinkStep& step : runs_[run].steps) {
            for (int index = 0; index < recipe_.links[step.link].mostFillers; ++index)
                if (board_.stands(board_.fillerOf(step.link, index)))
                    visit(board_.fillerOf(step.link, index));
            if (!runs_[run].closes || &step != &runs_[run].steps.back())
                visit(board_.slotOf(step.end(recipe_)));
        }
    }

    /// Links that were laid tight get fillers after all, wherever there is space for them.
    void loosen(Random& random) {
        for (std::size_t run = 0; run < runs_.size(); ++run) {
            for (const LinkStep step : states_[run].isTight ? std::span<const LinkStep>(runs_[run].steps)
                                                            : std::span<const LinkStep>()) {
                const int fillers = board_.doorsOf(step.link) == 1
                                        ? random.below(recipe_.links[step.link].mostFillers + 1)
                                        : 0;
                if (fillers == 0 || state_->steps == lastStep_)
                    continue;
                board_.removeDoor(step.link);
                layer_.begin(step, fillers, random);
                if (search(random))
                    continue;
                if (!hasFailed_ || !retreatTo(0))
                    return;
                layer_.begin(step, 0, random);
            }
        }
    }

    void describe(Random& random) {
        const std::vector<int>& idOf = board_.writeLayout(state_->layout, random);
        if (state_->steps == 0)
            return;
        const Board::Slot& room = board_[layer_.tried().to];
        state_->room = shapes_.of(room.spec).shapes[0].roomAt({}, room.spec, layer_.tried().step.link);
        state_->anchor = idOf[layer_.tried().from];
        state_->probes = layer_.probes();
        for (Probe& probe : state_->probes)
            probe.blockedBy = probe.blockedBy == none ? none : idOf[probe.blockedBy];
        for (const int slot : doomed_)
            state_->takenBack.push_back(idOf[slot]);
    }

    const Recipe& recipe_;
    Shapes shapes_;
    std::vector<Room> standing_;
    std::vector<Run> runs_;
    int budget_;
    Board board_{recipe_, runs_, standing_};
    SectorSteering steering_{recipe_, runs_, areasOf(shapes_),
                             [this](int spec) { return board_.boxOf(board_.slotOf(spec)); },
                             static_cast<int>(standing_.size())};
    RunLayer layer_{recipe_, shapes_, board_, steering_};
    Backjumping backjumping_{runs_, [this](int run) { return states_[run].stands; }, !standing_.empty()};

    PlannerState* state_ = nullptr;
    int lastStep_ = 0;
    std::vector<RunState> states_;
    /// Whether the latest search was given up.
    bool hasFailed_ = false;
    /// The slots of the rooms that are about to be taken back.
    std::vector<int> doomed_;
};

} // namespace

std::unique_ptr<Planner> makeBacktrackPlanner(const Recipe& recipe, Shapes shapes,
                                              std::vector<Room> standing) {
    return std::make_unique<BacktrackPlanner>(recipe, std::move(shapes), std::move(standing));
}

} // namespace mortar

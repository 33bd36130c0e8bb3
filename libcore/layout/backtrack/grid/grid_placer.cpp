// The fast path for rooms that take a few cells each. It marks the taken cells in a grid, so an overlap test
// is a few look-ups, and it gives each room that could ever exist a fixed slot, so it allocates nothing. It
// does not know quotas or caps. docs/speed.md compares it with the general placer.

#include "libcore/layout/backtrack/chain_placer.h"
#include "libcore/layout/backtrack/grid/grid_chain_search.h"

namespace mortar {

namespace {

class GridPlacer : public ChainPlacer {
public:
    explicit GridPlacer(SearchContext& context)
        : context_(context), board_(context),
          search_(context.problem, context.templates, board_, context.steering),
          isTight_(context.chains.size()) {}

    Limits limits() const override {
        return {.stepsPerRoom = 4, .extraSteps = 100, .failuresPerChain = 10, .hasTightCycles = true};
    }
    Rect boxOf(int spec) const override { return board_.boxOf(board_.slotOf(spec)); }

    void startAttempt() override {
        board_.clear();
        leaving_.clear();
        for (int spec = 0; spec < context_.templates.kept.size(); ++spec)
            board_.put(spec, {&context_.templates.kept[spec], context_.kept.rooms[spec].box.origin()});
    }

    Result placeStart(Random& random) override {
        const TemplatePool& starts = context_.templates.of(0);
        // The recipe's check tests a start's needs one by one. If no template meets them all, a later chain
        // fails.
        const auto suits = [this](const RoomTemplate& shape) { return board_.suitsStart(shape); };
        const bool noneSuits = std::ranges::none_of(starts, suits);
        while (!board_.isPlaced(0))
            if (const RoomTemplate& shape = starts[starts.draw(random)]; noneSuits || suits(shape))
                board_.put(0, {&shape});
        return Result::Done;
    }

    Result place(const ChainTry& request, Random& random) override {
        const Chain& chain = context_.chains[request.chain];
        isTight_[request.chain] = request.isTight;
        search_.begin(chain, request, random);
        const Result result = runSearch(random);
        if (result == Result::Done && !chain.closes)
            context_.steering.noteEnd(request.chain, search_.sector());
        return result;
    }

    int blockingChain(Random& random) override {
        return search_.probes().empty() ? none : board_[random.pick(search_.probes()).blockedBy].chain;
    }

    Result takeBack(std::span<const int> chains) override {
        for (const int chain : chains)
            forEachSlotOf(chain, [this](int slot) { leaving_.push_back(slot); });
        if (!retreatTo(0))
            return Result::Paused;
        for (const int chain : chains) {
            for (const LinkStep step : context_.chains[chain].links)
                while (board_.doorsOf(step.link) > 0)
                    board_.removeDoor(step.link);
            forEachSlotOf(chain, [this](int slot) { board_.remove(slot); });
        }
        return Result::Done;
    }

    /// Links that were placed tightly get fillers after all, wherever there is space for them.
    Result finish(bool /*isLast*/, Random& random) override {
        for (std::size_t chain = 1; chain < isTight_.size(); ++chain)
            for (const LinkStep step : context_.chains[chain].links)
                if (isTight_[chain] && board_.doorsOf(step.link) == 1 && !tryToAddFillers(step, random))
                    return Result::Paused;
        return Result::Done;
    }

    void writeState(Random& random) override {
        PlannerState& state = *context_.state;
        const std::vector<int>& idOfSlot = board_.writeLayout(state.layout, random);
        if (state.steps == 0)
            return;
        const PendingDoor& tried = search_.tried();
        const int spec = board_[tried.to].spec;
        state.room = context_.templates.of(spec)[0].roomAt({}, spec, tried.step.link);
        state.anchor = idOfSlot[tried.from];
        state.probes = search_.probes();
        for (Probe& probe : state.probes)
            probe.blockedBy = probe.blockedBy == none ? none : idOfSlot[probe.blockedBy];
        for (const int slot : leaving_)
            state.takenBack.push_back(idOfSlot[slot]);
    }

private:
    /// A search that fails leaves its rooms on the board.
    Result runSearch(Random& random) {
        while (!search_.isFinished()) {
            if (context_.isPaused())
                return Result::Paused;
            context_.countStep();
            if (search_.advance(random))
                continue;
            const std::optional<std::size_t> kept = search_.roomsWorthKeeping();
            if (!kept)
                return Result::Failed;
            if (!retreatTo(*kept))
                return Result::Paused;
        }
        return Result::Done;
    }

    /// Removes all but so many rooms of the present search. If it pauses instead, it returns false.
    bool retreatTo(std::size_t kept) {
        search_.listRooms(kept, leaving_);
        if (context_.isPaused())
            return false;
        context_.state->roomsTakenBack += sizeOf(leaving_);
        leaving_.clear();
        search_.retreatTo(kept);
        return true;
    }

    /// The link must be a single door, which it stays if no fillers fit. Returns false if it pauses halfway.
    bool tryToAddFillers(LinkStep step, Random& random) {
        const int fillers = random.below(context_.problem.links[step.link].mostFillers + 1);
        if (fillers == 0 || context_.isPaused())
            return true;
        board_.removeDoor(step.link);
        search_.begin(step, fillers, random);
        const Result result = runSearch(random);
        if (result != Result::Failed || !retreatTo(0))
            return result == Result::Done;
        search_.begin(step, 0, random);
        return true;
    }

    /// Of the rooms that a placed chain has added.
    template <typename Visit>
    void forEachSlotOf(int index, Visit visit) const {
        if (index == 0)
            visit(0);
        const Chain& chain = context_.chains[index];
        for (const LinkStep& step : chain.links) {
            for (int filler = 0; filler < context_.problem.links[step.link].mostFillers; ++filler)
                if (board_.isPlaced(board_.fillerOf(step.link, filler)))
                    visit(board_.fillerOf(step.link, filler));
            if (!chain.closes || &step != &chain.links.back())
                visit(board_.slotOf(step.end(context_.problem)));
        }
    }

    SearchContext& context_;
    GridBoard board_;
    GridChainSearch search_;
    /// For each chain, whether its latest try was tight.
    std::vector<bool> isTight_;
    /// The slots of the rooms that are about to be taken back.
    std::vector<int> leaving_;
};

} // namespace

std::unique_ptr<ChainPlacer> makeGridPlacer(SearchContext& context) {
    return std::make_unique<GridPlacer>(context);
}

} // namespace mortar

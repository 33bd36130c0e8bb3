// The general placer, for templates of any outline with sockets of any width and kind. A template that has
// been given a place is a piece on the `SocketBoard`. To place a chain, `ChainEndChooser` picks the sockets
// where it starts and, for a cycle, ends; `SocketChainSearch` then adds pieces between them.

#include "libcore/layout/backtrack/chain_placer.h"
#include "libcore/layout/backtrack/sockets/chain_ends.h"
#include "libcore/model/doors.h"

#include <algorithm>

namespace mortar {

namespace {

// These gave the most layouts a second on the prefab recipes of the benchmark.

/// How hard a chain is pulled along its heading: at least, more for each room that hangs from it, and at
/// most. So large branches stretch, and small ones fill the gaps.
constexpr float leastBias = 0.33F;
constexpr float biasPerRoom = 0.1F;
constexpr float mostBias = 0.95F;
/// The chance that a link takes its most fillers: in a cycle, and for each room that hangs from any other
/// chain.
constexpr float mostFillersChanceInCycle = 0.1F;
constexpr float mostFillersChancePerRoom = 0.033F;
/// The step budget of one try: 3 for each planned piece and 30 more in a cycle, and otherwise 1 for each
/// piece and 12 more.
constexpr int stepsPerPieceOfCycle = 3;
constexpr int spareStepsOfCycle = 30;
constexpr int spareStepsOfBranch = 12;

class SocketPlacer : public ChainPlacer {
public:
    explicit SocketPlacer(SearchContext& context)
        : context_(context), problem_(context.problem), templates_(context.templates),
          board_(problem_, templates_, moves_, context.kept.rooms), pieceOfSpec_(problem_.rooms.size()) {}

    Limits limits() const override { return {.stepsPerRoom = 12, .failuresPerChain = 5}; }
    Rect boxOf(int spec) const override { return board_[pieceOfSpec_[spec]].box(); }

    void startAttempt() override {
        board_.clear();
        search_.startAttempt(context_.stop);
        quotas_.reset();
        placed_.resize(context_.chains.size());
        for (PlacedChain& chain : placed_)
            forget(chain);
        for (int spec = 0; spec < templates_.kept.size(); ++spec)
            addToFirstChain(spec, board_.add(keptPiece(spec)));
    }

    Result placeStart(Random& random) override {
        const TemplatePool& pool = templates_.of(0);
        WeightedSampler sampler = startsByWeight(pool, quotas_.preferenceFor(0, random));
        Piece piece{.spec = 0, .chain = 0, .doorsToCome = templates_.doorsOfSpec[0]};
        for (Rejection rejection; !sampler.empty();) {
            piece.shape = &pool[sampler.draw(random)];
            if (const int id = board_.place(piece, random, rejection); id != none) {
                addToFirstChain(0, id);
                return Result::Done;
            }
        }
        // Its caps collide with each other. It is shown without them.
        addToFirstChain(0, board_.add(piece));
        context_.countStep();
        describeFault(0, {.spec = 0}, Obstacle::NoCap);
        return Result::Failed;
    }

    Result place(const ChainTry& request, Random& random) override {
        if (context_.isPaused())
            return Result::Paused;
        blocker_ = none;
        const Chain& chain = context_.chains[request.chain];
        if (const std::optional<ChainEnds> ends =
                chooser_.choose(chain, wantedEnds(request, random), random)) {
            placed_[request.chain].ends = *ends;
            search_.begin(*ends, random);
            if (runSearch(request, random)) {
                commit(request.chain);
                return Result::Done;
            }
            search_.abandon();
            releaseSockets(*ends);
        } else if (context_.countStep() == context_.lastStep || request.isLast) {
            const LinkStep first = chain.links[0];
            describeFault(first.start(problem_), {.spec = first.end(problem_), .link = first.link},
                          Obstacle::WallsIn);
        }
        return context_.isPaused() ? Result::Paused : Result::Failed;
    }

    int blockingChain(Random& /*random*/) override { return blocker_; }

    Result takeBack(std::span<const int> chains) override {
        if (!chains.empty() && context_.countStep() == context_.lastStep) {
            for (const int chain : chains)
                state().takenBack.insert(state().takenBack.end(), placed_[chain].pieces.begin(),
                                         placed_[chain].pieces.end());
            describe(none);
            return Result::Paused;
        }
        for (const int chain : chains) {
            for (const int piece : placed_[chain].pieces) {
                if (board_[piece].spec != none)
                    quotas_.count(board_[piece].spec, -1);
                board_.remove(piece);
            }
            state().roomsTakenBack += sizeOf(placed_[chain].pieces);
            releaseSockets(placed_[chain].ends);
            forget(placed_[chain]);
        }
        return Result::Done;
    }

    Result finish(bool isLast, Random& /*random*/) override {
        if (context_.isPaused())
            return Result::Paused;
        if (quotas_.unmet() == none)
            return Result::Done;
        if (isLast)
            describeFault(0, {.spec = 0}, Obstacle::Quota, quotas_.unmet());
        return Result::Failed;
    }

    /// A pause and a failure were described as they happened, since the board has changed since.
    void writeState(Random& /*random*/) override {
        if (!state().cornered && (!context_.isPaused() || context_.lastStep == 0))
            describe(none);
    }

private:
    PlannerState& state() const { return *context_.state; }

    static void forget(PlacedChain& chain) {
        chain.pieces.clear();
        chain.closingStep = {};
    }

    void addToFirstChain(int spec, int piece) {
        placed_[0].pieces.push_back(pieceOfSpec_[spec] = piece);
        quotas_.count(spec, 1);
    }

    Piece keptPiece(int spec) const {
        Piece piece{.shape = &templates_.kept[spec],
                    .origin = context_.kept.rooms[spec].box.origin(),
                    .floor = templates_.floorOfSpec[spec],
                    .spec = spec,
                    .chain = 0,
                    .doorsToCome = templates_.doorsOfSpec[spec]};
        for (const Door& door : doorsOf(context_.kept.doors, spec))
            for (int socket = 0; socket < piece.shape->socketCount(); ++socket)
                if (!door.isStairs() && piece.shape->sockets[socket].side == door.side &&
                    piece.cellOf(socket) == door.cell)
                    piece.used |= 1U << socket;
        return piece;
    }

    WeightedSampler startsByWeight(const TemplatePool& pool, QuotaSteering::Preference preference) const {
        const auto fits = [this](const RoomTemplate& shape) { return board_.hasSpaceFor(shape); };
        // Something must be placed, to be shown as the cause.
        const bool noneFits = std::ranges::none_of(pool, fits);
        std::map<PrefabId, float> templatesOfPrefab;
        for (const RoomTemplate& shape : pool)
            ++templatesOfPrefab[shape.room.prefab];
        WeightedSampler sampler;
        for (int index = 0; index < pool.size(); ++index)
            if (const RoomTemplate& shape = pool[index]; noneFits || fits(shape))
                sampler.add(index, shape.weight / templatesOfPrefab[shape.room.prefab] *
                                       preference.factorFor(shape));
        return sampler;
    }

    /// With the pieces and the heading, but no sockets yet.
    ChainEnds wantedEnds(const ChainTry& request, Random& random) {
        const Chain& chain = context_.chains[request.chain];
        const Range fillers = problem_.fillersOf(problem_.links[chain.links[0].link]);
        const int start = pieceOfSpec_[chain.links[0].start(problem_)];
        Sector sector = request.sector;
        const Direction heading = context_.steering.steer(
            sector, board_[start].box(), 1 + static_cast<float>(fillers.least + fillers.most) / 2, random);
        ChainEnds ends{.chain = request.chain,
                       .start = {start},
                       .heading = heading,
                       .bias =
                           std::min(mostBias, leastBias + biasPerRoom * static_cast<float>(chain.weight))};
        if (chain.closes) {
            ends.goal = {pieceOfSpec_[chain.links.back().end(problem_)]};
            ends.mostFillersChance = mostFillersChanceInCycle;
            return ends;
        }
        context_.steering.noteEnd(request.chain, sector);
        const float bySize =
            mostFillersChancePerRoom * static_cast<float>(chain.weight - 1) * (1 - sector.leastFillersChance);
        ends.mostFillersChance =
            std::max(sector.mostFillersChance, sector.zigzags || sector.staysAtCentre ? 0 : bySize);
        ends.leastFillersChance = sector.leastFillersChance;
        return ends;
    }

    /// Returns whether the chain is finished. The last try leaves the state with its furthest dead end.
    bool runSearch(const ChainTry& request, Random& random) {
        const int length = search_.plannedLength();
        const int stepLimit = state().steps + (context_.chains[request.chain].closes
                                                   ? stepsPerPieceOfCycle * length + spareStepsOfCycle
                                                   : length + spareStepsOfBranch);
        std::ptrdiff_t furthest = none;
        while (!search_.isFinished()) {
            const bool hasPlaced = search_.advance(random);
            const bool isFurthest = !hasPlaced && std::ssize(search_.pieces()) > furthest;
            if (isFurthest) {
                furthest = std::ssize(search_.pieces());
                blocker_ =
                    search_.probes().empty() ? none : board_[random.pick(search_.probes()).blockedBy].chain;
            }
            if (context_.countStep() == context_.lastStep || (isFurthest && request.isLast))
                describeSearch(request.chain);
            if (context_.isPaused())
                return search_.isFinished();
            if (!hasPlaced && (state().steps > stepLimit || !search_.retreat()))
                return false;
        }
        return true;
    }

    /// Takes over the pieces of a finished search.
    void commit(int index) {
        PlacedChain& chain = placed_[index];
        chain.pieces = search_.pieces();
        if (context_.chains[index].closes) {
            chain.closingStep = context_.chains[index].links.back();
            chain.last = search_.end();
        }
        for (const int piece : chain.pieces)
            if (board_[piece].spec != none)
                pieceOfSpec_[board_[piece].spec] = piece;
    }

    void releaseSockets(const ChainEnds& ends) {
        for (const SocketRef socket : {ends.start, ends.goal})
            if (socket.piece != none)
                board_.release(socket);
    }

    void describe(int anchor) {
        state().anchor = anchor;
        state().openEnd.reset();
        if (anchor == none)
            state().probes.clear();
        writeLayout(board_, placed_, state());
    }

    void describeSearch(int chain) {
        if (search_.isFinished())
            commit(chain);
        placed_[chain].pieces = search_.pieces();
        search_.describe(state());
        writeLayout(board_, placed_, state());
        placed_[chain].pieces.clear();
    }

    /// For a fault that lies with a placed room itself.
    void describeFault(int spec, const Room& unplaced, Obstacle obstacle, int amount = 0) {
        state().room = unplaced;
        state().probes = {{.box = boxOf(spec),
                           .blockedBy = pieceOfSpec_[spec],
                           .obstacle = obstacle,
                           .amount = amount,
                           .floor = templates_.floorOfSpec[spec]}};
        describe(pieceOfSpec_[spec]);
    }

    SearchContext& context_;
    const LayoutProblem& problem_;
    const TemplateSet& templates_;
    Moves moves_{templates_};
    SocketBoard board_;
    ConstraintCache constraints_{problem_, templates_, moves_};
    QuotaSteering quotas_{problem_, templates_, board_};
    SocketChainSearch search_{problem_, templates_, moves_, board_, quotas_};
    ChainEndChooser chooser_{problem_, templates_, board_, constraints_};
    std::vector<PlacedChain> placed_;
    std::vector<int> pieceOfSpec_;
    /// The chain that was in the way of the latest one that failed.
    int blocker_ = none;
};

} // namespace

std::unique_ptr<ChainPlacer> makeSocketPlacer(SearchContext& context) {
    return std::make_unique<SocketPlacer>(context);
}

} // namespace mortar

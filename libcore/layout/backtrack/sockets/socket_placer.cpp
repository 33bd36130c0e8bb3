#include "libcore/layout/backtrack/sockets/socket_placer.h"

#include "libcore/layout/backtrack/backjumping.h"
#include "libcore/layout/backtrack/sector_steering.h"
#include "libcore/layout/backtrack/sockets/board_layout.h"
#include "libcore/layout/backtrack/sockets/chain_ends.h"

namespace mortar {
namespace {

std::vector<Piece> standingPieces(const PrefabShapes& shapes, const Layout& standing) {
    std::vector<Piece> pieces;
    for (int spec = 0; spec < std::ssize(standing.rooms); ++spec)
        pieces.push_back({.shape = &shapes.standing[spec],
                          .origin = standing.rooms[spec].box.origin(),
                          .spec = spec,
                          .run = 0,
                          .doorsToCome = shapes.doorsOfSpec[spec]});
    for (Door door : standing.doors) {
        for (int end = 0; end < 2; ++end, door.reverse()) {
            Piece& piece = pieces[door.from];
            for (int socket = 0; socket < piece.shape->sockets(); ++socket)
                if (const Socket placed = piece.socketAt(socket);
                    placed.side == door.side && placed.cell == door.cell)
                    piece.used |= 1U << socket;
        }
    }
    return pieces;
}

SectorSteering::Areas areasOf(const PrefabShapes& shapes) {
    std::vector<float> ofPool;
    for (const ShapeList& pool : shapes.pools) {
        float cells = 1e-6F;
        float weights = 1e-6F;
        for (const int shape : pool) {
            cells += shapes.all[shape].weight * static_cast<float>(shapes.all[shape].shape.size().area());
            weights += shapes.all[shape].weight;
        }
        ofPool.push_back(cells / weights);
    }
    SectorSteering::Areas areas{.ofFiller = ofPool[shapes.fillerPool]};
    for (const int pool : shapes.poolOfSpec)
        areas.ofSpec.push_back(ofPool[pool]);
    for (std::size_t spec = 0; spec < shapes.standing.size(); ++spec)
        areas.ofSpec[spec] = static_cast<float>(shapes.standing[spec].shape.size().area());
    return areas;
}

class PrefabPlanner : public Planner {
public:
    PrefabPlanner(const Recipe& recipe, const Layout& standing)
        : recipe_(recipe), shapes_(recipe, standing, drawablePrefabs(recipe)),
          standing_(standingPieces(shapes_, standing)),
          runs_(runsOf(recipe, static_cast<int>(standing_.size()))),
          board_(recipe, shapes_, moves_, standing.rooms), laid_(runs_.size()),
          pieceOfSpec_(recipe.rooms.size()) {}

    void layOut(Random random, PlannerState& state, int lastStep, const std::stop_token& stop) override {
        state.clear();
        state_ = &state;
        lastStep_ = lastStep;
        start(random);
        // The budget counts steps, never time, so that every machine gives up at the same point.
        constexpr int stepsForEachTry = 12;
        constexpr int failuresForEachTry = 5;
        const int budget = stepsForEachTry * recipe_.exitTries * recipe_.mostRooms();
        const auto isLastTry = [&](int run) {
            return recipe_.planner == PlannerKind::Restart ||
                   backjumping_.failuresOf(run) >= failuresForEachTry * recipe_.exitTries ||
                   state.steps > budget;
        };
        for (int run = 0; state.steps < lastStep;) {
            throwIfStopped(stop);
            while (run < std::ssize(runs_) && laid_[run].stands)
                ++run;
            const bool isWhole = run == std::ssize(runs_);
            if (isWhole && quotas_.unmet() == none)
                break;
            const bool explains = isLastTry(isWhole ? 0 : run);
            if (!isWhole && lay(run, explains, random))
                continue;
            if (state.steps == lastStep)
                return;
            if (explains) {
                giveUp(isWhole);
                return;
            }
            run = makeWayFor(isWhole ? 0 : run, random);
        }
        if (state.steps < lastStep || lastStep == 0)
            describe(none);
    }

    /// It leaves out only what could not have worked.
    std::vector<Probe> possibleProbes(const PlannerState& state) const override { return state.probes; }

private:
    void start(Random& random) {
        board_.clear();
        quotas_.reset();

        for (LaidRun& run : laid_) {
            run.stands = false;
            run.pieces.clear();
        }
        backjumping_.reset();
        tries_.assign(runs_.size(), 0);
        for (const Piece& piece : standing_) {
            laid_[0].pieces.push_back(pieceOfSpec_[piece.spec] = board_.add(piece));
            laid_[0].stands = true;
            quotas_.count(piece.spec, 1);
        }
        if (standing_.empty())
            placeStart(random);
        else
            steering_.reset(random);
    }

    void placeStart(Random& random) {
        const QuotaSteering::Urge urge = quotas_.urgeFor(0, random);
        sampler_.clear();
        const ShapeList& pool = shapes_.pools[shapes_.poolOfSpec[0]];
        const auto fits = [this](int shape) { return board_.hasSpaceFor(shapes_.all[shape].shape); };
        // Something must stand, to be shown as the cause.
        const bool noneFits = std::none_of(pool.begin(), pool.end(), fits);
        std::map<PrefabId, float> shapesOfPrefab;
        for (const int shape : pool)
            ++shapesOfPrefab[shapes_.all[shape].prefab()];
        for (const int shape : pool)
            if (const PrefabShape& start = shapes_.all[shape]; noneFits || fits(shape))
                sampler_.add(shape, start.weight / shapesOfPrefab[start.prefab()] *
                                        (urge.isMetBy(start) ? 1000.0F : 1.0F));
        Piece piece{.spec = 0, .run = 0, .doorsToCome = shapes_.doorsOfSpec[0]};
        int id = none;
        for (Refusal refusal; id == none && !sampler_.empty();) {
            piece.shape = &shapes_.all[sampler_.draw(random)];
            id = board_.place(piece, random, refusal);
        }
        // If its caps collide with each other, the start stands without them, and nothing can be laid.
        isStartSound_ = id != none;
        laid_[0] = {.stands = isStartSound_,
                    .pieces = {pieceOfSpec_[0] = isStartSound_ ? id : board_.add(piece)}};
        quotas_.count(0, 1);
        steering_.reset(random);
    }

    /// With `explains`, the layout is left with the furthest dead end.
    bool lay(int run, bool explains, Random& random) {
        blocker_ = none;
        const std::optional<Course> course = run == 0 ? std::nullopt : chooseCourse(run, random);
        if (!course) {
            if (++state_->steps == lastStep_ || explains)
                describeLackOfSockets(run);
            return false;
        }
        LaidRun& laid = laid_[run];
        laid.course = *course;
        chain_.begin(*course, random);
        if (!extendChain(run, explains, random)) {
            chain_.abandon();
            releaseEnds(*course);
            return false;
        }
        backjumping_.countSuccess(run);
        keepChain(run);
        return true;
    }

    std::optional<Course> chooseCourse(int index, Random& random) {
        const Run& run = runs_[index];
        Sector bearing = steering_.setOut(index, tries_[index]++, random);
        const Link& link = recipe_.links[run.steps[0].link];
        const int start = pieceOfSpec_[run.steps[0].start(recipe_)];
        const Direction heading =
            steering_.steer(bearing, board_[start].box(),
                            1 + static_cast<float>(link.leastFillers + link.mostFillers) / 2, random);
        if (!run.closes)
            steering_.arrive(index, bearing);
        // A branch pulls along its heading the harder the larger it is, so that trunks stretch and twigs fill
        // in.
        const float pull = std::min(0.95F, 0.33F + 0.1F * static_cast<float>(run.weight));
        const float stretch =
            run.closes
                ? 0.1F
                : std::max(bearing.stretch, bearing.folds ? 0
                                                          : 0.033F * static_cast<float>(run.weight - 1) *
                                                                (1 - bearing.thrift));
        return choice_.choose(run,
                              {.run = index,
                               .start = {start},
                               .goal = {run.closes ? pieceOfSpec_[run.steps.back().end(recipe_)] : none},
                               .heading = heading,
                               .pull = pull,
                               .stretch = stretch,
                               .thrift = run.closes ? 0 : bearing.thrift},
                              random);
    }

    bool extendChain(int run, bool explains, Random& random) {
        const int lastOfRun = state_->steps + (runs_[run].closes ? 3 * chain_.plannedLength() + 30
                                                                 : chain_.plannedLength() + 12);
        std::ptrdiff_t furthest = none;
        while (!chain_.isFinished()) {
            const bool hasPlaced = chain_.advance(random);
            const bool isFurthest = !hasPlaced && std::ssize(chain_.pieces()) > furthest;
            if (isFurthest) {
                furthest = std::ssize(chain_.pieces());
                blocker_ =
                    chain_.probes().empty() ? none : board_[random.pick(chain_.probes()).blockedBy].run;
            }
            if (++state_->steps == lastStep_ || (isFurthest && explains))
                describeChain(run);
            if (state_->steps == lastStep_)
                return chain_.isFinished();
            if (!hasPlaced && (state_->steps > lastOfRun || !chain_.retreat()))
                return false;
        }
        return true;
    }

    void keepChain(int run) {
        LaidRun& laid = laid_[run];
        laid.stands = true;
        laid.pieces = chain_.pieces();
        laid.closingStep = runs_[run].steps.back();
        laid.end = chain_.end();
        for (const int piece : laid.pieces)
            if (board_[piece].spec != none)
                pieceOfSpec_[board_[piece].spec] = piece;
    }

    void releaseEnds(const Course& course) {
        for (const SocketRef plug : {course.start, course.goal})
            if (plug.piece != none)
                board_.release(plug);
    }

    /// If it is the start that has failed, a quota has: then any run may do better.
    const std::vector<int>& chooseRunsToTakeBack(int run, Random& random) {
        if (run != 0)
            return backjumping_.wayFor(run, blocker_, random);
        backjumping_.countFailure(0);
        const int any = isStartSound_ ? random.below(static_cast<int>(runs_.size())) : 0;
        return backjumping_.without({&any, 1});
    }

    /// Returns the first run that may not stand.
    int makeWayFor(int run, Random& random) {
        doomed_ = chooseRunsToTakeBack(run, random);
        if (doomed_.empty())
            return run;
        if (++state_->steps == lastStep_)
            describeTakingBack();

        for (const int gone : doomed_) {
            LaidRun& laid = laid_[gone];
            for (const int piece : laid.pieces) {
                if (board_[piece].spec != none)
                    quotas_.count(board_[piece].spec, -1);
                board_.remove(piece);
            }
            state_->roomsTakenBack += static_cast<int>(laid.pieces.size());
            laid.pieces.clear();
            laid.stands = false;
            releaseEnds(laid.course);
        }
        if (doomed_.back() == 0)
            placeStart(random);
        return std::min(doomed_.back(), run);
    }

    void giveUp(bool isWhole) {
        state_->cornered = true;
        if (!isWhole)
            return;
        state_->room = {.spec = 0};
        state_->probes = {{.box = board_[pieceOfSpec_[0]].box(),
                           .blockedBy = pieceOfSpec_[0],
                           .obstacle = Obstacle::Quota,
                           .amount = quotas_.unmet()}};
        describe(pieceOfSpec_[0]);
    }

    void describe(int anchor) {
        state_->anchor = anchor;
        state_->openEnd.reset();
        if (anchor == none)
            state_->probes.clear();
        writeLayout(board_, laid_, *state_);
    }

    void describeChain(int run) {
        if (chain_.isFinished())
            keepChain(run);
        laid_[run].pieces = chain_.pieces();
        chain_.describe(*state_);
        writeLayout(board_, laid_, *state_);
        laid_[run].pieces.clear();
    }

    void describeLackOfSockets(int run) {
        const int room = pieceOfSpec_[run == 0 ? 0 : runs_[run].steps[0].start(recipe_)];
        state_->room = run == 0
                           ? Room{.spec = 0}
                           : Room{.spec = runs_[run].steps[0].end(recipe_), .link = runs_[run].steps[0].link};
        state_->probes = {{.box = board_[room].box(),
                           .blockedBy = room,
                           .obstacle = run == 0 ? Obstacle::NoCap : Obstacle::WallsIn}};
        describe(room);
    }

    void describeTakingBack() {
        for (const int run : doomed_)
            state_->takenBack.insert(state_->takenBack.end(), laid_[run].pieces.begin(),
                                     laid_[run].pieces.end());
        describe(none);
    }

    const Recipe& recipe_;
    PrefabShapes shapes_;
    std::vector<Piece> standing_;
    std::vector<Run> runs_;
    Moves moves_{shapes_};
    PieceBoard board_;
    Routes routes_{recipe_, shapes_, moves_};
    QuotaSteering quotas_{recipe_, shapes_, board_};
    Chain chain_{recipe_, shapes_, moves_, board_, quotas_};
    CourseChoice choice_{recipe_, board_, routes_};
    SectorSteering steering_{recipe_, runs_, areasOf(shapes_),
                             [this](int spec) { return board_[pieceOfSpec_[spec]].box(); },
                             static_cast<int>(standing_.size())};
    Backjumping backjumping_{runs_, [this](int run) { return laid_[run].stands; }, !standing_.empty()};

    PlannerState* state_ = nullptr;
    int lastStep_ = 0;
    std::vector<LaidRun> laid_;
    std::vector<int> pieceOfSpec_;
    bool isStartSound_ = true;
    /// How often each run has been begun.
    std::vector<int> tries_;
    /// The run that was in the way of the latest one that failed.
    int blocker_ = none;
    std::vector<int> doomed_;
    WeightedSampler sampler_;
};

} // namespace

std::unique_ptr<Planner> makePrefabPlanner(const Recipe& recipe, const Layout& standing) {
    return std::make_unique<PrefabPlanner>(recipe, standing);
}

} // namespace mortar

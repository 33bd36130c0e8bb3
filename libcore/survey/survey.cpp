
#include "libcore/survey/tally.h"

#include <atomic>
#include <chrono>
#include <mutex>

namespace mortar {

namespace {

/// A variant and, if its graph was grown, the attempt's number.
using ProvedGraph = std::pair<Variant, int>;
/// The steps of each graph whose proof took a hundredth of its budget or more.
using CostlyProofs = std::map<ProvedGraph, std::int64_t>;

/// Some attempts in a row, counted.
struct Stretch {
    Tally tally;
    CostlyProofs costly;
    std::int64_t costlySteps = 0;
    /// Whether it ends before all of its attempts are counted.
    bool isCut = false;

    void noteProof(const Variant& variant, int attempt, std::int64_t steps) {
        if (steps >= Budget::defaultLimit / 100 &&
            costly.emplace(ProvedGraph(variant, attempt), steps).second)
            costlySteps += steps;
    }
};

/// Counts batches of attempts on any number of threads, and adds them up in their order. Where the count ends
/// early, it therefore ends at the same attempt on every machine.
class Surveyor {
public:
    Surveyor(const Recipe& recipe, Seed seed, int attempts, const Effort& effort,
             const SurveyProgress& progress)
        : recipe_(recipe), seed_(seed), attempts_(attempts), batch_(attemptsInBatch(recipe)), effort_(effort),
          progress_(progress),
          allowedSteps_(proofStepsForEachAttempt * std::max(attempts, defaultSurveyAttempts)),
          blank_(recipe), total_{blank_} {}

    Tally count() && {
        effort_.forEach(attempts_ / batch_ + 1, [this](int index) {
            if (isOver_)
                return;
            std::unique_ptr<AttemptRunner> runner = takeRunner();
            Stretch part = countBatch(*runner, index * batch_);
            const std::scoped_lock lock(guard_);
            idle_.push_back(std::move(runner));
            waiting_.emplace(index, std::move(part));
            addWaiting();
        });
        total_.tally.hasEndedEarly = total_.tally.attempts < attempts_ && total_.costlySteps >= allowedSteps_;
        return std::move(total_.tally);
    }

private:
    using Clock = std::chrono::steady_clock;

    /// A usual survey may spend five whole budgets, or about five seconds, on costly proofs.
    static constexpr std::int64_t proofStepsForEachAttempt = 5 * Budget::defaultLimit / defaultSurveyAttempts;

    std::unique_ptr<AttemptRunner> takeRunner() {
        if (const std::scoped_lock lock(guard_); !idle_.empty()) {
            std::unique_ptr<AttemptRunner> runner = std::move(idle_.back());
            idle_.pop_back();
            return runner;
        }
        return std::make_unique<AttemptRunner>(recipe_, seed_, effort_.stop);
    }

    Stretch countBatch(AttemptRunner& runner, int first) const {
        Stretch part{blank_};
        const int end = first + std::min(batch_, attempts_ - first);
        try {
            for (int number = first; number < end && part.costlySteps < allowedSteps_; ++number) {
                if ((number - first) % Planner::mostAhead == 0)
                    runner.expect(number, std::min(Planner::mostAhead, end - number));
                runner.run(number);
                part.tally.count(recipe_, runner, number);
                if (const VariantProofs::Entry* proved = runner.judge().latestProof())
                    part.noteProof(proved->first, runner.derivation() == nullptr ? none : number,
                                   proved->second.steps);
            }
        } catch (const Stopped&) {
            part.isCut = true;
        }
        return part;
    }

    void addWaiting() {
        while (!isOver_ && waiting_.contains(added_)) {
            const Stretch part = std::move(waiting_.extract(added_++).mapped());
            total_.tally.merge(part.tally);
            for (const auto& [graph, steps] : part.costly)
                total_.noteProof(graph.first, graph.second, steps);
            isOver_ = part.isCut || total_.costlySteps >= allowedSteps_;
        }
        constexpr auto betweenReports = std::chrono::milliseconds(100);
        if (progress_ && Clock::now() - lastReport_ >= betweenReports) {
            progress_(total_.tally);
            lastReport_ = Clock::now();
        }
    }

    const Recipe& recipe_;
    Seed seed_;
    int attempts_;
    int batch_;
    const Effort& effort_;
    const SurveyProgress& progress_;
    std::int64_t allowedSteps_;
    Tally blank_;
    std::atomic<bool> isOver_ = false;

    /// Of all that follows.
    std::mutex guard_;
    /// A runner keeps the tables that its planner has worked out, so each serves many batches.
    std::vector<std::unique_ptr<AttemptRunner>> idle_;
    /// The batches that have ended before an earlier one, by their numbers.
    std::map<int, Stretch> waiting_;
    int added_ = 0;
    Stretch total_;
    Clock::time_point lastReport_ = Clock::now();
};

} // namespace

Tally survey(const Recipe& recipe, Seed seed, int attempts, const Effort& effort,
             const SurveyProgress& progress) {
    return Surveyor(recipe, seed, attempts, effort, progress).count();
}

} // namespace mortar

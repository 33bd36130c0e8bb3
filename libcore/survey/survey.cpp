#include "libcore/survey/survey.h"

#include <chrono>
#include <mutex>

namespace mortar {

Tally survey(const Recipe& recipe, Seed seed, int attempts, const Effort& effort,
             const SurveyProgress& progress) {
    using Clock = std::chrono::steady_clock;
    constexpr auto betweenReports = std::chrono::milliseconds(100);
    const int batch = attemptsInBatch(recipe);

    const Tally blank(recipe);
    Tally total = blank;
    // A runner keeps the tables that its planner has worked out, so each serves many batches.
    std::vector<std::unique_ptr<AttemptRunner>> idle;
    std::mutex totalGuard;
    auto lastReport = Clock::now();
    effort.forEach(attempts / batch + 1, [&](int index) {
        std::unique_ptr<AttemptRunner> runner;
        if (const std::scoped_lock lock(totalGuard); !idle.empty()) {
            runner = std::move(idle.back());
            idle.pop_back();
        }
        if (!runner)
            runner = std::make_unique<AttemptRunner>(recipe, seed);
        Tally part = blank;
        const int first = index * batch;
        const int end = first + std::min(batch, attempts - first);
        for (int number = first; number < end; ++number) {
            if ((number - first) % Planner::mostAhead == 0)
                runner->expect(number, std::min(Planner::mostAhead, end - number));
            runner->run(number);
            part.count(recipe, *runner, number);
        }

        const std::scoped_lock lock(totalGuard);
        idle.push_back(std::move(runner));
        total.merge(part);
        if (progress && Clock::now() - lastReport >= betweenReports) {
            progress(total);
            lastReport = Clock::now();
        }
    });
    return total;
}

} // namespace mortar

#include "libcore/survey/survey.h"

#include <chrono>
#include <mutex>

namespace mortar {

Tally survey(const Recipe& recipe, Seed seed, int attempts, const Effort& effort,
             const SurveyProgress& progress) {
    using Clock = std::chrono::steady_clock;
    constexpr auto betweenReports = std::chrono::milliseconds(100);
    const int batch = attemptsInBatch(recipe);

    Tally total(recipe);
    std::mutex totalGuard;
    auto lastReport = Clock::now();
    effort.forEach(attempts / batch + 1, [&](int index) {
        AttemptRunner runner(recipe, seed);
        Tally part(recipe);
        const int first = index * batch;
        for (int number = first; number < first + std::min(batch, attempts - first); ++number) {
            runner.run(number);
            part.count(runner, number);
        }

        const std::scoped_lock lock(totalGuard);
        total.merge(part);
        if (progress && Clock::now() - lastReport >= betweenReports) {
            progress(total);
            lastReport = Clock::now();
        }
    });
    return total;
}

} // namespace mortar

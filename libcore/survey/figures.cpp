#include "libcore/survey/figures.h"

#include "libcore/generate/attempt.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/plan/connectivity.h"

namespace mortar {

std::array<int, allFigures.size()> measureFigures(const Recipe& recipe, const Plan& plan,
                                                  const std::stop_token& stop) {
    return {static_cast<int>(findCriticalPath(recipe, plan, stop).value_or(Steps()).size()),
            static_cast<int>(plan.bounds().size().area()), static_cast<int>(plan.rooms.size()),
            plan.countChunks({Content::Water, Content::Coins})};
}

std::vector<PlanFigures> samplePlans(const Recipe& recipe, Seed seed, int attempts,
                                     const std::stop_token& stop) {
    const int wanted = std::clamp(attemptsInBatch(recipe) / 2, 5, 2000);
    // Nearly all may be cornered, and the sample must not cost a second survey.
    attempts = std::min(attempts, attemptsAtAGlance(recipe));
    AttemptRunner runner(recipe, seed, stop);
    std::vector<PlanFigures> sample;
    for (int number = 0; number < attempts && std::ssize(sample) < wanted && !stop.stop_requested(); ++number)
        if (const Outcome outcome = runner.run(number); outcome != Outcome::cornered())
            sample.push_back({seed, number, outcome, measureFigures(recipe, runner.layout().plan, stop)});
    return sample;
}

std::vector<PlanFigures> measureSeeds(const Recipe& recipe, Seed first, int count, const Effort& effort) {
    std::vector<PlanFigures> dungeons(count, {.outcome = Outcome::cornered()});
    effort.forEach(count, [&](int index) {
        const Seed seed = first + index;
        const Search search = findAccepted(recipe, seed, attemptsAtAGlance(recipe), effort.stop);
        if (!search.found)
            return;
        const int number = search.acceptedNumber();
        dungeons[index] = {
            seed, number, Outcome::accepted(),
            measureFigures(recipe, replay(recipe, seed, number, effort.stop).plan, effort.stop)};
    });
    std::erase_if(dungeons, [](const PlanFigures& plan) { return plan.outcome != Outcome::accepted(); });
    return dungeons;
}

FigureShift shiftOf(Figure figure, std::span<const PlanFigures> sample) {
    const auto mean = [&](bool acceptedOnly) {
        double sum = 0;
        int count = 0;
        for (const PlanFigures& plan : sample) {
            if (!acceptedOnly || plan.outcome == Outcome::accepted()) {
                sum += plan[figure];
                ++count;
            }
        }
        return count == 0 ? std::nullopt : std::optional(sum / count);
    };
    return {mean(false), mean(true)};
}

} // namespace mortar

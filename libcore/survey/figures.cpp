#include "libcore/survey/figures.h"

#include "libcore/generate/attempt.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/verify/connectivity.h"

namespace mortar {

std::array<int, allFigures.size()> measureFigures(const Layout& layout, const std::stop_token& stop) {
    return {sizeOf(findCriticalPath(layout, stop).value_or(Steps())),
            static_cast<int>(layout.bounds().size().area()), sizeOf(layout.rooms),
            layout.countChunks({Content::Water, Content::Coins})};
}

std::vector<LayoutFigures> sampleLayouts(const Recipe& recipe, Seed seed, int attempts,
                                         const std::stop_token& stop) {
    const int wanted = std::clamp(attemptsInBatch(recipe) / 2, 5, 2000);
    // Nearly all may be cornered, and the sample must not cost a second survey.
    attempts = std::min(attempts, attemptsAtAGlance(recipe));
    AttemptRunner runner(recipe, seed, stop);
    std::vector<LayoutFigures> sample;
    for (int number = 0; number < attempts && std::ssize(sample) < wanted && !stop.stop_requested(); ++number)
        if (const Outcome outcome = runner.run(number); outcome != Outcome::cornered())
            sample.push_back({seed, number, outcome, measureFigures(runner.state().layout, stop)});
    return sample;
}

std::vector<LayoutFigures> measureSeeds(const Recipe& recipe, Seed first, int count, const Effort& effort) {
    std::vector<LayoutFigures> dungeons(count, {.outcome = Outcome::cornered()});
    effort.forEach(count, [&](int index) {
        const Seed seed = first + index;
        const Search search = findAccepted(recipe, seed, attemptsAtAGlance(recipe), effort.stop);
        if (!search.found)
            return;
        const int number = search.acceptedNumber();
        dungeons[index] = {seed, number, Outcome::accepted(),
                           measureFigures(replay(recipe, seed, number, effort.stop).layout, effort.stop)};
    });
    std::erase_if(dungeons,
                  [](const LayoutFigures& layout) { return layout.outcome != Outcome::accepted(); });
    return dungeons;
}

FigureShift shiftOf(Figure figure, std::span<const LayoutFigures> sample) {
    const auto mean = [&](bool acceptedOnly) {
        double sum = 0;
        int count = 0;
        for (const LayoutFigures& layout : sample) {
            if (!acceptedOnly || layout.outcome == Outcome::accepted()) {
                sum += layout[figure];
                ++count;
            }
        }
        return count == 0 ? std::nullopt : std::optional(sum / count);
    };
    return {mean(false), mean(true)};
}

} // namespace mortar

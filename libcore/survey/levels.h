#pragma once

#include "libcore/survey/figures.h"
#include "libcore/survey/tally.h"

namespace mortar {

/// The survey of a recipe at one value of a parameter, which in a game is one level of a run.
struct LevelSurvey {
    PropertyValue value;
    std::int64_t attempts = 0;
    Estimate acceptance;
    std::vector<LayoutFigures> sample;
    double enemies = 0;

    /// Of the accepted layouts; 0 if there is none.
    double meanOf(Figure figure) const { return shiftOf(figure, sample).accepted.value_or(0); }
};

/// The recipe must be sound, and have the value already.
LevelSurvey surveyLevel(const Recipe& recipe, const std::string& parameter, Seed seed, int attempts,
                        const Effort& effort = {});

/// The seed of one level of a run, which `--seed-from "SEED/VALUE"` gives too. With the run's own seed for
/// each, its levels would all start alike.
inline Seed seedOfLevel(Seed run, const std::string& value) {
    return seedFromText(std::to_string(run) + '/' + value);
}

} // namespace mortar

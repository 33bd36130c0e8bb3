#include "libcore/survey/levels.h"

namespace mortar {

LevelSurvey surveyLevel(const Recipe& recipe, const std::string& parameter, Seed seed, int attempts,
                        const Effort& effort) {
    const Parameter& followed = recipe.parameters.at(parameter);
    const Tally tally = survey(recipe, seed, attempts, effort);
    const auto counted = static_cast<int>(tally.attempts);
    return {followed.propertyOf(followed.value), tally.attempts, tally.acceptance(),
            sampleLayouts(recipe, seed, counted, effort.stop),
            measureEncounters(recipe, seed, counted, effort.stop).enemies};
}

} // namespace mortar

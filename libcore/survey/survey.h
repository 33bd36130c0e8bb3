#pragma once

#include "libcore/base/effort.h"
#include "libcore/survey/tally.h"

namespace mortar {

inline constexpr int defaultSurveyAttempts = 100'000;

/// Called about ten times a second with the count so far, from any thread but never from two at once.
using SurveyProgress = std::function<void(const Tally&)>;

/// Counts attempts 0 to `attempts` - 1. It ends early if it is stopped, or if the proofs of its variants take
/// too many steps. The result is then exact for the first `Tally::attempts`.
Tally survey(const Recipe& recipe, Seed seed, int attempts, const Effort& effort = {},
             const SurveyProgress& progress = {});

} // namespace mortar

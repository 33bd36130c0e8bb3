#pragma once

#include "libcore/base/effort.h"
#include "libcore/survey/tweaks.h"

namespace mortar {

/// Some changes to a recipe, and what they were measured to do together.
struct Suggestion {
    std::vector<Tweak> changes;
    /// With the changes made.
    Recipe recipe;
    Estimate acceptance;
    Estimate gain;

    bool needsDrawing() const { return std::ranges::any_of(changes, &Tweak::needsDrawing); }
};

/// Tries each change that is proposed, and pairs of the best, on a few of the attempts of `tally`. The most
/// promising are surveyed on all, or as many of the first as `attemptsAtAGlance` gives. Returns those whose
/// gain is above zero with 95% confidence, largest first. Of several changes to one thing only the best is
/// kept, and a pair only if it beats both of its parts.
std::vector<Suggestion> suggest(const Recipe& recipe, Seed seed, const Tally& tally,
                                const Effort& effort = {});

struct Target {
    /// The share of attempts that are to be accepted.
    double acceptance = 0;
    bool mayLoosen = false;
};

struct WayToTarget {
    Target target;
    /// The fewest changes that were found to reach it or, if none were, those that come nearest.
    Suggestion best;
    /// It was measured on so many attempts of this seed, on which nothing was chosen.
    Seed freshSeed = 0;
    std::int64_t freshAttempts = 0;

    bool isReached() const { return best.acceptance.value >= target.acceptance; }
};

WayToTarget findWayTo(Target target, const Recipe& recipe, Seed seed, const Effort& effort = {});

} // namespace mortar

#pragma once

#include "libcore/base/random.h"
#include "libcore/base/stop_token.h"
#include "libcore/layout/planner.h"
#include "libcore/recipe/recipe.h"
#include "libcore/verify/judge.h"

#include <functional>

namespace mortar {

class AttemptRunner;

/// Why planning stopped.
struct Cornering {
    /// The room that found no place. Its box is at 0, 0, and the backtrack planner tries a filler in every
    /// size.
    Room room;
    int anchor = none;
    std::vector<Probe> probes;
    std::optional<OpenEnd> openEnd;
    /// The rooms that the probes ran into, in the order of their ids.
    std::vector<int> blockers;
    /// How many places a probe could have picked. If some of them were free it was bad luck, not a dead end.
    int places = 0;
    std::vector<Rect> freePlaces;
};

/// One try at a layout, with all that it takes to explain it. Its rooms start at 0, 0.
struct Attempt {
    Seed seed = 0;
    int number = 0;
    Layout layout;
    Verdict verdict;
    std::optional<Cornering> cornering;
    /// The planner's work. A stored dungeon has none to replay.
    int steps = 0;
    int roomsTakenBack = 0;
    /// The plain recipe that was grown for it; null if its recipe does not grow.
    std::shared_ptr<const Recipe> grown;

    /// The one that its layout and its verdict refer to.
    const Recipe& plainOf(const Recipe& written) const { return grown ? *grown : written; }
    const Recipe& plainOf(Recipe&& temporary) const = delete;
    Outcome outcome() const { return verdict.outcome(); }
    bool isAccepted() const { return verdict.violations.empty(); }
};

/// A pure function of its first three arguments. Throws `Stopped` on a stop.
Attempt replay(const Recipe& recipe, Seed seed, int number, const StopToken& stop = {});
Attempt replay(AttemptRunner& runner, int number);

/// The planner's work on an attempt, placed so that it lies over the attempt's layout: after this many of its
/// steps, and from there to the step at which so many more rooms were placed or, if `rooms` is negative, so
/// many fewer. Nothing past the attempt's last step.
std::optional<PlannerState> replayRoomsOn(const Recipe& recipe, const Attempt& attempt, int steps, int rooms,
                                          const StopToken& stop = {});

/// The rooms and links of an attempt as a recipe with no parts, chances or parameters.
Recipe plainRecipeOf(const Recipe& recipe, Seed seed, int number);

inline constexpr int defaultMaxAttempts = 100'000;

/// The attempts of a seed up to the first that is accepted.
struct Search {
    /// The reasons of attempts 0, 1, 2 and so on.
    std::vector<Outcome> rejected;
    bool found = false;

    int acceptedNumber() const { return sizeOf(rejected); }
};

/// `progress` gets the number of each attempt as it starts. After a stop, it has the attempts that were
/// finished.
Search findAccepted(const Recipe& recipe, Seed seed, int maxAttempts, const StopToken& stop = {},
                    const std::function<void(int)>& progress = {});
/// `goesOn` gets the same, and returns whether to make it.
Search findAccepted(AttemptRunner& runner, int maxAttempts, const std::function<bool(int)>& goesOn);

/// A planner for all that a plain recipe can say. It draws each attempt's variant, lays out that one's rooms,
/// and centres the doors if they are to be.
std::unique_ptr<Planner> makeRecipePlanner(const Recipe& recipe, const RoomMaker& maker);

} // namespace mortar

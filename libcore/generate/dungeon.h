#pragma once

#include "libcore/art/look.h"
#include "libcore/furnish/furnishing.h"
#include "libcore/generate/attempt.h"
#include "libcore/plan/connectivity.h"

namespace mortar {

/// An attempt with its tiles and objects. The dungeon of a seed is its first accepted attempt.
struct Dungeon {
    Recipe recipe;
    Attempt attempt;
    Furnishing map;
    /// Only a dungeon of prefabs has one.
    std::shared_ptr<const Collage> collage;
    /// Only a finished plan has one.
    std::optional<Connectivity> connectivity;

    /// For an accepted attempt: the reasons of those just before it, back to the start or to the last
    /// accepted one.
    std::vector<Outcome> rejectedBefore;
    /// The version of Mortar that made it.
    std::string generator;

    const Plan& plan() const { return attempt.plan; }
    /// Empty if there is none.
    Steps criticalPath() const {
        return connectivity ? connectivity->criticalPath.value_or(Steps()) : Steps();
    }
};

} // namespace mortar

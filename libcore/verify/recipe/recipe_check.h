#pragma once

#include "libcore/model/variety.h"
#include "libcore/recipe/recipe.h"
#include "libcore/recipe/recipe_edits.h"

namespace mortar {

/// A fault in a recipe, which no attempt could get round; or a warning of something that is probably not
/// meant.
struct Finding {
    /// The last four are faults too. More links, keys or sources could cure them, so they are not reported
    /// for a recipe that could be read only in part.
    enum class Kind : std::uint8_t { Fault, Warning, OutOfReach, MissingKey, UnmetRule, BadSource };

    Message message;
    // What it is about, for the editor to show.
    std::vector<int> rooms;
    int link = none;
    std::vector<int> rules;
    Kind kind = Kind::Fault;
    DrawingName drawing;
    /// The part that `rooms` and `link` are in; empty for the recipe's own graph.
    std::string part;
    /// Whether `addUnderpass` on its link would help.
    bool needsUnderpass = false;

    bool isWarning() const { return kind == Kind::Warning; }
};
using Findings = std::vector<Finding>;

inline bool hasFault(const Findings& findings) {
    return !std::ranges::all_of(findings, &Finding::isWarning);
}

/// Faults first, and then warnings. It never finds a fault in a recipe that can work. Soft locks are for the
/// proof, which may take long.
Findings checkRecipe(const Recipe& recipe);

/// Gives links underpasses until every floor lies flat, or a few have not been enough. Returns whether any
/// link needed one.
bool addUnderpasses(Recipe& recipe);

/// Whether there are warnings at most. Planners take only such recipes.
bool isSound(const Recipe& recipe);

/// Why a planner cannot take one variant of a sound recipe; empty if it can.
Findings faultsOfVariant(const Expansion& variant);
/// The shapes of which a sound recipe has one without such faults.
Variety::Listing checkedShapes(const Recipe& recipe);

} // namespace mortar

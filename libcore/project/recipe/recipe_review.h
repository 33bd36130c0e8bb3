#pragma once

#include "libcore/base/message.h"
#include "libcore/check/recipe_check.h"
#include "libcore/project/project.h"

namespace mortar {

/// A fault or a warning, in words.
struct Finding {
    Message message;
    /// Nothing for a palette or tile set that the project lacks.
    std::optional<RecipeFault> fault;

    bool isWarning() const { return fault && fault->isWarning(); }
};

/// Faults first, and then warnings.
std::vector<Finding> reviewRecipe(const Recipe& recipe, const Art& art);

struct Warnings {
    Messages ofCheck;
    /// A soft lock that the recipe allows.
    Messages ofProof;
};

/// Throws an InputError that lists every fault, or says why the recipe is never safe.
Warnings requireSound(const Project& project, const std::string& fileName);

} // namespace mortar

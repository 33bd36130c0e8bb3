#pragma once

#include "libcore/verify/locks/proof.h"

namespace mortar {

/// A small change after which a recipe is proved safe.
struct Cure {
    /// What to do, as an instruction.
    Message message;
    Recipe recipe;
};

/// Up to five cures, varied in kind. Each is one change if that is enough, and otherwise up to four.
std::vector<Cure> findCures(const Recipe& recipe, const RecipeProof& proof, const StopToken& stop = {});

} // namespace mortar

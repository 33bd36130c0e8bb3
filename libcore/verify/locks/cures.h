#pragma once

#include "libcore/verify/locks/proof.h"

namespace mortar {

/// A small change after which a recipe is proved safe.
struct Cure {
    /// What to do, as an instruction.
    Message message;
    Recipe recipe;
};

/// Up to five, of as many kinds as can be. If no one change is enough, a cure is a few of them.
std::vector<Cure> findCures(const Recipe& recipe, const RecipeProof& proof, const std::stop_token& stop = {});

} // namespace mortar

#pragma once

#include "libcore/base/text/message.h"
#include "libcore/serialize/project.h"
#include "libcore/verify/recipe/recipe_check.h"

#include <functional>

namespace mortar {

/// Faults first, and then warnings.
Findings reviewRecipe(const Recipe& recipe, const Art& art);

using Warn = std::function<void(const Message&)>;

/// Throws an InputError that lists every fault, or says why the recipe is never safe. `warn` first gets each
/// warning, which may explain a fault, and a soft lock that the recipe allows.
void requireSound(
    const Project& project, const std::string& fileName, const Warn& warn = [](const Message&) {});

/// Those that bear on a proof. They need no source to have been read.
Messages warningsOfLocks(const Recipe& recipe, const std::string& fileName);

} // namespace mortar

#pragma once

#include "libcore/edit/draft.h"

namespace mortar {

/// How many there are of the player, the exit and each key, by type and name.
using EssentialCount = std::map<std::pair<std::string, std::string>, int>;

EssentialCount countEssentials(const Draft& draft);

/// Furnishes the rooms that have no tiles. Where the player, the exit or a key was moved by hand, it is
/// neither doubled nor lost: `before` counts them as they were.
void refurnish(Draft& draft, const EssentialCount& before, Random random);

} // namespace mortar

#pragma once

#include "libcore/base/random.h"
#include "libcore/plan/plan.h"

namespace mortar {

/// A spot or a marker that draws from a table.
struct SpawnPlace {
    int room = none;
    const SpawnTable* table = nullptr;
};

/// For each place, what comes there; null for nothing. Each room draws from a stream of its own, so only the
/// limits of a whole dungeon let one room's places change another's. What is `present` counts against those.
std::vector<const SpawnEntry*> drawSpawns(const Recipe& recipe, const Plan& plan,
                                          std::span<const SpawnPlace> places, Random random,
                                          std::span<const Entity> present = {});

} // namespace mortar

#pragma once

#include "libcore/generate/dungeon.h"

#include <QString>

namespace mortar::test {

/// The first promise that a finished dungeon breaks, found with no help from the planner or from Boost;
/// empty if it keeps them all.
QString brokenPromise(const Dungeon& dungeon);

/// The same for its stairs alone, with any kind of rooms: each end lies on free floor in its room, at the
/// same place as the other, and nothing in that room is reached only across it.
QString flawOfStairs(const Dungeon& dungeon);

} // namespace mortar::test

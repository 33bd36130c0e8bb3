#pragma once

#include "libcore/generate/dungeon.h"

#include <QString>

namespace mortar::test {

/// The first promise that a finished dungeon breaks, found with no help from the planner or from Boost;
/// empty if it keeps them all.
QString brokenPromise(const Dungeon& dungeon);

} // namespace mortar::test

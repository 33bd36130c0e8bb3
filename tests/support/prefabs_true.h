#pragma once

#include "libcore/generate/dungeon.h"

#include <QString>

namespace mortar::test {

/// The first thing that is always true of a finished dungeon of prefabs, and is not of this one; otherwise
/// empty. It looks at one tile at a time, and knows nothing of the planner.
QString flawOfPrefabs(const Dungeon& dungeon);

} // namespace mortar::test

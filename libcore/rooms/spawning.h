#pragma once

#include "libcore/base/random.h"
#include "libcore/model/layout.h"
#include "libcore/model/level_contents.h"
#include "libcore/rooms/spawn_table.h"

#include <functional>

namespace mortar {

/// A spot or a marker that draws from a table.
struct SpawnPlace {
    int room = none;
    const SpawnTable* table = nullptr;
};

/// Puts an entry's object at the place of this number, and returns whether it found room there.
using PlaceRequired = std::function<bool(std::size_t, const SpawnEntry&)>;

/// First hands `placeRequired` the objects that a `min` asks for, place after place until they have found
/// room. Returns what comes at each of the other places; null for nothing. Each room draws from a stream of
/// its own, so only the limits of a whole dungeon let one room's places change another's. What is `present`
/// counts against those.
std::vector<const SpawnEntry*> drawSpawns(const SpawnTables& tables, const Layout& layout,
                                          std::span<const SpawnPlace> places, Random random,
                                          std::span<const MapObject> present,
                                          const PlaceRequired& placeRequired);

} // namespace mortar

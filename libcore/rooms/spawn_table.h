#pragma once

#include "libcore/base/range.h"
#include "libcore/base/text/names.h"
#include "libcore/model/properties/property.h"

namespace mortar {

struct SpawnEntry {
    /// Of the object. Without one the spot stays empty.
    std::string type;
    double weight = 1;
    /// What it takes of its room's budget.
    int cost = 1;
    /// The rooms that it may come in: by their doors from the start, and by any of their tags.
    Limits depth;
    Names tags;
    /// How many a dungeon has.
    Limits count;
    Properties properties;

    bool operator==(const SpawnEntry&) const = default;
};

/// What a template's spot, or a prefab's marker, draws an object from.
struct SpawnTable {
    std::vector<SpawnEntry> entries;
    /// What each room may spend on it.
    std::optional<int> budget;
    /// With prefabs: the type of the objects that mark its places, if that is not its own name.
    std::string marker;

    bool operator==(const SpawnTable&) const = default;
};

using SpawnTables = std::map<std::string, SpawnTable>;

} // namespace mortar

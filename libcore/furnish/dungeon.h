#pragma once

#include "libcore/dungeon/connectivity.h"
#include "libcore/furnish/furnishing.h"
#include "libcore/furnish/tile_set.h"

#include <memory>

namespace mortar {

/// An attempt with its tiles and objects. The dungeon of a seed is its first accepted attempt.
struct Dungeon {
    Recipe recipe;
    Attempt attempt;
    Furnishing map;
    /// Only a finished plan has one.
    std::optional<Connectivity> connectivity;

    const Plan& plan() const { return attempt.plan; }
};

struct NamedPalette {
    std::string name;
    Palette colours;
};

/// How a dungeon is drawn. It has no effect on the layout.
struct Look {
    NamedPalette palette;
    std::shared_ptr<const TileSet> tileSet;
};

} // namespace mortar

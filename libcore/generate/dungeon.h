#pragma once

#include "libcore/art/tile_set.h"
#include "libcore/furnish/furnishing.h"
#include "libcore/plan/connectivity.h"

#include <memory>

namespace mortar {

/// An attempt with its tiles and objects. The dungeon of a seed is its first accepted attempt.
struct Dungeon {
    Recipe recipe;
    Attempt attempt;
    Furnishing map;
    /// Only a finished plan has one.
    std::optional<Connectivity> connectivity;

    /// For an accepted attempt: the reasons of those just before it, back to the start or to the last
    /// accepted one.
    std::vector<Outcome> rejectedBefore;
    /// The version of Mortar that made it.
    std::string generator;

    const Plan& plan() const { return attempt.plan; }
};

struct NamedPalette {
    std::string name;
    /// The ramps, and after them any colours that a user's sheet keeps for itself.
    Palette colours;
    /// The file that it came from; empty if it is built in.
    std::string source;
};

/// How a dungeon is drawn. It has no effect on the layout.
struct Look {
    NamedPalette palette;
    std::shared_ptr<const TileSet> tileSet;
};

} // namespace mortar

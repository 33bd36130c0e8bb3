#pragma once

#include "libcore/art/tile_set.h"

#include <memory>

namespace mortar {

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
    /// Those of the floors that have their own, each with its `floor`. All have one tile size.
    std::vector<Look> floors;
    int floor = 0;

    const Look& on(int number) const {
        const auto own = std::ranges::find(floors, number, &Look::floor);
        return own == floors.end() ? *this : *own;
    }
    std::string sheetName() const { return tileSet->name + '-' + palette.name; }
};

/// Names that replace a seed's own choice. An empty one leaves the choice to the seed.
struct LookChoice {
    std::string palette;
    std::string tileSet;

    bool operator==(const LookChoice&) const = default;
};

} // namespace mortar

#pragma once

#include "libcore/art/sheet_look.h"

#include <QString>

namespace mortar {

/// An imported palette of any size and order, and how it lies on the ramps.
struct UserPalette {
    std::string name;
    Palette colours;
    RampMapping mapping{};
    /// The file that it was imported from.
    std::string source;

    bool operator==(const UserPalette&) const = default;
    NamedPalette onRamps() const { return {name, mappedColours(colours, mapping), source}; }
};

/// A user's own palettes and tile sets, beside the built-in ones.
struct Art {
    std::vector<Sheet> sheets;
    std::vector<UserPalette> palettes;

    bool operator==(const Art&) const = default;
};

/// Names that replace a seed's own choice. An empty one leaves the choice to the seed.
struct LookChoice {
    QString palette;
    QString tileSet;

    bool operator==(const LookChoice&) const = default;
};

/// A dungeon that is kept whole, so that it stays the same when the recipe or the generator changes.
struct Pin {
    std::shared_ptr<const Dungeon> dungeon;
    LookChoice look;
};

struct Project {
    Recipe recipe;
    Art art;
    std::vector<Pin> pins;
};

} // namespace mortar

#pragma once

#include "libcore/art/look.h"
#include "libcore/art/sheet.h"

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

} // namespace mortar

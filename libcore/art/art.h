#pragma once

#include "libcore/art/look.h"
#include "libcore/art/sheet.h"

namespace mortar {

/// An imported palette of any size and order, and how it lies on the ramps.
struct UserPalette {
    std::string name;
    Palette colours;
    RampMapping mapping{};
    /// The absolute path of the file that it was imported from, if any.
    std::string source;
    /// Of the colours that this file held when it was last read or written; empty if that is not known.
    std::string digest;

    bool operator==(const UserPalette&) const = default;
    NamedPalette onRamps() const { return {name, mappedColours(colours, mapping), source}; }
};

/// A user's own palettes and tile sets, beside the built-in ones.
struct Art {
    std::vector<Sheet> sheets;
    std::vector<UserPalette> palettes;

    bool operator==(const Art&) const = default;
};

// Checksums of art as it is in memory, so that they do not depend on how a file encodes it. Projects store
// them, so the way in which they are computed must not change.

SheetDigests digestsOfSheet(const Sheet& sheet);
std::string digestOfColours(const Palette& colours);

} // namespace mortar

#pragma once

#include "libcore/art/look.h"
#include "libcore/base/random.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// A look whose tile set has its roles and its sheet's size, but no pixel.
struct PackedLook {
    Look look;
    /// A position in the pack's sheets.
    int sheet = 0;
    /// For each floor with a look of its own, those that it may draw beside this one.
    std::map<int, std::vector<std::vector<PackedLook>>> floors;
};

/// For each tile set that a seed may draw, each palette.
using LookRows = std::vector<std::vector<PackedLook>>;

/// A dungeon's look with those of its floors, and the position among the pack's sheets for each
/// `Look::sheetName`. It is empty with prefabs.
struct DrawnLook {
    Look look;
    std::map<std::string, int> sheets;
};

/// The name of the lock among `PackFile::OwnPictures`.
inline constexpr std::string_view lockPicture = "locked door";

/// What `mortar pack` has written. A game evaluates the recipe's curves itself. It cannot draw a sheet or
/// read a source, so those are prepared for each combination of values at which they may differ: a case.
struct PackFile {
    struct Case {
        /// It holds from these values up, unless a later case does.
        ParameterValues from;
        LookRows looks;
        /// The recipe's "sources", or null; their prefabs, and the weight of each where it is given.
        SharedJson sources;
        std::vector<std::shared_ptr<const SourcePrefabs>> prefabs;
        std::vector<std::vector<double>> weights;
    };

    /// With prefabs: Mortar's own pictures, for what the designer has picked none. They stand in a row on one
    /// of the sheets, and are squares of one size. A pack of format 1 has none.
    struct OwnPictures {
        int sheet = none;
        int side = 0;
        Names names;
    };

    SharedJson recipe;
    /// With the values that it was packed at.
    Parameters parameters;
    int maxAttempts = 0;
    /// The names of image files, and their sizes in pixels. A prefab's image has its name as its `file`.
    Names sheets;
    std::vector<Size> sheetSizes;
    OwnPictures ownPictures;
    std::vector<Case> cases;
    /// Of its bytes, and of the release that has read them.
    Random digest{0, Stream::Text};
};

/// Throws InputError.
std::shared_ptr<const PackFile> readPackFile(std::string_view bytes);

/// All that generating needs, for one value of each parameter.
struct Pack {
    /// Throws InputError if the recipe is not sound at these values, or the pack lacks the chosen look.
    Pack(std::shared_ptr<const PackFile> read, const Parameters& parameters, LookChoice look = {});

    /// These two throw InputError too. An empty name leaves that part of the look as it is.
    Pack with(std::string_view parameter, std::string_view value) const;
    Pack with(const LookChoice& look) const;

    /// The look that a seed draws. If the pack has the `preferred` tile set or palette, it takes that
    /// instead.
    DrawnLook lookOf(Seed seed, const LookChoice& preferred = {}) const;
    std::uint64_t fingerprint() const;

    std::shared_ptr<const PackFile> file;
    /// With its prefabs.
    Recipe recipe;
    LookChoice chosenLook;
    /// Those of the case that agree with `chosenLook`.
    LookRows looks;
};

/// Throws InputError.
inline Pack readPack(std::string_view bytes) {
    const std::shared_ptr<const PackFile> file = readPackFile(bytes);
    return {file, file->parameters};
}

} // namespace mortar

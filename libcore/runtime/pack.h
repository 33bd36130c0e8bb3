#pragma once

#include "libcore/art/art.h"
#include "libcore/art/look.h"
#include "libcore/base/random.h"
#include "libcore/recipe/recipe.h"

#include <functional>

namespace mortar {

/// All that generating needs, without a pixel.
struct Pack {
    /// A look whose tile set has its roles and its sheet's width, and a position in `sheets`.
    struct SheetLook {
        Look look;
        int sheet = 0;
    };

    /// With its prefabs, whose images are known by their `file`.
    Recipe recipe;
    int maxAttempts = 0;
    /// The names of image files.
    Names sheets;
    /// For each tile set that a seed may draw, each palette. Empty with prefabs.
    std::vector<std::vector<SheetLook>> looks;

    const SheetLook& lookOf(Seed seed) const;
};

inline constexpr int packVersion = 1;

/// Gives the name of the file that will hold an image.
using SheetNamer = std::function<std::string(const std::string& name, const Image& image)>;

/// The recipe must be sound, and its sources read.
std::string printPack(const Recipe& recipe, const Art& art, const LookChoice& choice, int maxAttempts,
                      const SheetNamer& nameSheet);
/// Throws InputError.
Pack readPack(std::string_view bytes);

} // namespace mortar

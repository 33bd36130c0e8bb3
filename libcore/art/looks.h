#pragma once

#include "libcore/art/art.h"
#include "libcore/art/sheet_look.h"
#include "libcore/base/names.h"
#include "libcore/base/random.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// The built-in palettes, and then the user's.
std::vector<NamedPalette> palettesOf(const Art& art);
Names paletteNames(const Art& art);
/// By its position among those, with all its colours.
UserPalette wholePalette(const Art& art, int palette);
/// Those names, and `ownPalette`.
Names paletteChoices(const Art& art);
Names tileSetNames(const Art& art);

/// A seed picks among the built-in ones; a user's sheet keeps its own colours unless a palette is named.
/// Throws InputError for an unknown name.
Look chooseLook(Seed seed, const LookChoice& choice = {}, const Art& art = {});

/// The same, where the seed picks among the palettes and tile sets that the recipe lists. It draws the
/// recipe's own tiles and objects too.
Look chooseLook(const Recipe& recipe, Seed seed, LookChoice choice, const Art& art);

/// `choice` without the names that `art` does not have.
LookChoice knownPartOf(LookChoice choice, const Art& art);

/// As little of `art` as draws this look.
Art artOfLook(const Look& look, const Art& art);

/// The look that fills empty roles, and whose palette says what each ramp should look like.
Look modelLook();

/// Maps a palette onto the ramps, and gives it a name that is free. `source` is the absolute path of the file
/// that holds these colours, if any.
UserPalette adoptPalette(const Art& art, Palette colours, std::string_view name, const std::string& source);

/// A transparent sheet with the model's palette.
Sheet blankSheet(const std::string& name, int tileSize, Size tiles);

} // namespace mortar

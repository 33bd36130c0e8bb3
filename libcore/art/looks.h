#pragma once

#include "libcore/art/art.h"
#include "libcore/art/look.h"
#include "libcore/art/sheet.h"
#include "libcore/base/random.h"
#include "libcore/base/text/names.h"
#include "libcore/recipe/recipe.h"
#include "libcore/rooms/chunks/templates.h"

namespace mortar {

/// The built-in palettes, and then the user's.
std::vector<NamedPalette> palettesOf(const Art& art);
Names paletteNames(const Art& art);
/// By its position among those, with all its colours.
UserPalette wholePalette(const Art& art, int palette);
/// Those names, and `ownPalette`.
Names paletteChoices(const Art& art);
/// The built-in ones, and then the user's. A sheet that is called "cavern" hides the built-in set, which is
/// the last.
Names tileSetNames(const Art& art);
bool isOwnTileSet(const std::string& name, const Art& art);

/// A seed picks among the built-in ones; a user's sheet keeps its own colours unless a palette is named.
/// Throws InputError for an unknown name.
Look chooseLook(Seed seed, const LookChoice& choice = {}, const Art& art = {});

/// The same, where the seed picks among the palettes and tile sets that the recipe lists. It draws the
/// recipe's own tiles and objects too. A floor that lists its own keeps to those, whatever the choice.
Look chooseLook(const Recipe& recipe, Seed seed, LookChoice choice, const Art& art);

/// The look of a floor that differs from `whole` by the names that `own` has. It gets the tile size of
/// `whole`.
Look lookOfFloor(const Recipe& recipe, const Look& whole, const LookChoice& own, const Art& art);
/// `choice` without the names that `art` does not have.
LookChoice knownPartOf(LookChoice choice, const Art& art);

/// As little of `art` as draws this look.
Art artOfLook(const Look& look, const Art& art);

/// The first built-in one. Its palette says what each ramp should look like.
Look modelLook();

/// Maps a palette onto the ramps, and gives it a name that is free. `source` is the absolute path of the file
/// that holds these colours, if any.
UserPalette adoptPalette(const Art& art, Palette colours, std::string_view name, const std::string& source);

/// A transparent sheet with the model's palette.
Sheet blankSheet(const std::string& name, int tileSize, Size tiles);

/// The look, with tiles for a recipe's own kinds and sprites for its large objects. What the artist's sheet
/// lacks is made of the look's own: water, bricks or carpet in the kind's colour, and an enlarged sprite.
Look withOwnArt(Look look, const Drawings& own);

/// The name of the palette that leaves a sheet's colours as they are.
inline constexpr std::string_view ownPalette = "own";

/// The look of a dungeon drawn with a sheet, in its own colours or in `palette`.
///
/// The sheet's tiles are packed into a new tile set. A role that it leaves empty takes the built-in tiles of
/// its tile size; a role with too few tiles repeats them. Pixels under half opaque
/// become transparent and the rest opaque, so that every program draws the same picture.
Look lookOfSheet(const Sheet& sheet, const std::optional<NamedPalette>& palette = std::nullopt);
/// The same for a built-in sheet, which has every role and is in the indices of `ramps`.
TileSet tileSetOfBuiltIn(const Sheet& sheet);

/// How a seed picks its look: among what its recipe lists or, if that is nothing, among the built-in ones.
class LookDice {
public:
    LookDice(const Recipe& recipe, Seed seed)
        : palette_(seed, Stream::Look, recipe.palettes.empty() ? 0 : 1),
          tileSet_(seed, Stream::Look, recipe.tileSets.empty() ? 0 : 1) {
        // Two picks from one stream take the palette first, as `chooseLook` does among the built-in ones.
        if (recipe.tileSets.empty() || !recipe.palettes.empty())
            tileSet_.next();
    }

    /// For a floor that lists its own.
    LookDice(int floor, Seed seed)
        : palette_(Random(seed, Stream::Look, floor + limits::floors).fork("palette")),
          tileSet_(Random(seed, Stream::Look, floor + limits::floors).fork("tile set")) {}

    template <typename Items>
    const auto& pickPalette(const Items& items) const {
        return Random(palette_).pick(items);
    }
    template <typename Items>
    const auto& pickTileSet(const Items& items) const {
        return Random(tileSet_).pick(items);
    }

private:
    Random palette_;
    Random tileSet_;
};

} // namespace mortar

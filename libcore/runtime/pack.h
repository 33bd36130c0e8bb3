#pragma once

#include "libcore/art/art.h"
#include "libcore/art/look.h"
#include "libcore/base/random.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/generate/dungeon.h"
#include "libcore/recipe/recipe.h"

#include <functional>
#include <mutex>
#include <string>

namespace mortar {

/// All that generating needs, without a pixel.
struct Pack {
    /// A look whose tile set has its roles and its sheet's width, and a position in `sheets`.
    struct SheetLook {
        Look look;
        int sheet = 0;
        /// For each floor with a look of its own, those that it may draw beside this one, listed as `looks`
        /// is.
        std::map<int, std::vector<std::vector<SheetLook>>> floors;
    };

    /// A seed's look with those of its floors, and the position in `sheets` for each `Look::sheetName`.
    struct DrawnLook {
        Look look;
        std::map<std::string, int> sheets;
    };

    /// With its prefabs, whose images are known by their `file`.
    Recipe recipe;
    int maxAttempts = 0;
    /// The names of image files.
    Names sheets;
    /// For each tile set that a seed may draw, each palette. Empty with prefabs.
    std::vector<std::vector<SheetLook>> looks;
    /// With prefabs: Mortar's own pictures, for what the designer has picked none. They stand in a row on one
    /// of the sheets, and are squares of one size. Packs from before these have none.
    struct OwnPictures {
        int sheet = none;
        int side = 0;
        Names names;
    } ownPictures;

    DrawnLook lookOf(Seed seed) const;
};

/// The name of the lock among `Pack::OwnPictures`.
inline constexpr std::string_view lockPicture = "locked door";
inline constexpr int packVersion = 2;

/// Gives the name of the file that will hold an image.
using SheetNamer = std::function<std::string(const std::string& name, const Image& image)>;

/// The recipe must be sound, and its sources read. The paths among its prefabs' properties start at `folder`.
std::string printPack(const Recipe& recipe, const Art& art, const LookChoice& choice, int maxAttempts,
                      const std::string& folder, const SheetNamer& nameSheet);
/// Throws InputError.
Pack readPack(std::string_view bytes);

// A pack is a signature, its format version and a CRC-32, the last two as four bytes with the lowest first;
// and then JSON.

std::string sealed(std::string_view json);
/// Throws InputError if it is no pack, a newer one, or damaged.
std::string_view unsealed(std::string_view bytes);

/// The recipe as a game's players get it. It gives the same dungeons, but has none of the designer's folders,
/// and no prefab, image, template or pattern that no dungeon can show. The recipe must be sound.
Recipe shippedRecipe(const Recipe& recipe);

/// A pack that any number of threads generate from.
class OpenPack {
public:
    explicit OpenPack(std::string_view bytes) : pack_(readPack(bytes)) {}

    const Pack& pack() const { return pack_; }
    /// Throws as `generateDungeon` does.
    Dungeon generate(Seed seed, int maxAttempts, const std::function<bool(int)>& goesOn) const;

private:
    Pack pack_;
    mutable std::mutex guard_;
    /// They keep their planners' tables and their proofs from one dungeon to the next.
    mutable std::vector<std::unique_ptr<AttemptRunner>> idle_;
};

} // namespace mortar

#pragma once

#include "libcore/art/sheet.h"
#include "libcore/base/message.h"
#include "libcore/pixel/fill/pattern_fill.h"

namespace mortar {

/// Every choice of a fill as the user makes it, before it is tied to one image's pixels.
struct FillStyle {
    FillSettings settings;
    Ink outline = black;
    std::optional<Ink> interior;
    std::optional<Ink> mortar;
    /// Paints stones from the ramp between `dark` and `light`, in place of outline and interior.
    bool shaded = false;
    /// Two indices stand for the run of entries between them; otherwise five colours are blended.
    Ink dark = Colour{0xff3f4453};
    Ink light = Colour{0xffb4bec8};
    int variation = 1;

    bool operator==(const FillStyle&) const = default;
};

inline constexpr int mostVariation = 8;

/// Appends to an indexed palette the colours that it lacks. Throws an InputError that says why an ink cannot
/// be used.
StonePaint resolvePaint(const FillStyle& style, Palette& palette);

/// The style with shading from one of a sheet's ramps, and mortar from that ramp's dark end.
FillStyle shadedWith(FillStyle style, const Sheet& sheet, const Ramp& ramp);

struct FillPreset {
    std::string name;
    /// For tiles of 24 pixels.
    FillSettings settings;
    int variation = 1;

    /// Takes the sizes, scaled to the tile, and turns shading on. Colours stay as they are.
    FillStyle appliedTo(FillStyle style, int tileSize) const;
};

const std::vector<FillPreset>& builtInPresets();

inline constexpr int mostVariants = 64;

/// Gives the floor role `count` seamless variants. Returns a sentence that says so, or that says why there
/// are fewer.
Message makeFloorVariants(Sheet& sheet, const FillStyle& style, Seed seed, int count);
/// Gives the wall role its 47 tiles.
void makeWallAutotiles(Sheet& sheet, const FillStyle& style, Seed seed);

} // namespace mortar

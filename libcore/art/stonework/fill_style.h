#pragma once

#include "libcore/image/fill/fill_settings.h"
#include "libcore/image/fill/stone_paint.h"
#include "libcore/image/ramp_mapping.h"

#include <string>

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
    Weathering weathering;
    Ink darkMoss = Colour{0xff225a39};
    Ink lightMoss = Colour{0xff4c8847};

    bool operator==(const FillStyle&) const = default;
};

inline constexpr int mostVariation = 8;

/// What the indices of a style that counts in `ramps` are on one image: entries, or colours if it has no
/// palette.
using RampInks = std::array<Ink, ramps::size>;

/// Appends to an indexed palette the colours that it lacks; but with `rampInks`, a blend takes the nearest of
/// them, as moss always does. Throws an InputError that says why an ink cannot be used.
StonePaint resolvePaint(const FillStyle& style, Palette& palette, const RampInks* rampInks = nullptr);

/// The style with shading from one of `ramps`, and mortar from its dark end.
FillStyle shadedWith(FillStyle style, const Ramp& ramp);

/// Built-in sizes are for tiles of this side.
inline constexpr int modelTile = 24;

FillSettings scaledToTile(FillSettings settings, int tileSize);

struct FillPreset {
    std::string name;
    FillStyle style;

    /// Takes the bond, the weathering and the sizes, scaled to the tile, and turns shading on. Colours stay
    /// as they are.
    FillStyle appliedTo(FillStyle other, int tileSize) const;
};

const std::vector<FillPreset>& builtInPresets();

} // namespace mortar

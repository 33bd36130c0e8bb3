#pragma once

#include "libcore/art/art.h"

namespace mortar {

/// Gives the entries that stand for ramps the colours of a dungeon palette. Other entries, and a sheet with
/// no mapping, take the colour of the nearest entry of `model`.
void recolour(Sheet& sheet, const Palette& colours, const Palette& model);

/// The index of `ramps` that a pixel of the sheet stands for; nothing for an entry that its mapping leaves
/// out.
std::optional<Pixel> rampIndexOf(const Sheet& sheet, Pixel pixel, const Palette& model);

/// What paints each index of `ramps` on the sheet. An indexed one with no mapping lends its most fitting
/// colours.
RampInks rampInksOf(const Sheet& sheet, const Palette& model);

/// Exchanges two palette entries. Pixels keep their look, and ramps their colours.
void swapPaletteEntries(Sheet& sheet, Pixel one, Pixel other);

/// Gives the sheet all of a palette, in its order. Where both have a mapping, a pixel keeps its step of its
/// ramp; any other takes the nearest colour.
void convertSheet(Sheet& sheet, Palette colours, const std::optional<RampMapping>& mapping);

} // namespace mortar

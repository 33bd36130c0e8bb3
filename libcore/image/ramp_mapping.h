#pragma once

#include "libcore/image/ramps.h"

namespace mortar {

/// For each index of `ramps`, the entry of some other palette that plays its part.
using RampMapping = std::array<Pixel, ramps::size>;

RampMapping identityMapping();

/// Picks, for every ramp of `model`, entries of `palette` that look like it and run from dark to light. A
/// palette with exactly `ramps::size` entries that already run so is taken as it is.
RampMapping mapOntoRamps(const Palette& palette, const Palette& model);

/// The dungeon palette that a mapping makes of `palette`. Entry 0 is transparent, and all others opaque.
Palette mappedColours(const Palette& palette, const RampMapping& mapping);

/// The next lighter or darker entry: along its ramp if `mapping` has it in one, and otherwise the most
/// similar. At an end it stays.
Pixel nextShade(const Palette& palette, const std::optional<RampMapping>& mapping, Pixel entry,
                bool isLighter);

} // namespace mortar

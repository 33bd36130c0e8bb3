#pragma once

#include "libcore/base/random.h"
#include "libcore/image/ramps.h"

namespace mortar {

struct StoneSizes {
    int least = 7;
    int most = 14;
};

/// The steps of a ramp that stonework is painted in.
struct StoneTones {
    Ramp ramp;
    int mortar = 0;
    /// A stone takes this step or, one time in three, the next.
    int stone = 0;
};

/// Shaded stonework that fills `size`: a Pattern Fill whose stones are then widened until one pixel of mortar
/// is left between them. The last row and column are mortar, so any two such pieces sit side by side.
Grid<Pixel> layMasonry(Size size, StoneSizes sizes, const StoneTones& tones, Random& random);

} // namespace mortar

#pragma once

#include "libcore/base/random.h"

namespace mortar {

/// Value noise from -1 to 1: random heights at whole coordinates, smoothly interpolated. Each further octave
/// has twice the frequency and half the weight. It is the same on every machine.
double valueNoise(const Random& random, double x, double y, int octaves = 1);

} // namespace mortar

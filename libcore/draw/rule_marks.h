#pragma once

#include "libcore/draw/sketch.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// Marks what one of the recipe's rules saw in a finished plan.
void drawEvidence(Sketch& sketch, const Dungeon& dungeon, int rule);

} // namespace mortar

#pragma once

#include "libcore/io/draw/sketch.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// Marks what one of the recipe's rules saw in a finished layout.
void drawEvidence(Sketch& sketch, const Dungeon& dungeon, int rule);

/// Its tiles and gaps, and `inFull` its rooms and its walk too.
void drawFlaw(Sketch& sketch, const Dungeon& dungeon, const Flaw& flaw, bool inFull);
/// So many steps of the walk that gets a player stuck and, at its end, the doors that stop them.
void drawSoftLock(Sketch& sketch, const Dungeon& dungeon, int steps);

} // namespace mortar

#pragma once

#include "libcore/generate/dungeon.h"
#include "libcore/io/draw/sketch.h"

#include <span>

namespace mortar {

/// The latest room's probes as numbered ghost rooms, each tied to the room that blocked it, and the rooms
/// that are taken back.
void drawStep(Sketch& sketch, const PlannerState& state);

/// Marks what one rule saw. A cornered attempt shows its probes, whichever rule is asked for.
void drawVerdict(Sketch& sketch, const Dungeon& dungeon, Outcome rule);

/// The chunks that a view must show for those marks to be read.
Rect verdictFocus(const Dungeon& dungeon, Outcome rule);

} // namespace mortar

#pragma once

#include "libcore/generate/dungeon.h"
#include "libcore/io/draw/sketch.h"

namespace mortar {

/// The latest room's probes as numbered ghost rooms, each tied to the room that blocked it, and the rooms
/// that are taken back.
void drawStep(Sketch& sketch, const PlannerState& state);

/// Marks what one rule saw. A cornered attempt shows its probes, whichever rule is asked for.
void drawVerdict(Sketch& sketch, const Dungeon& dungeon, Outcome rule);

/// What a view must show for those marks to be read: some cells, as places on a floor, and that floor if it
/// matters.
struct Focus {
    Rect cells;
    std::optional<int> floor;
};
Focus verdictFocus(const Dungeon& dungeon, Outcome rule);

/// Marks what one of the recipe's rules saw in a finished layout.
void drawEvidence(Sketch& sketch, const Dungeon& dungeon, int rule);

/// Its tiles and gaps, and `inFull` its rooms and its walk too.
void drawFlaw(Sketch& sketch, const Dungeon& dungeon, const Flaw& flaw, bool inFull);
/// So many steps of the walk that gets a player stuck and, at its end, the doors that stop them.
void drawSoftLock(Sketch& sketch, const Dungeon& dungeon, int steps);

/// The views of the connectivity model.
enum class PathOverlay : std::uint8_t { None, ExitPath, CriticalPath, Depth, DeadEnds, ChokePoints };

Message overlayName(PathOverlay overlay);

/// Draws nothing on an unfinished layout. Without `exitPath`, that is the one from the player.
void drawPathOverlay(Sketch& sketch, const Dungeon& dungeon, PathOverlay overlay, const ExitPath* exitPath);

} // namespace mortar

#pragma once

#include "libcore/io/draw/sketch.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// The views of the connectivity model.
enum class PathOverlay : std::uint8_t { None, ExitPath, CriticalPath, Depth, DeadEnds, ChokePoints };

Message overlayName(PathOverlay overlay);

/// Draws nothing on an unfinished layout. Without `exitPath`, that is the one from the player.
void drawPathOverlay(Sketch& sketch, const Dungeon& dungeon, PathOverlay overlay, const ExitPath* exitPath);

} // namespace mortar

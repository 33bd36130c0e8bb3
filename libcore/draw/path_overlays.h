#pragma once

#include "libcore/draw/sketch.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// The views of the connectivity model.
enum class PathOverlay : std::uint8_t { None, ExitPath, CriticalPath, Depth, DeadEnds, ChokePoints };

Message overlayName(PathOverlay overlay);

/// From a room other than the start.
struct ExitPath {
    int from = 0;
    std::optional<Steps> walk;
};

/// Draws nothing on an unfinished plan. Without `exitPath`, that is the one from the start.
void drawPathOverlay(Sketch& sketch, const Dungeon& dungeon, PathOverlay overlay, const ExitPath* exitPath);

} // namespace mortar

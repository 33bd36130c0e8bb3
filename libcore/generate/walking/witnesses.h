#pragma once

#include "libcore/generate/dungeon.h"

namespace mortar {

class RegionGraph;

/// Gives a dungeon's verdict the walks that show its flaws and its soft lock, tile by tile from the player.
/// There are none where the tiles are not judged.
void traceWitnesses(Dungeon& dungeon, const RegionGraph& graph, const std::stop_token& stop = {});

} // namespace mortar

#pragma once

#include "libcore/base/random.h"
#include "tests/support/folder.h"

namespace mortar::test {

// Each writes one room of 12 by 10 tiles into the folder "rooms", with a ring of "Walls" that has a gap in
// each side, and with as much of what its editor can draw as Tiled 1.8 can too. A "Lever" has a reference
// "opens" to the room's "Gate", a float "speed" of 2, a file "sound" at rooms/click.wav, and a "side" that is
// left.

/// Gives the name of its map.
QString writeRandomTiledRoom(const Folder& folder, Random random);

/// Gives the name of its project. Its lever also has a point "aim" at the gate. The same picture goes into
/// same.tmx, with a tile object for each tile.
QString writeRandomLdtkRoom(const Folder& folder, Random random);

} // namespace mortar::test

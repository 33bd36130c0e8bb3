#pragma once

#include "tests/support/folder.h"
#include "tests/ui/driver.h"

namespace mortar::test {

// A designer's jobs, by mouse and keys. The tests check where they end, and the manual's pictures are
// taken on the way.

/// Called with a name at each point that is worth a picture.
using Snap = std::function<void(const QString&)>;

/// Finds why castle layouts fail, and applies the best suggestion twice.
void cureTheCastle(Driver& user, const Snap& snap);
/// Makes floors and walls from a preset, recolours them with an imported palette, and shows them in the
/// dungeon.
void makeATileSet(Driver& user, const Folder& folder, const Snap& snap);

/// Gives the first sheet tall walls, a door of its own and water that moves, as the manual does.
void makeAWholeSet(Driver& user, const Snap& snap);

/// The steps of docs/first-dungeon.md, up to one small key and two doors that take it.
void makeASoftLock(Driver& user, const Snap& snap);
/// Describes 25 rooms with a loop, two keys and a painted room, with one mistake on the way, and pins the
/// seed with the smallest footprint of 50.
void describeADungeon(Driver& user, const Snap& snap);

} // namespace mortar::test

#pragma once

#include "libcore/art/dressing.h"
#include "libcore/art/looks.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// A finished dungeon in a look, as exporters take it. Prefabs keep their own look.
Map mapOf(const Dungeon& dungeon, const Look& look);

/// In two parts, for a game that may not need all: only its art, objects, floors and boxes; and then the
/// tiles of the look.
Map undressedMapOf(const Dungeon& dungeon, const Look& look, TileNotes notes, const StopToken& stop = {});
void dress(Map& map, const Dungeon& dungeon, const Look& look);
/// The names of the look that the dungeon is drawn in; empty if its rooms have their own art.
LookChoice choiceOf(const Dungeon& dungeon, const Look& look);
/// A room's tags as a game gets them: those that the recipe gives it, and then its prefab's.
Names gameTagsOf(const Dungeon& dungeon, int id);

} // namespace mortar

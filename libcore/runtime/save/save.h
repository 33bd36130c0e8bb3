#pragma once

#include "libcore/generate/dungeon.h"
#include "libcore/runtime/pack/pack.h"

namespace mortar {

// A save is a stored dungeon without its art, as compressed JSON. It has its own copy of the plain recipe, so
// nothing in a later pack's recipe can change it. That pack gives it only tiles and sprites.

std::string printSave(const Dungeon& dungeon, const Look& look);

struct LoadedSave {
    Dungeon dungeon;
    DrawnLook look;
};

/// Throws InputError.
LoadedSave readSave(const Pack& pack, std::string_view bytes);

} // namespace mortar

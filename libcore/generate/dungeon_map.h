#pragma once

#include "libcore/generate/dungeon.h"

namespace mortar {

/// A finished dungeon in a look, as exporters take it. Prefabs keep their own look.
Map mapOf(const Dungeon& dungeon, const Look& look);

} // namespace mortar

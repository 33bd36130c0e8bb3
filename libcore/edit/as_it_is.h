#pragma once

#include "libcore/generate/dungeon.h"

namespace mortar {

/// Judges a dungeon by its layout, its tiles and its objects, whatever made them. It gets its verdict, its
/// connectivity and its exit path.
void judgeAsItIs(Dungeon& dungeon, const std::stop_token& stop = {});

} // namespace mortar

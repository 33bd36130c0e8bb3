#pragma once

#include "libcore/edit/draft.h"

namespace mortar {

/// Gives a draft the rules and settings of `current`, which is a later state of its recipe with the same kind
/// of rooms. No room, door or tile changes. So the draft keeps its graph, its chunk size, its way with unused
/// sockets, and whatever its rooms use that `current` lacks. Throws InputError if one of its properties has
/// another type in `current`.
void takeSettings(Draft& draft, const Recipe& current);

} // namespace mortar

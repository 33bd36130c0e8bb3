#pragma once

#include "libcore/edit/draft.h"

namespace mortar {

/// The room is furnished afresh. Caps that no longer fit it go, so it gives the id that it has then.
int swapRoom(Draft& draft, int room, const Alternative& alternative, Random random);

/// Gives the rooms other patterns, templates and features of the recipe's own choice, or prefabs of the same
/// size, and furnishes them afresh.
void rollContents(Draft& draft, const RoomSet& rooms, Random random);

} // namespace mortar

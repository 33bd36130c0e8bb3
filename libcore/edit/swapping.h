#pragma once

#include "libcore/edit/draft.h"

namespace mortar {

/// Another prefab, template or pattern for a room.
struct Alternative {
    std::string name;
    /// As the layout would have it.
    Room room;
    /// Whether the recipe itself could have chosen it.
    bool isUsual = true;
};

/// Those that keep all of the room's doors and overlap nothing, with the one that it is now.
std::vector<Alternative> alternativesFor(const Draft& draft, int room);
/// The room is furnished afresh. Caps that no longer fit it go, so it gives the id that it has then.
int swapRoom(Draft& draft, int room, const Alternative& alternative, Random random);

/// Gives the rooms other patterns, templates and features of the recipe's own choice, or prefabs of the same
/// size, and furnishes them afresh.
void rollContents(Draft& draft, const RoomSet& rooms, Random random);

} // namespace mortar

#pragma once

#include "libcore/base/text/phrases.h"
#include "libcore/edit/objects.h"
#include "libcore/generate/walking/walk.h"

namespace mortar {

/// What a selected part of a dungeon is.
struct SelectionWords {
    Message title;
    Messages facts;
};

SelectionWords describeRoom(const Dungeon& dungeon, int room);
SelectionWords describeDoor(const Dungeon& dungeon, int door);
SelectionWords describeObject(const Dungeon& dungeon, const FoundObject& object);

/// The score so far, and what the latest step did.
Message describeWalk(const Walk& walk, Walk::Event latest);

} // namespace mortar

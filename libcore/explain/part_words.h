#pragma once

#include "libcore/base/phrases.h"
#include "libcore/edit/objects.h"
#include "libcore/generate/walking/walk.h"

namespace mortar {

/// What a selected part of a dungeon is.
struct PartWords {
    Message title;
    Messages facts;
};

PartWords describeRoom(const Dungeon& dungeon, int room);
PartWords describeDoor(const Dungeon& dungeon, int door);
PartWords describeObject(const Dungeon& dungeon, const FoundObject& object);

/// The score so far, and what the latest step did.
Message describeWalk(const Walk& walk, Walk::Event latest);

} // namespace mortar

#pragma once

#include "libcore/edit/objects.h"

namespace mortar {

/// What a selected part of a dungeon is.
struct PartWords {
    Message title;
    Messages facts;
};

PartWords describeRoom(const Dungeon& dungeon, int room);
PartWords describeDoor(const Dungeon& dungeon, int door);
PartWords describeObject(const Dungeon& dungeon, const FoundObject& object);

} // namespace mortar

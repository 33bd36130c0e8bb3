#pragma once

#include "tests/ui/driver.h"

namespace mortar::test {

/// The middle of a tile, in the map's scene.
QPointF middleOfTile(Point tile);
/// A tile of a room of the shown dungeon that has no door and no object.
QPointF placeInRoom(Driver& user, const std::string& name);

/// On the first castle: locks the boss's wing, and walls the key in.
void lockAWingAndWallTheKeyIn(Driver& user);

} // namespace mortar::test

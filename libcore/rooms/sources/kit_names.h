#pragma once

#include "libcore/model/map/room_kit.h"

namespace mortar {

/// The names that a source's settings can choose among.
struct KitNames {
    Names layers;
    Names objectTypes;
    Names objectProperties;
    Names roomProperties;
    /// With the names of IntGrids' values.
    Names tileTags;
};

KitNames namesInKit(const RoomKit& kit);

bool hasCollisionShapes(const RoomKit& kit);

/// Whether it is a name that designers give to doors.
bool soundsLikeDoor(std::string_view name);

/// Finds a kit's `linkProperties`: those that name a map's file, or another of its rooms.
Names findLinkProperties(const RoomKit& kit);

} // namespace mortar

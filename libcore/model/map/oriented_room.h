#pragma once

#include "libcore/model/map/room_kit.h"

namespace mortar {

/// The room mirrored and turned. Its tiles, IntGrids and objects follow, and so do the points and directions
/// among its properties.
DrawnRoom oriented(DrawnRoom room, Orientation orientation, const RoomKit& kit);

/// For "top", "up", "north", "N" and the like.
std::optional<Side> sideNamedBy(std::string_view word);

/// Finds a kit's `directions`. `enums` has the values of each of its editor's enums.
std::map<std::string, SideWords> findDirections(const RoomKit& kit,
                                                const std::map<std::string, Names>& enums);

} // namespace mortar

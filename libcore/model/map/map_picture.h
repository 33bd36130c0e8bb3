#pragma once

#include "libcore/model/map/map.h"

#include <functional>

namespace mortar {

/// Calls `draw(at, sprite)` for all that shows in `area`, from the bottom up. `at` is a tile within the area.
void forEachSprite(const Map& map, const Rect& area, const std::function<void(Point, const Sprite&)>& draw);

/// The tiles and entities in `area`; transparent where there are none. The picture is indexed if the map has
/// one sheet, whose first entry is transparent and whose others are opaque.
Image drawMap(const Map& map, const Rect& area);

} // namespace mortar

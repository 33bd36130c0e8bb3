#pragma once

#include "libcore/base/json_printer.h"
#include "libcore/model/layout.h"

namespace mortar {

Json roomsJson(const Recipe& recipe, const Layout& layout);
/// Without its tiles.
Json doorJson(const Recipe& recipe, const Layout& layout, const Door& door);
Json doorsJson(const Recipe& recipe, const Layout& layout);

} // namespace mortar

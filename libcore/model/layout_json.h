#pragma once

#include "libcore/base/json/json_printer.h"
#include "libcore/model/layout.h"

namespace mortar {

Json roomsJson(const Layout& layout);
/// Without its tiles.
Json doorJson(const Layout& layout, const Door& door);
Json doorsJson(const Layout& layout);

} // namespace mortar

#pragma once

#include "libcore/base/json.h"
#include "libcore/map/map.h"

namespace mortar {

/// An object of their names and values.
Json propertiesJson(const Properties& properties);

} // namespace mortar

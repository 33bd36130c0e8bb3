#pragma once

#include "libcore/base/message.h"

#include <string_view>

namespace mortar {

/// What the window calls a built-in tile, role, object, ramp or preset. Files use the keyword itself, and any
/// other name is returned as it is.
Message artName(std::string_view keyword);

} // namespace mortar

#pragma once

#include "libcore/base/phrases.h"
#include "libcore/generate/walking/walk.h"

namespace mortar {

/// The score so far, and what the latest step did.
Message describeWalk(const Walk& walk, Walk::Event latest);

} // namespace mortar

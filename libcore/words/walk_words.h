#pragma once

#include "libcore/files/text.h"
#include "libcore/generate/walk.h"

namespace mortar {

/// The score so far, and what the latest step did.
QString describeWalk(const Walk& walk, Walk::Event latest);

} // namespace mortar

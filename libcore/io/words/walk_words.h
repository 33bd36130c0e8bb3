#pragma once

#include "libcore/furnish/walk.h"
#include "libcore/io/text.h"

namespace mortar {

/// The score so far, and what the latest step did.
QString describeWalk(const Walk& walk, Walk::Event latest);

} // namespace mortar

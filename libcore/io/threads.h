#pragma once

#include "libcore/base/effort.h"

namespace mortar {

inline constexpr int oneThreadACore = 0;

Effort onThreads(int threads, StopToken stop = {});

} // namespace mortar

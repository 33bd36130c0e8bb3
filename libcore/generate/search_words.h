#pragma once

#include "libcore/generate/attempt.h"

namespace mortar {

/// "3 cornered and 1 too-few-features", the most frequent first.
Message countReasons(const Recipe& recipe, const std::vector<Outcome>& rejected);
Message describeFailedSearch(const Recipe& recipe, Seed seed, const Search& search);

} // namespace mortar

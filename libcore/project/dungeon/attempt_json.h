#pragma once

#include "libcore/generate/attempt.h"

namespace mortar {

/// The `mortar-attempt` result.
std::string printAttempt(const Recipe& recipe, const Attempt& attempt);

} // namespace mortar

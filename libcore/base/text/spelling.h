#pragma once

#include "libcore/base/text/names.h"

namespace mortar {

/// A sentence that suggests the one of `known` most like `word`, or lists them if none is close.
Message suggestInsteadOf(std::string_view word, const Names& known);

} // namespace mortar

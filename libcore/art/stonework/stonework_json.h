#pragma once

#include "libcore/art/stonework/stonework.h"
#include "libcore/base/json_field.h"

namespace mortar {

// As projects and the built-in presets hold them. A key that is left out has its default, and an index counts
// in `ramps`.

FillStyle readFillStyle(const JsonField& field);
Json fillStyleJson(const FillStyle& style);

Stonework readStonework(const JsonField& field);
Json stoneworkJson(const Stonework& stonework);

} // namespace mortar

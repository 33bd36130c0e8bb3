#pragma once

#include "libcore/base/json_field.h"

namespace mortar {

/// The first key of a recipe that version 1 does not have, however ill-formed the rest is.
std::optional<JsonField> findVersion2Key(const JsonField& recipe);

} // namespace mortar

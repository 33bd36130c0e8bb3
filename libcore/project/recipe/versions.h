#pragma once

#include "libcore/base/json_field.h"

namespace mortar {

/// The first key of a recipe that version 1 does not have, however ill-formed the rest is.
std::optional<JsonField> findVersion2Key(const JsonField& recipe);

/// Sets a document's `version` to `least`, unless it is higher already. A file gets the lowest version that
/// can hold it, so that it still opens in as many earlier releases as it can.
void raiseVersion(Json& document, int least);

} // namespace mortar

#pragma once

#include "libcore/base/json/json.h"

#include <string>

namespace mortar {

// A field's instance holds its value twice: importers read `__value`, and the editor `realEditorValues`, from
// which it works the first out again when it saves. These follow FieldInstance.hx and FieldDef.hx of
// LDtk 1.5.3.

/// "Int" for both "Int" and "Array<Int>".
std::string ldtkItemType(const std::string& type);

/// Gives an instance both forms of a value.
void setLdtkValue(Json& instance, const Json& value);

/// One instance for each of `definitions`, with the value that `values` has under its name, or else its
/// default.
Json ldtkFields(const Json& definitions, const Json& values);

} // namespace mortar

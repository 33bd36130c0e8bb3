#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/model/properties/property.h"

namespace mortar {

// Properties in the forms that say of each value what it is. Paths start at `folder`.

/// A list in Tiled's JSON form, whose items have a `name`, a `type` and a `value`. Mortar stores prefabs'
/// values in it too, and so adds: `inherited`, the typed `members` of a class, points, null, and iids as
/// references.
Properties readTypedProperties(const JsonField& owner, std::string_view folder,
                               std::string_view key = "properties");
Json typedPropertiesJson(const Properties& properties, std::string_view folder);

/// The `fieldInstances` of an entity or a level.
Properties readLdtkFields(const JsonField& owner, std::string_view folder);

} // namespace mortar

#pragma once

#include "libcore/base/json_field.h"
#include "libcore/model/property.h"

namespace mortar {

/// The key `property_types` of a recipe.
PropertyTypes readPropertyTypes(const JsonField& recipe);
Json propertyTypesJson(const PropertyTypes& types);

/// The key `properties` of `owner`. A name that has no type yet gets that of its value.
Properties readProperties(const JsonField& owner, PropertyTypes& types);
/// Any JSON, with a point as LDtk writes one.
Json valueJson(const PropertyValue& value);
/// The members of any JSON object.
Properties propertiesOfJson(const Json& object);
/// An object of their names and values.
Json propertiesJson(const Properties& properties);
/// Sets that key, if there are any.
void addProperties(Json& owner, const Properties& properties);

/// One name, or a list in which a name may repeat.
Names readKeyNames(const JsonField& field);
/// Null, one name, or a list.
Json keyNamesJson(const Names& keys);

} // namespace mortar

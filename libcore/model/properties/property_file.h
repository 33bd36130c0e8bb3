#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/model/properties/property.h"

namespace mortar {

/// The key `property_types` of a recipe.
PropertyTypes readPropertyTypes(const JsonField& recipe);
Json propertyTypesJson(const PropertyTypes& types);

/// The key `properties` of `owner`. A name that has no type yet gets that of its value.
Properties readProperties(const JsonField& owner, PropertyTypes& types);
/// Plain JSON, as a game reads it. A point is as LDtk writes one, a reference is Tiled's id or LDtk's
/// `entityIid`, and a path starts at `folder`.
Json valueJson(const PropertyValue& value, std::string_view folder = {});
/// Any JSON. Paths, colours and references cannot be told from plain values there.
PropertyValue valueOfJson(const Json& json);
/// The members of any JSON object.
Properties propertiesOfJson(const Json& object);
/// An object of their names and values.
Json propertiesJson(const Properties& properties, std::string_view folder = {});
/// Sets that key, if there are any.
void addProperties(Json& owner, const Properties& properties);

/// One name, or a list in which a name may repeat.
Names readKeyNames(const JsonField& field);
/// Null, one name, or a list.
Json keyNamesJson(const Names& keys);

} // namespace mortar

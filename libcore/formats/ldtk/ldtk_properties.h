#pragma once

#include "libcore/formats/ldtk/ldtk_declarations.h"
#include "libcore/recipe/properties.h"

namespace mortar {

/// The designer's own properties as LDtk's fields. A choice is an enum. Names and choices get the letters
/// that LDtk allows.
class LdtkProperties {
public:
    /// It keeps references to both.
    LdtkProperties(const PropertyTypes& types, LdtkDeclarations& declared);

    /// Adds to `definitions` a field for each of the properties that it lacks. One that it has, by any letter
    /// case, is used if its type will do.
    void declare(Json& definitions, const Properties& properties);
    /// By the names of their fields in `definitions`.
    Json valuesOf(const Json& definitions, const Properties& properties) const;

private:
    const Json* fieldOf(const Json& definitions, const Property& property) const;
    /// Its identifier and its uid.
    std::pair<std::string, int> enumOf(const std::string& name);

    const PropertyTypes& types_;
    LdtkDeclarations& declared_;
    std::map<std::string, std::string> fieldNames_;
    std::map<std::string, std::pair<std::string, int>> enums_;
};

} // namespace mortar

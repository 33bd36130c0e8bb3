#pragma once

#include "libcore/io/ldtk/ldtk_declarations.h"
#include "libcore/model/properties/property.h"

namespace mortar {

/// The designer's own properties as LDtk's fields. Names get the letters that LDtk allows. A choice is an
/// enum or, if an enum cannot spell its values, a text that has them as they are.
class LdtkProperties {
public:
    /// It keeps references to the first two. The editor drops an enum's values that are not in the project's
    /// `identifierStyle`.
    LdtkProperties(const PropertyTypes& types, LdtkDeclarations& declared,
                   std::string_view identifierStyle = "Free");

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
    /// Of the properties that are enums.
    std::map<std::string, Names> enumValues_;
    std::map<std::string, std::pair<std::string, int>> enums_;
};

} // namespace mortar

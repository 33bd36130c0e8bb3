#pragma once

#include "libcore/io/ldtk/ldtk_levels.h"

namespace mortar {

/// The fields that one entity type, or levels, need for the properties of rooms from another editor or
/// project. LDtk has no classes, so each member of one is a field of its own, such as `wire_to`.
class ForeignFields {
public:
    /// Notes the names and types of one owner's properties.
    void add(const Properties& properties);

    /// Adds a definition for each to `definitions`, under a name that is free there.
    void declareIn(Json& definitions, LdtkDeclarations& declared);

    /// By the names of their fields. `jsonOf` gives a value as LDtk writes it.
    Json valuesOf(const Properties& properties,
                  const std::function<Json(const PropertyValue&)>& jsonOf) const;

private:
    struct Field {
        std::string property;
        /// As a field's `__type`; empty while all values were null.
        std::string type;
        std::string identifier;
    };

    std::vector<Field> fields_;
};

} // namespace mortar

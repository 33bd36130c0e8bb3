#pragma once

#include "libcore/base/keywords.h"
#include "libcore/base/names.h"

#include <map>
#include <variant>

namespace mortar {

/// A designer's own is never a list.
using PropertyValue = std::variant<int, std::string, double, bool, Names>;

struct Property {
    std::string name;
    PropertyValue value;

    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

/// All properties of one name in a recipe have one type, as an editor's fields must.
struct PropertyType {
    enum class Kind : std::uint8_t { Text, Number, Integer, Flag, Choice };

    Kind kind = Kind::Text;
    /// At least one, for a choice.
    Names choices;

    bool operator==(const PropertyType&) const = default;

    /// What a new property starts with.
    PropertyValue blank() const;
};

/// A file writes a choice as the list of what may be chosen.
template <>
struct Keywords<PropertyType::Kind> {
    static constexpr std::array<std::string_view, 4> all{"text", "number", "integer", "flag"};
};

using PropertyTypes = std::map<std::string, PropertyType>;

/// Both, where `over` wins.
Properties overlaid(Properties under, const Properties& over);

/// Why a property cannot have this name; empty if it can.
Message faultOfPropertyName(const std::string& name);

} // namespace mortar

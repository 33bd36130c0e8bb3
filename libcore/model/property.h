#pragma once

#include "libcore/base/geometry.h"
#include "libcore/base/keywords.h"
#include "libcore/base/names.h"

#include <map>
#include <optional>
#include <variant>

namespace mortar {

struct Property;
using Properties = std::vector<Property>;

/// A value on a room, a door, an object or a map, whether a recipe, a designer's editor or Mortar gave it. A
/// `Point` is a cell of the value's room, and follows when that is mirrored or turned. A recipe's own values
/// are only texts, numbers and flags.
struct PropertyValue : std::variant<std::monostate, std::string, std::int64_t, double, bool, Point,
                                    std::vector<PropertyValue>, Properties> {
    using List = std::vector<PropertyValue>;
    using variant::variant;

    // Not inline, or each file would compile them again.
    PropertyValue();
    PropertyValue(const PropertyValue& other);
    PropertyValue(PropertyValue&& other) noexcept;
    PropertyValue& operator=(const PropertyValue& other);
    PropertyValue& operator=(PropertyValue&& other) noexcept;
    ~PropertyValue();

    /// Null if it is of another type.
    template <typename Type>
    const Type* as() const {
        return std::get_if<Type>(this);
    }
    bool isNull() const { return index() == 0; }
    std::optional<double> number() const;
    /// A text as it is, and any other value as JSON.
    std::string text() const;
};

struct Property {
    std::string name;
    PropertyValue value;

    bool operator==(const Property& other) const;
};

inline PropertyValue::List listOf(const Names& names) {
    return {names.begin(), names.end()};
}

/// The value of this name, in any letter case; null if there is none.
const PropertyValue& propertyOf(const Properties& properties, std::string_view name);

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

/// Both, where `over` wins, and comes last.
Properties overlaid(Properties under, const Properties& over);

/// Why a property cannot have this name; empty if it can.
Message faultOfPropertyName(const std::string& name);

} // namespace mortar

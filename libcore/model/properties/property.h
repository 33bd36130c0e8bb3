#pragma once

#include "libcore/base/geometry/geometry.h"
#include "libcore/base/positions.h"
#include "libcore/base/text/keywords.h"
#include "libcore/base/text/names.h"

#include <functional>
#include <map>
#include <optional>
#include <variant>

namespace mortar {

struct Property;
using Properties = std::vector<Property>;

/// The path of a file, which is absolute unless it comes from a pack; or a URL, which is never changed.
struct FilePath {
    std::string path;

    bool operator==(const FilePath&) const = default;

    /// From what an editor has written into a file in `folder`.
    static FilePath written(std::string text, std::string_view folder);
};

/// As its editor spells it: `#rrggbb` or, in Tiled, `#aarrggbb`.
struct ColourCode {
    std::string text;

    bool operator==(const ColourCode&) const = default;
};

/// Where a reference leads on a map.
struct ReferenceTarget {
    /// `none` if it leads nowhere.
    int room = none;
    /// Positions in that room's layers, and in the layer's objects.
    int layer = 0;
    int object = 0;
    /// Its position among the objects that a game gets. A socket's marker is not among them, and has its
    /// door.
    int index = none;
    int door = none;

    bool operator==(const ReferenceTarget&) const = default;
};

/// A value that stands for another object.
struct Reference {
    /// That object's id in its source: a number in Tiled, where 0 is none, and an iid in LDtk.
    std::string id;
    /// Set by `References::follow`.
    ReferenceTarget target;

    bool operator==(const Reference&) const = default;

    bool isNumber() const;
    bool isSet() const { return !id.empty() && id != "0"; }
};

/// A value on a room, a door, an object or a map, whether a recipe, a designer's editor or Mortar gave it. A
/// `Point` is a cell of the value's room, and follows when that is mirrored or turned. A recipe's own values
/// are only texts, numbers and flags.
struct PropertyValue : std::variant<std::monostate, std::string, std::int64_t, double, bool, Point, FilePath,
                                    ColourCode, Reference, std::vector<PropertyValue>, Properties> {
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
    /// A text, a path or a colour as it is, and any other value as JSON.
    std::string text() const;
    /// Whether it is a flag that is set, however the designer has typed that: true, "true", "yes" or 1.
    bool isOn() const;

    /// The name of its enum or class, if its editor gives it one.
    std::string customType;
};

struct Property {
    std::string name;
    PropertyValue value;
    /// Whether it comes from its owner's tile or class, so that Tiled needs no copy of it.
    bool isInherited = false;

    bool operator==(const Property& other) const;
};

inline PropertyValue::List listOf(const Names& names) {
    return {names.begin(), names.end()};
}

/// The value of this name, in any letter case; null if there is none.
const PropertyValue& propertyOf(const Properties& properties, std::string_view name);

/// Visits each value that is no list or class, however deep it lies. `path` is like "wire/targets/0".
void forEachValue(Properties& properties,
                  const std::function<void(PropertyValue& value, const std::string& path)>& visit);
/// Whether it is a reference, or has one among its items or members.
bool holdsReference(const PropertyValue& value);
/// Whether it is or holds a point, a file or a reference, whose written form depends on where its room is.
bool dependsOnPlace(const PropertyValue& value);
/// Adds `cells` to each point.
Properties withPointsMoved(Properties properties, Point cells);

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

/// Each name that any of the owners has, with its commonest value. A property that holds a reference is left
/// out.
Properties usualProperties(const std::vector<Properties>& owners);

/// Why a property cannot have this name; empty if it can.
Message faultOfPropertyName(const std::string& name);

} // namespace mortar

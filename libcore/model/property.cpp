#include "libcore/model/property.h"

#include "libcore/base/unicode.h"

namespace mortar {

PropertyValue::PropertyValue() = default;
PropertyValue::PropertyValue(const PropertyValue& other) = default;
PropertyValue::PropertyValue(PropertyValue&& other) noexcept = default;
PropertyValue& PropertyValue::operator=(const PropertyValue& other) = default;
PropertyValue& PropertyValue::operator=(PropertyValue&& other) noexcept = default;
PropertyValue::~PropertyValue() = default;
bool Property::operator==(const Property& other) const = default;

std::optional<double> PropertyValue::number() const {
    if (const auto* whole = as<std::int64_t>())
        return static_cast<double>(*whole);
    return as<double>() == nullptr ? std::nullopt : std::optional(*as<double>());
}

const PropertyValue& propertyOf(const Properties& properties, std::string_view name) {
    static const PropertyValue nothing;
    for (const bool isExact : {true, false})
        for (const Property& property : properties)
            if (isExact ? property.name == name : folded(property.name) == folded(name))
                return property.value;
    return nothing;
}

PropertyValue PropertyType::blank() const {
    const std::array<PropertyValue, 4> ofKind{std::string(), 0.0, 0, false};
    return kind == Kind::Choice ? choices[0] : ofKind[static_cast<std::size_t>(kind)];
}

Properties overlaid(Properties under, const Properties& over) {
    for (const Property& property : over) {
        std::erase_if(under, [&property](const Property& other) { return other.name == property.name; });
        under.push_back(property);
    }
    return under;
}

Message faultOfPropertyName(const std::string& name) {
    static const Names taken{"depth",    "door", "from", "gives",   "godot_node_type", "kind", "label",
                             "leads_to", "lock", "name", "pattern", "prefab",          "room", "side",
                             "tags",     "to",   "type", "way"};
    return findName(taken, name) == none
               ? faultOfName(name)
               : Message::tr("exports have a property \"%1\" of Mortar's own. Choose another name.")
                     .with(name);
}

} // namespace mortar

#include "libcore/io/ldtk/foreign_fields.h"

#include "libcore/io/ldtk/ldtk_fields.h"
#include "libcore/io/ldtk/ldtk_names.h"

namespace mortar {
namespace {

/// Without classes, and with colours as LDtk has them: `#RRGGBB`, or text if they are translucent.
Properties flattened(const Properties& properties, const std::string& prefix = {}) {
    Properties flat;
    for (const Property& property : properties) {
        if (const auto* members = property.value.as<Properties>())
            std::ranges::move(flattened(*members, prefix + property.name + '/'), std::back_inserter(flat));
        else
            flat.push_back({prefix + property.name, property.value});
    }
    forEachValue(flat, [](PropertyValue& value, const std::string& /*path*/) {
        if (value.as<ColourCode>() == nullptr)
            return;
        const QString code = toText(value.text()).toUpper();
        const bool isOpaque = code.size() == 7 || (code.size() == 9 && code.startsWith("#FF"));
        value = code.isEmpty() ? PropertyValue()
                : isOpaque     ? PropertyValue(ColourCode{'#' + code.right(6).toStdString()})
                               : PropertyValue(value.text());
    });
    return flat;
}

/// Text can hold whatever has no other type in common.
std::string commonType(const std::string& one, const std::string& other) {
    if (one.empty() || other.empty() || one == other)
        return one.empty() ? other : one;
    if (one.starts_with("Array<") && other.starts_with("Array<"))
        return "Array<" + commonType(ldtkItemType(one), ldtkItemType(other)) + '>';
    return std::set{one, other} == std::set<std::string>{"Int", "Float"} ? "Float" : "String";
}

std::string ldtkTypeOf(const PropertyValue& value) {
    constexpr std::array typeOfAlternative{"",         "String", "Int",       "Float", "Bool",  "Point",
                                           "FilePath", "Color",  "EntityRef", "",      "String"};
    static_assert(typeOfAlternative.size() == std::variant_size_v<PropertyValue::variant>);
    const auto* items = value.as<PropertyValue::List>();
    if (items == nullptr)
        return typeOfAlternative[value.index()];
    std::string type;
    for (const PropertyValue& item : *items)
        type = commonType(type, item.as<PropertyValue::List>() == nullptr ? ldtkTypeOf(item) : "String");
    return "Array<" + type + '>';
}

Json convertedTo(const std::string& type, Json value) {
    if (value.is_array() && type != ldtkItemType(type)) {
        for (Json& item : value)
            item = convertedTo(ldtkItemType(type), item);
        return value;
    }
    return value.is_null() || value.is_string() ? value
           : type == "String"                   ? Json(value.dump())
           : type == "Float"                    ? Json(value.get<double>())
                                                : value;
}

} // namespace

void ForeignFields::add(const Properties& properties) {
    for (const Property& property : flattened(properties)) {
        const auto known = std::ranges::find(fields_, property.name, &Field::property);
        Field& field = known == fields_.end() ? fields_.emplace_back(Field{property.name}) : *known;
        field.type = commonType(field.type, ldtkTypeOf(property.value));
    }
}

void ForeignFields::declareIn(Json& definitions, LdtkDeclarations& declared) {
    Names taken;
    for (const Json& definition : definitions)
        taken.push_back(definition.at("identifier"));
    for (Field& field : fields_) {
        field.identifier = taken.emplace_back(ldtkName(field.property, taken));
        if (ldtkItemType(field.type).empty())
            field.type = field.type.empty() ? "String" : "Array<String>";
        LdtkDeclarations::noteName(
            definitions.emplace_back(declared.fieldDefinition(field.identifier, field.type)), field.property);
    }
}

Json ForeignFields::valuesOf(const Properties& properties,
                             const std::function<Json(const PropertyValue&)>& jsonOf) const {
    Json values = Json::object();
    for (const Property& property : flattened(properties)) {
        const Field& field = *std::ranges::find(fields_, property.name, &Field::property);
        values[field.identifier] = convertedTo(field.type, jsonOf(property.value));
    }
    return values;
}

} // namespace mortar

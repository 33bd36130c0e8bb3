#include "libcore/model/properties/typed_properties.h"

#include "libcore/base/limits.h"
#include "libcore/model/properties/property_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// Tiled's JSON gives the members of a class no types. They are in the project's file.
JsonField withMembers(const JsonField& value) {
    Json members = Json::array();
    for (const auto& member : value.value().items())
        members.push_back({{"name", member.key()},
                           {"type", member.value().is_array() ? "list" : "class"},
                           {"value", member.value()}});
    return JsonField::of({{"members", std::move(members)}}, value.place().file);
}

/// A value that is not of the type that it claims is taken as it is.
PropertyValue typedValueOf(const JsonField& field, std::string_view folder) {
    const std::optional<JsonField> given = field.find("value");
    if (!given)
        return {};
    const Json& json = given->value();
    const std::string type = field.textOr("type");
    PropertyValue value;
    if (type == "file" && json.is_string()) {
        value = FilePath::written(given->text(), folder);
    } else if (type == "color" && json.is_string()) {
        value = ColourCode{given->text()};
    } else if (type == "object" && (json.is_string() || json.is_number_integer())) {
        value = Reference{valueOfJson(json).text()};
    } else if (type == "float" && json.is_number()) {
        value = json.get<double>();
    } else if (type == "class" && json.is_object()) {
        value = readTypedProperties(field.find("members") ? field : withMembers(*given), folder, "members");
    } else if (type == "list" && json.is_array()) {
        value = readEach(*given, [folder](const JsonField& item) {
            return item.isObject() ? typedValueOf(item, folder) : valueOfJson(item.value());
        });
    } else {
        value = valueOfJson(json);
    }
    // A project's file spells it with a capital.
    value.customType = field.textOr("propertytype", field.textOr("propertyType"));
    return value;
}

/// Adds the keys of a value to an object.
Json withTypedValue(Json json, const PropertyValue& value, std::string_view folder) {
    constexpr std::array typeOfAlternative{"string", "string", "int",    "float", "bool", "point",
                                           "file",   "color",  "object", "list",  "class"};
    static_assert(typeOfAlternative.size() == std::variant_size_v<PropertyValue::variant>);
    json["type"] = typeOfAlternative[value.index()];
    if (!value.customType.empty())
        json["propertytype"] = value.customType;
    if (const auto* members = value.as<Properties>()) {
        Json typed = typedPropertiesJson(*members, folder);
        Json& plain = json["value"] = Json::object();
        for (const Json& member : typed)
            plain[member["name"].get<std::string>()] = member["value"];
        json["members"] = std::move(typed);
    } else if (const auto* items = value.as<PropertyValue::List>()) {
        Json& list = json["value"] = Json::array();
        for (const PropertyValue& item : *items)
            list.push_back(withTypedValue({}, item, folder));
    } else if (const auto* reference = value.as<Reference>();
               reference != nullptr && !reference->isNumber()) {
        json["value"] = reference->id;
    } else {
        json["value"] = valueJson(value, folder);
    }
    return json;
}

/// `type` is like "Float", "LocalEnum.Item" or "Array<Point>".
PropertyValue ldtkValueOf(const JsonField& field, const std::string& type, std::string_view folder) {
    constexpr std::string_view array = "Array<";
    const Json& json = field.value();
    if (type.starts_with(array) && json.is_array())
        return readEach(field, [&](const JsonField& item) {
            return ldtkValueOf(item, type.substr(array.size(), type.size() - array.size() - 1), folder);
        });
    if (type == "Float" && json.is_number())
        return json.get<double>();
    if (type == "FilePath" && json.is_string())
        return FilePath::written(field.text(), folder);
    if (type == "Color" && json.is_string())
        return ColourCode{field.text()};
    if (type == "EntityRef" && json.is_object())
        return Reference{field.textOr("entityIid")};
    PropertyValue value = valueOfJson(json);
    if (const std::size_t dot = type.find('.'); dot != std::string::npos)
        value.customType = type.substr(dot + 1);
    return value;
}

} // namespace

Properties readTypedProperties(const JsonField& owner, std::string_view folder, std::string_view key) {
    Properties properties;
    for (const JsonField& field : owner.itemsOf(key, limits::jsonKeys))
        properties =
            overlaid(std::move(properties),
                     {{field["name"].text(), typedValueOf(field, folder), field.flagOr("inherited", false)}});
    return properties;
}

Json typedPropertiesJson(const Properties& properties, std::string_view folder) {
    Json list = Json::array();
    for (const Property& property : properties) {
        Json named;
        named["name"] = property.name;
        Json& json = list.emplace_back(withTypedValue(std::move(named), property.value, folder));
        if (property.isInherited)
            json["inherited"] = true;
    }
    return list;
}

Properties readLdtkFields(const JsonField& owner, std::string_view folder) {
    Properties properties;
    for (const JsonField& field : owner.itemsOf("fieldInstances", limits::jsonKeys)) {
        const std::optional<JsonField> value = field.find("__value");
        properties.push_back({field["__identifier"].text(),
                              value ? ldtkValueOf(*value, field.textOr("__type"), folder) : PropertyValue()});
    }
    return properties;
}

} // namespace mortar

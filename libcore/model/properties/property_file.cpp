#include "libcore/model/properties/property_file.h"

#include "libcore/base/json/json_members.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/paths.h"
#include "libcore/base/text/unicode.h"

namespace mortar {

namespace {

void declareProperty(PropertyTypes& types, const std::string& name, PropertyType type,
                     const JsonField& field) {
    if (const Message fault = faultOfPropertyName(name); !fault.empty())
        field.fail(fault);
    types[name] = std::move(type);
    if (std::ssize(types) > limits::properties)
        field.fail(Message::tr("there are %1, and the limit is %2.").with(types.size(), limits::properties));
}

PropertyValue readPropertyValue(const JsonField& field, const PropertyType& type) {
    constexpr double largest = 1e15;
    switch (type.kind) {
    case PropertyType::Kind::Number: return field.number(-largest, largest);
    case PropertyType::Kind::Integer: return field.integer(-INT_MAX, INT_MAX);
    case PropertyType::Kind::Flag: return field.flag();
    case PropertyType::Kind::Choice:
        return field.nameAmong(type.choices, Message::tr("\"%1\" is not one of its choices. %2"));
    default: break;
    }
    const std::u32string letters = lettersOf(field.text());
    if (std::ssize(letters) > limits::propertyText || std::ranges::any_of(letters, [](char32_t letter) {
            return (letter < U' ' && letter != U'\n' && letter != U'\t') || letter == 0xfffe ||
                   letter == 0xffff;
        }))
        field.fail(Message::tr("a text has up to %1 characters, and no control characters.")
                       .with(limits::propertyText));
    return field.text();
}

struct JsonOfValue {
    Json operator()(std::monostate /*nothing*/) const { return {}; }
    Json operator()(Point cell) const { return {{"cx", cell.x}, {"cy", cell.y}}; }
    Json operator()(const FilePath& file) const { return relativeTo(file.path, folder); }
    Json operator()(const ColourCode& colour) const { return colour.text; }
    Json operator()(const Properties& members) const { return propertiesJson(members, folder); }
    Json operator()(const auto& plain) const { return plain; }

    Json operator()(const Reference& reference) const {
        return reference.isNumber() ? Json(std::stoll(reference.id))
               : reference.isSet()  ? jsonObject({{"entityIid", reference.id}})
                                    : Json();
    }

    Json operator()(const PropertyValue::List& items) const {
        Json list = Json::array();
        for (const PropertyValue& item : items)
            list.push_back(valueJson(item, folder));
        return list;
    }

    std::string_view folder;
};

} // namespace

Json valueJson(const PropertyValue& value, std::string_view folder) {
    return std::visit(JsonOfValue{folder}, static_cast<const PropertyValue::variant&>(value));
}

std::string PropertyValue::text() const {
    const Json json = valueJson(*this);
    return json.is_string() ? json.get<std::string>() : json.dump();
}

PropertyValue valueOfJson(const Json& json) {
    const auto isCell = [&json](const char* key) {
        return json.contains(key) && json[key].is_number_integer() &&
               std::abs(json[key].get<double>()) <= limits::pixelReach;
    };
    if (json.is_object() && json.size() == 2 && isCell("cx") && isCell("cy"))
        return Point{json["cx"].get<int>(), json["cy"].get<int>()};
    if (json.is_object())
        return propertiesOfJson(json);
    if (json.is_array()) {
        PropertyValue::List items;
        std::ranges::transform(json, std::back_inserter(items), valueOfJson);
        return items;
    }
    return json.is_string()         ? PropertyValue(json.get<std::string>())
           : json.is_boolean()      ? PropertyValue(json.get<bool>())
           : json.is_number_float() ? PropertyValue(json.get<double>())
           : json.is_number()       ? PropertyValue(json.get<std::int64_t>())
                                    : PropertyValue();
}

Properties propertiesOfJson(const Json& object) {
    Properties properties;
    for (const auto& member : object.items())
        properties.push_back({member.key(), valueOfJson(member.value())});
    return properties;
}

PropertyTypes readPropertyTypes(const JsonField& recipe) {
    PropertyTypes types;
    for (const auto& [name, field] : recipe.membersOf("property_types")) {
        PropertyType type{PropertyType::Kind::Choice};
        if (field.value().is_array()) {
            for (const JsonField& choice : field.someItems(limits::properties)) {
                if (findName(type.choices, choice.name()) != none)
                    choice.fail(nameIsTaken(choice.name()));
                type.choices.push_back(choice.name());
            }
        } else {
            type.kind = field.keyword<PropertyType::Kind>();
        }
        declareProperty(types, name, std::move(type), field);
    }
    return types;
}

Json propertyTypesJson(const PropertyTypes& types) {
    Json json = Json::object();
    for (const auto& [name, type] : types)
        json[name] = type.choices.empty() ? Json(keywordOf(type.kind)) : Json(type.choices);
    return json;
}

Properties readProperties(const JsonField& owner, PropertyTypes& types) {
    using Kind = PropertyType::Kind;
    Properties properties;
    for (const auto& [name, field] : owner.membersOf("properties")) {
        if (!types.contains(name))
            declareProperty(types, name,
                            {field.value().is_boolean()  ? Kind::Flag
                             : field.value().is_number() ? Kind::Number
                                                         : Kind::Text},
                            field);
        properties.push_back({name, readPropertyValue(field, types.at(name))});
    }
    return properties;
}

Json propertiesJson(const Properties& properties, std::string_view folder) {
    Json json = Json::object();
    for (const Property& property : properties)
        json[property.name] = valueJson(property.value, folder);
    return json;
}

void addProperties(Json& owner, const Properties& properties) {
    if (!properties.empty())
        owner["properties"] = propertiesJson(properties);
}

Names readKeyNames(const JsonField& field) {
    if (!field.value().is_array())
        return {field.name()};
    Names keys;
    for (const JsonField& key : field.items(limits::keysInOnePlace))
        keys.push_back(key.name());
    return keys;
}

Json keyNamesJson(const Names& keys) {
    return keys.empty() ? Json() : keys.size() == 1 ? Json(keys[0]) : Json(keys);
}

} // namespace mortar

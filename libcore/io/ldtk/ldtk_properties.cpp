#include "libcore/io/ldtk/ldtk_properties.h"

#include "libcore/base/text/unicode.h"
#include "libcore/io/ldtk/ldtk_names.h"
#include "libcore/model/properties/property_file.h"

namespace mortar {

LdtkProperties::LdtkProperties(const PropertyTypes& types, LdtkDeclarations& declared,
                               std::string_view identifierStyle)
    : types_(types), declared_(declared) {
    const Names names = namesIn(types);
    const Names fields = ldtkNamesOf(names);
    for (std::size_t index = 0; index < names.size(); ++index) {
        fieldNames_[names[index]] = fields[index];
        if (Names values = ldtkEnumValues(types.at(names[index]).choices, identifierStyle); !values.empty())
            enumValues_[names[index]] = std::move(values);
    }
}

const Json* LdtkProperties::fieldOf(const Json& definitions, const Property& property) const {
    const std::array<std::string_view, 5> ofKind{"String", "Float", "Int", "Bool", "String"};
    const std::string_view wanted = enumValues_.contains(property.name)
                                        ? "LocalEnum."
                                        : ofKind[static_cast<std::size_t>(types_.at(property.name).kind)];
    for (const Json& field : definitions) {
        const std::string name = folded(field.at("identifier").get<std::string>());
        const std::string type = field.at("__type");
        const std::string own = folded(fieldNames_.at(property.name));
        const auto* number = std::get_if<double>(&property.value);
        if ((name == own || name == "mortar_" + own) &&
            (type.starts_with(wanted) ||
             (type == "Int" && number != nullptr && *number == std::floor(*number))))
            return &field;
    }
    return nullptr;
}

std::pair<std::string, int> LdtkProperties::enumOf(const std::string& name) {
    if (!enums_.contains(name)) {
        const Json& added = declared_.addEnum(name, enumValues_.at(name));
        enums_[name] = {added["identifier"], added["uid"]};
    }
    return enums_[name];
}

void LdtkProperties::declare(Json& definitions, const Properties& properties) {
    for (const Property& property : properties) {
        if (fieldOf(definitions, property) != nullptr)
            continue;
        const std::string& name = fieldNames_.at(property.name);
        const bool isTaken = std::ranges::any_of(definitions, [&name](const Json& field) {
            return folded(field.at("identifier").get<std::string>()) == folded(name);
        });
        Json field =
            declared_.fieldDefinitions({{(isTaken ? "mortar_" : "") + name, valueJson(property.value)}})[0];
        LdtkDeclarations::noteName(field, property.name);
        if (enumValues_.contains(property.name)) {
            const auto [identifier, uid] = enumOf(property.name);
            field.update(
                {{"__type", "LocalEnum." + identifier}, {"type", "F_Enum(" + std::to_string(uid) + ')'}});
        }
        definitions.push_back(std::move(field));
    }
}

Json LdtkProperties::valuesOf(const Json& definitions, const Properties& properties) const {
    Json values = Json::object();
    for (const Property& property : properties) {
        const Json& field = *fieldOf(definitions, property);
        Json& value = values[field["identifier"].get<std::string>()] = valueJson(property.value);
        if (enumValues_.contains(property.name))
            value = enumValues_.at(
                property.name)[findName(types_.at(property.name).choices, value.get<std::string>())];
        else if (field["__type"] == "Int")
            value = value.get<std::int64_t>();
    }
    return values;
}

} // namespace mortar

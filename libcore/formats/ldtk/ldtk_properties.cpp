#include "libcore/formats/ldtk/ldtk_properties.h"

#include "libcore/base/unicode.h"
#include "libcore/files/text.h"

#include <QRegularExpression>

namespace mortar {

namespace {

/// For each name one that LDtk takes, and that differs from the others.
Names ldtkNamesOf(const Names& names) {
    static const QRegularExpression others("[^A-Za-z0-9_]+");
    Names made;
    for (const std::string& name : names) {
        std::string own = toText(name).replace(others, "_").toStdString();
        if (std::isdigit(static_cast<unsigned char>(own[0])) != 0)
            own.insert(own.begin(), '_');
        while (findName(made, own) != none)
            own += '_';
        made.push_back(own);
    }
    return made;
}

} // namespace

LdtkProperties::LdtkProperties(const PropertyTypes& types, LdtkDeclarations& declared)
    : types_(types), declared_(declared) {
    const Names names = namesIn(types);
    const Names fields = ldtkNamesOf(names);
    for (std::size_t index = 0; index < names.size(); ++index)
        fieldNames_[names[index]] = fields[index];
}

const Json* LdtkProperties::fieldOf(const Json& definitions, const Property& property) const {
    const std::array<std::string_view, 5> ofKind{"String", "Float", "Int", "Bool", "LocalEnum."};
    const std::string_view wanted = ofKind[static_cast<std::size_t>(types_.at(property.name).kind)];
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
        const Json& added = declared_.addEnum(name, ldtkNamesOf(types_.at(name).choices));
        enums_[name] = {added["identifier"], added["uid"]};
    }
    return enums_[name];
}

void LdtkProperties::declare(Json& definitions, const Properties& properties) {
    for (const Property& property : properties) {
        if (fieldOf(definitions, property) != nullptr)
            continue;
        const std::string& name = fieldNames_.at(property.name);
        const bool isTaken = std::any_of(definitions.begin(), definitions.end(), [&name](const Json& field) {
            return folded(field.at("identifier").get<std::string>()) == folded(name);
        });
        Json example;
        std::visit([&](const auto& value) { example[(isTaken ? "mortar_" : "") + name] = value; },
                   property.value);
        Json field = declared_.fieldDefinitions(example)[0];
        if (types_.at(property.name).kind == PropertyType::Kind::Choice) {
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
        Json& value = values[field["identifier"].get<std::string>()];
        std::visit([&value](const auto& own) { value = own; }, property.value);
        if (const Names& choices = types_.at(property.name).choices; !choices.empty())
            value = ldtkNamesOf(choices)[findName(choices, value.get<std::string>())];
        else if (field["__type"] == "Int")
            value = value.get<std::int64_t>();
    }
    return values;
}

} // namespace mortar

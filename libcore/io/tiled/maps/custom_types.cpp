#include "libcore/io/tiled/maps/custom_types.h"

#include "libcore/base/text/paths.h"
#include "libcore/io/files/text.h"
#include "libcore/model/properties/typed_properties.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// Gives a member that was read without a type that of its definition.
void takeTypeOf(PropertyValue& value, const PropertyValue& definition, const std::string& folder) {
    const auto* text = value.as<std::string>();
    if (definition.as<Reference>() != nullptr && value.as<std::int64_t>() != nullptr)
        value = Reference{value.text()};
    else if (definition.as<double>() != nullptr && value.number())
        value = *value.number();
    else if (definition.as<FilePath>() != nullptr && text != nullptr)
        value = FilePath::written(*text, folder);
    else if (definition.as<ColourCode>() != nullptr && text != nullptr)
        value = ColourCode{*text};
    value.customType = definition.customType;
}

bool hasUntypedMembers(const JsonField& property) {
    const std::optional<JsonField> value = property.find("value");
    if (!value || !value->isObject() || property.find("members"))
        return false;
    const Json leaves = value->value().flatten();
    return std::ranges::any_of(leaves,
                               [](const Json& leaf) { return leaf.is_number_integer() || leaf.is_string(); });
}

} // namespace

CustomTypes::CustomTypes(const std::string& folder, SourceFiles& files) : files_(files) {
    for (QDir place(toText(folder));;) {
        for (const QString& name : place.entryList({"*.tiled-project"}, QDir::Files, QDir::Name)) {
            const std::string path = place.filePath(name).toStdString();
            const Message fault = faultWhile([&] {
                const JsonField project = SourceFiles::parse(files.read(path), path);
                const auto holdsRooms = [&](const JsonField& listed) {
                    return (folder + '/').starts_with(pathIn(path, listed.text()) + '/');
                };
                if (folderOf(path) == folder || std::ranges::any_of(project.itemsOf("folders"), holdsRooms))
                    readProject(project, folderOf(path));
            });
            if (!fault.empty())
                files.remark(fault);
        }
        if (!classes_.empty() || !enums.empty() || !place.cdUp())
            return;
    }
}

void CustomTypes::readProject(const JsonField& project, const std::string& folder) {
    for (const JsonField& type : project.itemsOf("propertyTypes")) {
        if (type.textOr("type") == "class")
            classes_[type["name"].text()] = readTypedProperties(type, folder, "members");
        else if (type.find("values"))
            enums[type["name"].text()] = readEach(type["values"], std::mem_fn(&JsonField::text));
    }
}

void CustomTypes::complete(PropertyValue& value, const std::string& folder, int depth) const {
    if (auto* items = std::get_if<PropertyValue::List>(&value))
        for (PropertyValue& item : *items)
            complete(item, folder, depth + 1);
    auto* members = std::get_if<Properties>(&value);
    const auto definition = classes_.find(value.customType);
    // Tiled refuses a class that holds itself, but a project's file can be edited by hand.
    constexpr int deepest = 8;
    if (members == nullptr || definition == classes_.end() || depth > deepest)
        return;
    for (Property& member : *members)
        if (const auto defined = std::ranges::find(definition->second, member.name, &Property::name);
            defined != definition->second.end())
            takeTypeOf(member.value, defined->value, folder);
    *members = withDefaults(*members, value.customType);
    for (Property& member : *members)
        complete(member.value, folder, depth + 1);
}

Properties CustomTypes::propertiesOf(const JsonField& owner, const std::string& file) const {
    if (!owner.find("properties"))
        return {};
    const std::string folder = folderOf(file);
    Properties properties = readTypedProperties(owner, folder);
    for (Property& property : properties)
        complete(property.value, folder, 0);
    for (const JsonField& property : owner.itemsOf("properties"))
        if (const std::string name = property.textOr("propertytype");
            !classes_.contains(name) && hasUntypedMembers(property))
            files_.remark(
                Message::tr("no .tiled-project file in this folder or above it defines the class %1, so "
                            "references and file paths among its members are left as they are.")
                    .with(name));
    return properties;
}

Properties CustomTypes::withDefaults(const Properties& own, const std::string& className) const {
    const auto found = classes_.find(className);
    if (found == classes_.end())
        return own;
    // A property takes about as much memory as so many cells.
    constexpr int cellsOfProperty = 32;
    files_.spend(SourceFiles::Budget::Cells, cellsOfProperty * std::ssize(found->second));
    Properties defaults = found->second;
    for (Property& property : defaults)
        property.isInherited = true;
    return overlaid(std::move(defaults), own);
}

} // namespace mortar

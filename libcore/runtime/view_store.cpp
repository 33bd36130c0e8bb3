#include "libcore/runtime/view_store.h"

namespace mortar {
namespace {

/// The type and the number of a value, which are those of its plain JSON.
std::pair<std::int32_t, double> typeAndNumberOf(const PropertyValue& value) {
    if (const auto* reference = value.as<Reference>(); reference != nullptr && reference->isNumber())
        return {MORTAR_NUMBER, static_cast<double>(std::stoll(reference->id))};
    if (const std::optional<double> number = value.number())
        return {MORTAR_NUMBER, *number};
    if (const auto* flag = value.as<bool>())
        return {MORTAR_FLAG, *flag ? 1 : 0};
    const bool isText = value.as<std::string>() != nullptr || value.as<FilePath>() != nullptr ||
                        value.as<ColourCode>() != nullptr;
    return {isText ? MORTAR_TEXT : MORTAR_JSON, 0};
}

Properties membersOfValue(const PropertyValue& value) {
    if (const auto* members = value.as<Properties>())
        return *members;
    if (const auto* cell = value.as<Point>())
        return {{"cx", cell->x}, {"cy", cell->y}};
    Properties numbered;
    if (const auto* items = value.as<PropertyValue::List>())
        for (const PropertyValue& item : *items)
            numbered.push_back({std::to_string(numbered.size()), item});
    return numbered;
}

} // namespace

const char* const* ViewStore::list(const Names& names) {
    std::vector<const char*>& list = lists_.emplace_back();
    for (const std::string& name : names)
        list.push_back(text(name));
    list.push_back(nullptr);
    return list.data();
}

const mortar_properties* ViewStore::properties(const Properties& own) {
    mortar_properties& kept = own.empty() ? properties_.front() : properties_.emplace_back();
    for (const Property& property : own) {
        const auto [type, number] = typeAndNumberOf(property.value);
        const auto* reference = property.value.as<Reference>();
        const ReferenceTarget target = reference == nullptr ? ReferenceTarget() : reference->target;
        kept.all.push_back({sizeof(mortar_property), type, number, text(property.name),
                            text(property.value.text()), properties(membersOfValue(property.value)),
                            target.index, target.door});
    }
    return &kept;
}

} // namespace mortar

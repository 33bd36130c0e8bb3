#include "libcore/runtime/view_store.h"

#include "libcore/model/property_file.h"

#include <nlohmann/json.hpp>

namespace mortar {

const char* const* ViewStore::list(const Names& names) {
    std::vector<const char*>& list = lists_.emplace_back();
    for (const std::string& name : names)
        list.push_back(text(name));
    list.push_back(nullptr);
    return list.data();
}

const mortar_properties* ViewStore::properties(const Json& object) {
    mortar_properties& kept = object.empty() ? properties_.front() : properties_.emplace_back();
    for (const auto& [name, value] : object.items())
        kept.all.push_back({.size = sizeof(mortar_property),
                            .type = value.is_string()    ? MORTAR_TEXT
                                    : value.is_number()  ? MORTAR_NUMBER
                                    : value.is_boolean() ? MORTAR_FLAG
                                                         : MORTAR_JSON,
                            .number = value.is_number() ? value.get<double>()
                                      : value == true   ? 1
                                                        : 0,
                            .name = text(name),
                            .text = text(value.is_string() ? value.get<std::string>() : value.dump())});
    return &kept;
}

const mortar_properties* ViewStore::properties(const Properties& own) {
    return own.empty() ? &properties_.front() : properties(propertiesJson(own));
}

} // namespace mortar

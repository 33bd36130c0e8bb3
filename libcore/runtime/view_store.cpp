#include "libcore/runtime/view_store.h"

namespace mortar {

const char* const* ViewStore::list(const Names& names) {
    std::vector<const char*>& list = lists_.emplace_back();
    for (const std::string& name : names)
        list.push_back(text(name));
    list.push_back(nullptr);
    return list.data();
}

const mortar_properties* ViewStore::properties(const Properties& own) {
    mortar_properties& kept = own.empty() ? properties_.front() : properties_.emplace_back();
    for (const auto& [name, value] : own)
        kept.all.push_back({.size = sizeof(mortar_property),
                            .type = value.as<std::string>() != nullptr ? MORTAR_TEXT
                                    : value.number()                   ? MORTAR_NUMBER
                                    : value.as<bool>() != nullptr      ? MORTAR_FLAG
                                                                       : MORTAR_JSON,
                            .number = value.number().value_or(value == PropertyValue(true) ? 1 : 0),
                            .name = text(name),
                            .text = text(value.text())});
    return &kept;
}

} // namespace mortar

#include "libcore/map/property_json.h"

#include <nlohmann/json.hpp>

namespace mortar {

Json propertiesJson(const Properties& properties) {
    Json json = Json::object();
    for (const Property& property : properties)
        std::visit([&](const auto& value) { json[property.name] = value; }, property.value);
    return json;
}

} // namespace mortar

#include "libcore/io/ldtk/ldtk_fields.h"

#include "libcore/io/files/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Json editorValueOf(const Json& value, const std::string& type) {
    const auto wrapped = [](const std::string& kind, const Json& inner) {
        return Json{{"id", "V_" + kind}, {"params", Json::array({inner})}};
    };
    const auto listed = [&value](std::initializer_list<const char*> keys) {
        QStringList numbers;
        for (const char* key : keys)
            numbers << toText(value.at(key).dump());
        return numbers.join(u',').toStdString();
    };
    if (value.is_null())
        return value;
    if (type == "Int" || type == "Float" || type == "Bool")
        return wrapped(type, value);
    if (type == "Color")
        return wrapped("Int", toText(value.get<std::string>()).mid(1).toInt(nullptr, 16));
    return wrapped("String", !value.is_object()            ? value
                             : value.contains("entityIid") ? value["entityIid"]
                             : value.contains("cx")        ? Json(listed({"cx", "cy"}))
                                                           : Json(listed({"x", "y", "w", "h"})));
}

Json defaultValueOf(const Json& field) {
    const std::string type = field.at("__type");
    const Json usual = field.value("defaultOverride", Json());
    Json value = usual.is_object() ? usual.at("params").at(0) : Json();
    if (value.is_null() && !field.value("canBeNull", false))
        value = type == "Bool"                                        ? Json(false)
                : type == "Int" || type == "Float" || type == "Color" ? Json(0)
                : type == "String" || type == "Multilines"            ? Json("")
                                                                      : Json();
    if (value.is_null() || type == "FilePath" || type == "Point" || type == "EntityRef")
        return {};
    if (type == "Color")
        return fmt::format("#{:06X}", value.get<int>());
    if (type == "Tile") {
        const QStringList box = toText(value.get<std::string>()).split(u',');
        return box.size() != 4 ? Json()
                               : Json{{"tilesetUid", field.value("tilesetUid", Json())},
                                      {"x", box[0].toInt()},
                                      {"y", box[1].toInt()},
                                      {"w", box[2].toInt()},
                                      {"h", box[3].toInt()}};
    }
    if (const Json least = field.value("min", Json()); value.is_number() && least.is_number())
        value = std::max(value, least);
    if (const Json most = field.value("max", Json()); value.is_number() && most.is_number())
        value = std::min(value, most);
    return value;
}

} // namespace

std::string ldtkItemType(const std::string& type) {
    constexpr std::string_view array = "Array<";
    return type.starts_with(array) ? type.substr(array.size(), type.size() - array.size() - 1) : type;
}

void setLdtkValue(Json& instance, const Json& value) {
    const std::string type = ldtkItemType(instance.at("__type"));
    Json forEditor = Json::array();
    for (const Json& item : value.is_array() || value.is_null() ? value : Json::array({value}))
        forEditor.push_back(editorValueOf(item, type));
    instance.update({{"__value", value}, {"realEditorValues", std::move(forEditor)}});
}

Json ldtkFields(const Json& definitions, const Json& values) {
    Json instances = Json::array();
    for (const Json& field : definitions) {
        const bool isList = field.value("isArray", false);
        const Json value = values.value(field.at("identifier").get<std::string>(), Json());
        Json& instance =
            instances.emplace_back(Json{{"__identifier", field["identifier"]},
                                        {"__type", field.at("__type")},
                                        {"__value", isList ? Json::array() : defaultValueOf(field)},
                                        {"__tile", nullptr},
                                        {"defUid", field.at("uid")},
                                        {"realEditorValues", Json::array()}});
        if (!value.is_null())
            setLdtkValue(instance, value.is_array() && !isList ? Json(value.dump()) : value);
        if (field["__type"] == "Tile" && field.value("editorDisplayMode", "") == "EntityTile")
            instance["__tile"] = Json(instance["__value"]);
    }
    return instances;
}

} // namespace mortar

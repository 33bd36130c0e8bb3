#include "libcore/project/recipe/versions.h"

#include "libcore/project/recipe/source_file.h"

#include <nlohmann/json.hpp>

namespace mortar {

namespace {

/// The objects in a list, or in an object of them.
std::vector<JsonField> partsUnder(const JsonField& owner, std::string_view key) {
    std::vector<JsonField> parts;
    const std::optional<JsonField> field = owner.find(key);
    if (field && field->value().is_array())
        parts = field->items();
    else if (field && field->isObject())
        for (const auto& member : field->members())
            parts.push_back(member.second);
    std::erase_if(parts, [](const JsonField& part) { return !part.isObject(); });
    return parts;
}

} // namespace

std::optional<JsonField> findVersion2Key(const JsonField& recipe) {
    std::optional<JsonField> found;
    const auto look = [&found](const std::vector<JsonField>& owners,
                               const std::vector<std::string_view>& keys, std::string_view ifList = {}) {
        for (const JsonField& owner : owners) {
            for (const std::string_view key : keys)
                found = found ? found : owner.find(key);
            if (const auto list = owner.find(ifList); !found && list && list->value().is_array())
                found = list;
        }
    };
    look({recipe}, {prefabKeys.begin(), prefabKeys.end()});
    look({recipe}, {"keys", "soft_locks", "centered_doors", "walkable", "spread", "box", "property_types",
                    "spawn_tables", "tile_kinds"});
    look(partsUnder(recipe, "rooms"), {"pool", "chance", "one_of", "tags", "properties"}, "gives");
    look(partsUnder(recipe, "links"), {"way", "door", "properties"}, "lock");
    look(partsUnder(recipe, "rules"), {"objects", "tags"});
    look(partsUnder(recipe, "object_types"), {"size", "properties"});
    for (const char* kind : {"templates", "patterns"})
        for (const JsonField& drawing : partsUnder(recipe, kind))
            look(partsUnder(drawing, "objects"), {"table", "properties"});
    return found;
}

void raiseVersion(Json& document, int least) {
    document["version"] = std::max(document["version"].get<int>(), least);
}

} // namespace mortar

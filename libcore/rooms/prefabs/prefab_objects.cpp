#include "libcore/rooms/prefabs/prefab_objects.h"

#include "libcore/base/unicode.h"
#include "libcore/recipe/built_in_recipes.h"

namespace mortar {

void forEachObjectOf(const Recipe& recipe, const Room& room,
                     const std::function<void(const RoomObject&, const Rect&, const MapLayer&)>& visit) {
    const Prefab& prefab = recipe[room.prefab];
    // A piece that is only suggested has not been drawn.
    if (prefab.room == none)
        return;
    const RoomKit& kit = recipe.sources[room.prefab.source].kit();
    for (const RoomLayer& layer : kit.rooms[prefab.room].layers)
        for (const RoomObject& object : layer.objects)
            visit(object,
                  room.orientation.of(object.tiles(kit.tileSize), prefab.size()).moved(room.box.origin()),
                  kit.layers[layer.layer]);
}

ObjectEdit editOf(const Layout& layout, int room, const RoomObject& object) {
    const auto edits = layout.objectEdits.find(room);
    return edits == layout.objectEdits.end() || !edits->second.contains(object.id)
               ? ObjectEdit()
               : edits->second.at(object.id);
}

const SpawnTable* tableMarkedBy(const Recipe& recipe, const RoomObject& object) {
    if (recipe.spawnTables.empty())
        return nullptr;
    const std::string named(trimmed(textPropertyOf(object, "spawn")));
    const bool namesOne = !named.empty();
    const std::string wanted = folded(namesOne ? named : object.type);
    for (const auto& [name, table] : recipe.spawnTables)
        if (folded(namesOne || table.marker.empty() ? name : table.marker) == wanted)
            return &table;
    return nullptr;
}

Names objectTypeNames(const Recipe& recipe) {
    std::set<std::string> names{std::string(playerType), std::string(keyType), std::string(exitType)};
    for (const std::string& name : recipe.usesPrefabs()
                                       ? namesIn(recipe.own.objectTypes)
                                       : namesIn(builtInTemplates().objectTypes, recipe.own.objectTypes))
        names.insert(name);
    for (const Source& source : recipe.sources)
        for (const DrawnRoom& room : source.kit().rooms)
            for (const RoomLayer& layer : room.layers)
                for (const RoomObject& object : layer.objects)
                    names.insert(object.type);
    for (const auto& table : recipe.spawnTables)
        for (const SpawnEntry& entry : table.second.entries)
            names.insert(entry.type);
    std::erase_if(names, [](const std::string& name) { return !faultOfName(name).empty(); });
    return {names.begin(), names.end()};
}

Names tagNames(const Recipe& recipe) {
    std::set<std::string> names;
    const auto add = [&names](const Names& some) { names.insert(some.begin(), some.end()); };
    for (const PrefabId id : recipe.prefabs())
        add(recipe[id].tags);
    for (const RoomSpec& room : recipe.rooms) {
        add(room.tags);
        add(recipe.usesPrefabs() ? Names() : room.pool);
        add({room.templateName});
    }
    if (!recipe.usesPrefabs()) {
        add(recipe.smallPatterns);
        add(recipe.largePatterns);
    }
    names.erase("");
    return {names.begin(), names.end()};
}

} // namespace mortar

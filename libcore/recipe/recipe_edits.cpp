#include "libcore/recipe/recipe_edits.h"

#include <functional>

namespace mortar {

namespace {

template <typename Items, typename Key>
auto commonestOf(const Items& items, Key keyOf) {
    using Value = std::decay_t<decltype(keyOf(items[0]))>;
    std::map<Value, int> counts;
    Value commonest{};
    for (const auto& item : items)
        if (const int count = ++counts[keyOf(item)]; count > counts[commonest])
            commonest = keyOf(item);
    return commonest;
}

void forEachDrawing(Recipe& recipe, const std::function<void(Template&)>& change) {
    for (auto* drawings : {&recipe.own.templates, &recipe.own.patterns})
        for (auto& drawing : *drawings)
            change(drawing.second);
}

} // namespace

Names usualPool(const Recipe& recipe) {
    return recipe.usesPrefabs() ? commonestOf(recipe.rooms, std::mem_fn(&RoomSpec::pool)) : Names();
}

Link usualLink(const Recipe& recipe, int from, int to) {
    const auto fillers = commonestOf(
        recipe.links, [](const Link& link) { return std::pair(link.leastFillers, link.mostFillers); });
    return recipe.usesPrefabs() ? Link{from, to, fillers.first, fillers.second} : Link{from, to};
}

void moveRoom(Recipe& recipe, int room, int to) {
    const auto renumber = [room, to](int& spec) {
        if (spec == room)
            spec = to;
        else if (spec >= std::min(room, to) && spec <= std::max(room, to))
            spec += room < to ? -1 : 1;
    };
    const RoomSpec moved = recipe.rooms[room];
    recipe.rooms.erase(recipe.rooms.begin() + room);
    recipe.rooms.insert(recipe.rooms.begin() + to, moved);
    for (Link& link : recipe.links) {
        renumber(link.from);
        renumber(link.to);
    }
    for (auto& key : recipe.keys)
        for (int& spec : key.second.in)
            renumber(spec);
    for (Rule& rule : recipe.rules)
        for (RuleValue& value : rule.values)
            if (auto* reference = std::get_if<RoomReference>(&value))
                renumber(reference->spec);
}

void removeRoom(Recipe& recipe, int room) {
    const int last = recipe.exitSpec();
    moveRoom(recipe, room, last);
    recipe.rooms.pop_back();
    for (auto& key : recipe.keys)
        std::erase(key.second.in, last);
    std::erase_if(recipe.links, [last](const Link& link) { return link.from == last || link.to == last; });
    std::erase_if(recipe.rules, [last](const Rule& rule) {
        return std::find(rule.values.begin(), rule.values.end(), RuleValue(RoomReference{last})) !=
               rule.values.end();
    });
}

void renameDrawing(Recipe& recipe, const DrawingName& drawing, const std::string& name) {
    auto& own = drawing.listIn(recipe.own);
    own[name] = std::move(own.extract(drawing.name).mapped());
    for (RoomSpec& room : recipe.rooms)
        if (!drawing.isPattern && room.templateName == drawing.name)
            room.templateName = name;
    for (RoomSpec& room : recipe.rooms)
        if (!drawing.isPattern)
            std::replace(room.pool.begin(), room.pool.end(), drawing.name, name);
    if (drawing.isPattern)
        for (std::vector<std::string>* bag : {&recipe.smallPatterns, &recipe.largePatterns})
            std::replace(bag->begin(), bag->end(), drawing.name, name);
}

void stopUsing(Recipe& recipe, const DrawingName& drawing) {
    for (RoomSpec& room : recipe.rooms)
        if (!drawing.isPattern && room.templateName == drawing.name)
            room.templateName.clear();
    for (RoomSpec& room : recipe.rooms)
        if (!drawing.isPattern)
            std::erase(room.pool, drawing.name);
    if (drawing.isPattern)
        for (std::vector<std::string>* bag : {&recipe.smallPatterns, &recipe.largePatterns})
            std::erase(*bag, drawing.name);
}

void removeObjectType(Recipe& recipe, const std::string& type) {
    recipe.own.objectTypes.erase(type);
    forEachDrawing(recipe, [&type](Template& drawing) {
        for (Spot& spot : drawing.spots)
            std::erase(spot.types, type);
        std::erase_if(drawing.spots,
                      [](const Spot& spot) { return spot.types.empty() && spot.table.empty(); });
    });
    for (auto& table : recipe.spawnTables)
        std::erase_if(table.second.entries, [&type](const SpawnEntry& entry) { return entry.type == type; });
}

void removeTileKind(Recipe& recipe, Tile tile) {
    std::vector<OwnTile>& own = recipe.own.tiles.own;
    own.erase(own.begin() + (static_cast<int>(tile) - std::ssize(tileTraits)));
    forEachDrawing(recipe, [tile](Template& drawing) {
        for (Tile& other : drawing.tiles.cells())
            other = other == tile  ? Tile::Floor
                    : other > tile ? static_cast<Tile>(static_cast<int>(other) - 1)
                                   : other;
    });
}

void removeSpawnTable(Recipe& recipe, const std::string& name) {
    forEachDrawing(recipe, [&name](Template& drawing) {
        std::erase_if(drawing.spots, [&name](const Spot& spot) { return spot.table == name; });
    });
    recipe.spawnTables.erase(name);
}

void renameSpawnTable(Recipe& recipe, const std::string& name, const std::string& newName) {
    forEachDrawing(recipe, [&](Template& drawing) {
        for (Spot& spot : drawing.spots)
            spot.table = spot.table == name ? newName : spot.table;
    });
    recipe.spawnTables[newName] = std::move(recipe.spawnTables.extract(name).mapped());
}

void renameKey(Recipe& recipe, const std::string& name, const std::string& newName) {
    const auto rename = [&](Names& keys) {
        std::replace(keys.begin(), keys.end(), name, newName);
        std::erase(keys, "");
    };
    for (RoomSpec& room : recipe.rooms)
        rename(room.gives);
    for (Link& link : recipe.links)
        rename(link.gate.lock);
    if (const auto spec = recipe.keys.extract(name); spec && !newName.empty())
        recipe.keys[newName] = spec.mapped();
}

void removePropertyType(Recipe& recipe, const std::string& name) {
    const auto strip = [&name](Properties& properties) {
        std::erase_if(properties, [&name](const Property& property) { return property.name == name; });
    };
    for (RoomSpec& room : recipe.rooms)
        strip(room.properties);
    for (Link& link : recipe.links)
        strip(link.gate.properties);
    for (auto& type : recipe.own.objectTypes)
        strip(type.second.properties);
    for (auto& table : recipe.spawnTables)
        for (SpawnEntry& entry : table.second.entries)
            strip(entry.properties);
    forEachDrawing(recipe, [&strip](Template& drawing) {
        for (Spot& spot : drawing.spots)
            strip(spot.properties);
    });
    recipe.propertyTypes.erase(name);
}

Template bareTemplate(Size chunks, Size chunk) {
    Template drawing{.tiles = TileMap(Rect::of(chunks).scaled(chunk).size(), Tile::Wall), .chunks = chunks};
    drawing.tiles.fill(drawing.tiles.bounds().grown(-1), Tile::Floor);
    return drawing;
}

} // namespace mortar

#include "libcore/recipe/recipe_edits.h"

#include "libcore/base/error.h"
#include "libcore/recipe/written_items.h"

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

/// Calls `renumber` with each position of a room that the graph's links and keys, and these rules, hold.
void renumberRooms(LevelGraph& graph, std::span<Rule> rules, const std::function<void(int&)>& renumber) {
    for (Link& link : graph.links) {
        renumber(link.from);
        renumber(link.to);
    }
    for (auto& key : graph.keys)
        std::ranges::for_each(key.second.in, renumber);
    for (Rule& rule : rules)
        for (RuleValue& value : rule.values)
            if (auto* reference = std::get_if<RoomReference>(&value))
                renumber(reference->spec);
}

void forEachDrawing(Recipe& recipe, const std::function<void(Template&)>& change) {
    for (auto* drawings : {&recipe.own.templates, &recipe.own.patterns})
        for (auto& drawing : *drawings)
            change(drawing.second);
}

/// With the kinds of tile, the objects and the spawn tables that it uses, unless the recipe has their names.
void adoptDrawing(Recipe& recipe, const Recipe& other, const DrawingName& name) {
    Template& drawing = name.listIn(recipe.own)[name.name] = name.listIn(other.own).at(name.name);
    TileKinds& kinds = recipe.own.tiles;
    for (Tile& tile : drawing.tiles.cells()) {
        if (!TileKinds::isOwn(tile))
            continue;
        OwnTile kind = other.own.tiles.own[static_cast<std::size_t>(tile) - tileTraits.size()];
        if (findName(kinds.names(), kind.name) == none) {
            kind.sign = freeSign(kind.sign + kind.name, kinds);
            kinds.own.push_back(kind);
        }
        tile = static_cast<Tile>(findName(kinds.names(), kind.name));
    }
    const auto adoptType = [&](const std::string& type) {
        if (const auto found = other.own.objectTypes.find(type); found != other.own.objectTypes.end())
            recipe.own.objectTypes.insert(*found);
    };
    for (const Spot& spot : drawing.spots) {
        std::ranges::for_each(spot.types, adoptType);
        if (const auto table = other.spawnTables.find(spot.table);
            table != other.spawnTables.end() && recipe.spawnTables.insert(*table).second)
            for (const SpawnEntry& entry : table->second.entries)
                adoptType(entry.type);
    }
}

void adoptTemplatesOf(const RoomSpec& room, Recipe& recipe, const Recipe& other) {
    Names templates = room.pool;
    templates.push_back(room.templateName);
    for (const std::string& name : templates)
        if (other.own.templates.contains(name) && !recipe.own.templates.contains(name))
            adoptDrawing(recipe, other, {false, name});
}

/// With the parts within them, unless the recipe has their names or another kind of rooms.
void adoptPartsOf(const Link& link, Recipe& recipe, const Recipe& other) {
    for (const std::string& name : recipe.traits().isOnGrid == other.traits().isOnGrid ? link.via : Names()) {
        const auto part = other.parts.find(name);
        if (part == other.parts.end() || !recipe.parts.insert(*part).second)
            continue;
        for (const RoomSpec& room : part->second.rooms)
            adoptTemplatesOf(room, recipe, other);
        for (const Link& inner : part->second.links)
            adoptPartsOf(inner, recipe, other);
    }
}

/// With the choices of both.
void adoptPropertyTypes(Recipe& recipe, const Recipe& other) {
    for (const auto& [name, type] : other.propertyTypes) {
        PropertyType& own = recipe.propertyTypes.try_emplace(name, type).first->second;
        if (own.kind == type.kind) {
            for (const std::string& choice : type.choices)
                if (findName(own.choices, choice) == none)
                    own.choices.push_back(choice);
            continue;
        }
        Recipe without = other;
        removePropertyType(without, name);
        without.propertyTypes = other.propertyTypes;
        if (without != other)
            throw InputError(Message::tr("the property \"%1\" has another type in this recipe.").with(name));
    }
}

} // namespace

Names usualPool(const Recipe& recipe) {
    // The start and the exit often have prefabs of their own.
    const std::span rooms(recipe.rooms);
    return recipe.traits().isOnGrid
               ? Names()
               : commonestOf(rooms.size() > 2 ? rooms.subspan(1, rooms.size() - 2) : rooms,
                             std::mem_fn(&RoomSpec::pool));
}

Link usualLink(const Recipe& recipe, int from, int to) {
    const auto fillers = commonestOf(
        recipe.links, [](const Link& link) { return std::pair(link.leastFillers, link.mostFillers); });
    return recipe.traits().isOnGrid ? Link{from, to} : Link{from, to, fillers.first, fillers.second};
}

int fillersOfDetour(const Recipe& recipe) {
    // Corridor pieces are much shorter than chunks.
    return recipe.traits().isOnGrid ? 6 : 12;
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
    renumberRooms(recipe, recipe.rules, renumber);
}

void removeRoom(Recipe& recipe, int room) {
    const int last = recipe.exitSpec();
    moveRoom(recipe, room, last);
    recipe.rooms.pop_back();
    for (auto& key : recipe.keys)
        std::erase(key.second.in, last);
    std::erase_if(recipe.links, [last](const Link& link) { return link.from == last || link.to == last; });
    std::erase_if(recipe.rules,
                  [last](const Rule& rule) { return includes(rule.values, RuleValue(RoomReference{last})); });
}

void addUnderpass(Recipe& recipe, LevelGraph& graph, int link) {
    const int length = fillersOfDetour(recipe);
    const Link over = graph.links[link];
    const int first = graph.exitSpec();
    const Names pool = usualPool(recipe);
    for (int added = 0; added < 2; ++added)
        graph.rooms.insert(graph.rooms.end() - 1,
                           {.name = uniqueName("underpass", roomNames(graph)), .pool = pool});
    // A part has no rules.
    renumberRooms(graph, &graph == &recipe ? std::span(recipe.rules) : std::span<Rule>(),
                  [first](int& spec) { spec += spec == first ? 2 : 0; });
    // The link itself stays the last of the three, and so keeps its lock on the way into its room.
    Link& up = graph.links[link];
    const int from = std::exchange(up.from, first + 1);
    up.rise = 1;
    up.mostFillers = std::max(up.mostFillers, length);
    graph.links.push_back({.from = from, .to = first, .mostFillers = over.mostFillers, .rise = -1});
    graph.links.push_back({.from = first, .to = first + 1, .mostFillers = length});
}

Recipe excerptOf(const Recipe& recipe, const std::set<int>& rooms) {
    Recipe excerpt = withoutParameters(recipe);
    excerpt.rooms.clear();
    excerpt.links.clear();
    excerpt.rules.clear();
    excerpt.branches.clear();
    std::map<int, int> newPlaces;
    for (const int room : rooms) {
        newPlaces[room] = sizeOf(excerpt.rooms);
        excerpt.rooms.push_back(recipe.rooms[room]);
    }
    for (Link link : recipe.links) {
        if (!rooms.contains(link.from) || !rooms.contains(link.to))
            continue;
        link.from = newPlaces[link.from];
        link.to = newPlaces[link.to];
        excerpt.links.push_back(std::move(link));
    }
    for (auto& key : excerpt.keys)
        key.second.in.clear();
    return excerpt;
}

std::set<int> insertRooms(Recipe& recipe, const Recipe& other) {
    const int oldExit = recipe.exitSpec();
    const int first = oldExit + 1;
    adoptPropertyTypes(recipe, other);
    Names taken = roomNames(recipe);
    const Names pool = usualPool(recipe);
    for (RoomSpec room : other.rooms) {
        room.name = taken.emplace_back(uniqueName(room.name, taken));
        if (recipe.traits().isOnGrid != other.traits().isOnGrid) {
            room.size.reset();
            room.templateName.clear();
            room.pool = pool;
        }
        adoptTemplatesOf(room, recipe, other);
        recipe.rooms.push_back(std::move(room));
    }
    for (Link link : other.links) {
        link.from += first;
        link.to += first;
        adoptPartsOf(link, recipe, other);
        std::erase_if(link.via, [&recipe](const std::string& part) { return !recipe.parts.contains(part); });
        link.count = link.via.empty() ? Link().count : link.count;
        recipe.links.push_back(std::move(link));
    }
    for (const auto& [name, key] : other.keys)
        if (key.spent)
            recipe.keys.try_emplace(name, KeySpec{true});

    // A lone room is the start, and stays that.
    if (oldExit > 0)
        moveRoom(recipe, oldExit, recipe.exitSpec());
    std::set<int> added;
    for (int index = 0; index < std::ssize(other.rooms); ++index)
        added.insert(std::max(1, oldExit) + index);
    return added;
}

void renameDrawing(Recipe& recipe, const DrawingName& drawing, const std::string& name) {
    auto& own = drawing.listIn(recipe.own);
    own[name] = std::move(own.extract(drawing.name).mapped());
    if (!drawing.isPattern)
        forEachWrittenRoom(recipe, [&](RoomSpec& room) {
            room.templateName = room.templateName == drawing.name ? name : room.templateName;
            std::ranges::replace(room.pool, drawing.name, name);
        });
    if (drawing.isPattern)
        for (std::vector<std::string>* bag : {&recipe.smallPatterns, &recipe.largePatterns})
            std::ranges::replace(*bag, drawing.name, name);
}

void stopUsing(Recipe& recipe, const DrawingName& drawing) {
    if (!drawing.isPattern)
        forEachWrittenRoom(recipe, [&](RoomSpec& room) {
            if (room.templateName == drawing.name)
                room.templateName.clear();
            std::erase(room.pool, drawing.name);
        });
    if (drawing.isPattern)
        for (std::vector<std::string>* bag : {&recipe.smallPatterns, &recipe.largePatterns})
            std::erase(*bag, drawing.name);
}

void updateDrawings(Recipe& recipe, const Recipe& newer) {
    adoptPropertyTypes(recipe, newer);
    TileKinds& kinds = recipe.own.tiles;
    for (OwnTile kind : newer.own.tiles.own) {
        const int known = positionOf(kinds.own, kind.name, &OwnTile::name);
        kind.sign = known != none ? kinds.own[known].sign : freeSign(kind.sign + kind.name, kinds);
        (known != none ? kinds.own[known] : kinds.own.emplace_back()) = kind;
    }
    for (const auto& [name, type] : newer.own.objectTypes)
        recipe.own.objectTypes[name] = type;
    for (const bool isPattern : {false, true}) {
        const DrawingName kind{isPattern};
        // Without its own copy of a built-in one, the newer recipe has that as it is built in.
        std::erase_if(kind.listIn(recipe.own), [&kind](const auto& drawing) {
            return kind.listIn(builtInTemplates()).contains(drawing.first);
        });
        for (const auto& drawing : kind.listIn(newer.own))
            adoptDrawing(recipe, newer, {isPattern, drawing.first});
    }
}

void renameObjectType(Recipe& recipe, const std::string& type, const std::string& newName) {
    recipe.own.objectTypes[newName] = std::move(recipe.own.objectTypes.extract(type).mapped());
    forEachDrawing(recipe, [&](Template& drawing) {
        for (Spot& spot : drawing.spots)
            std::ranges::replace(spot.types, type, newName);
    });
    for (auto& table : recipe.spawnTables)
        for (SpawnEntry& entry : table.second.entries)
            entry.type = entry.type == type ? newName : entry.type;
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

char freeSign(const std::string& name, const TileKinds& kinds) {
    std::string signs = name;
    for (char sign = '~'; sign > ' '; --sign)
        signs += sign;
    return *std::ranges::find_if(signs, [&kinds](char sign) {
        return sign > ' ' && sign <= '~' && sign != '"' && sign != '\\' && !kinds.ofSign(sign);
    });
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
        std::ranges::replace(keys, name, newName);
        std::erase(keys, "");
    };
    const auto renameOn = [&](Link& link) {
        rename(link.gate.lock);
        link.gate.ability = link.gate.ability == name ? newName : link.gate.ability;
    };
    const auto renameIn = [&](LevelGraph& graph) {
        for (RoomSpec& room : graph.rooms)
            rename(room.gives);
        std::ranges::for_each(graph.links, renameOn);
    };
    renameIn(recipe);
    // A part's own key of the same name is another key.
    for (auto& part : recipe.parts)
        if (!part.second.keys.contains(name))
            renameIn(part.second);
    for (Branch& branch : recipe.branches)
        renameOn(branch.link);
    if (const auto ability = recipe.movement.abilities.extract(name); ability && !newName.empty())
        recipe.movement.abilities[newName] = ability.mapped();
    for (Source& source : recipe.sources) {
        SourceSettings settings = source.settings;
        for (auto& correction : settings.corrections)
            for (DeclaredWay& way : correction.second.ways)
                way.needs = way.needs == name ? newName : way.needs;
        if (settings != source.settings)
            source = makeSource(settings, source.read->kit);
    }
    if (const auto spec = recipe.keys.extract(name); spec && !newName.empty())
        recipe.keys[newName] = spec.mapped();
}

void removePropertyType(Recipe& recipe, const std::string& name) {
    const auto strip = [&name](Properties& properties) {
        std::erase_if(properties, [&name](const Property& property) { return property.name == name; });
    };
    forEachWrittenRoom(recipe, [&strip](RoomSpec& room) { strip(room.properties); });
    forEachWrittenLink(recipe, [&strip](Link& link) { strip(link.gate.properties); });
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

Names objectTypeNames(const Recipe& recipe) {
    std::set<std::string> names{std::string(playerType), std::string(keyType), std::string(exitType)};
    for (const std::string& name : recipe.traits().isOnGrid
                                       ? namesIn(builtInTemplates().objectTypes, recipe.own.objectTypes)
                                       : namesIn(recipe.own.objectTypes))
        names.insert(name);
    if (recipe.mayHaveStairs())
        names.emplace(stairsType);
    for (const Source& source : recipe.sources)
        for (const DrawnRoom& room : source.kit().rooms)
            for (const RoomLayer& layer : room.layers)
                for (const MapObject& object : layer.objects)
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
    for (const Section& section : sectionsOf(recipe)) {
        for (const RoomSpec& room : section.graph->rooms) {
            add(room.tags);
            add(recipe.traits().isOnGrid ? room.pool : Names());
            add({room.templateName});
        }
    }
    if (recipe.traits().isOnGrid) {
        add(recipe.smallPatterns);
        add(recipe.largePatterns);
    }
    names.erase("");
    return {names.begin(), names.end()};
}

void addChasmKind(Recipe& recipe) {
    bool isNamed = recipe.shapes.contains(RoomShape::Chasm);
    forEachWrittenRoom(recipe, [&isNamed](const RoomSpec& room) {
        isNamed = isNamed || room.shapes.contains(RoomShape::Chasm);
    });
    OwnTile kind = chasmKind();
    TileKinds& kinds = recipe.own.tiles;
    kind.sign = freeSign({kind.sign}, kinds);
    if (isNamed && findName(kinds.names(), kind.name) == none && std::ssize(kinds.own) < limits::tileKinds)
        kinds.own.push_back(kind);
}

} // namespace mortar

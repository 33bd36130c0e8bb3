#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/text/paths.h"
#include "libcore/serialize/recipe/graph_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

namespace mortar {
namespace {

constexpr std::array sourceFields{std::pair("tags", &SourceSettings::tags),
                                  std::pair("weight", &SourceSettings::weight),
                                  std::pair("kind", &SourceSettings::kind)};
constexpr std::array sourceFlags{std::pair("mirror", &SourceSettings::mirror),
                                 std::pair("rotate", &SourceSettings::rotate),
                                 std::pair("carve", &SourceSettings::carve)};
constexpr std::array socketLists{std::pair("close", &Correction::closed),
                                 std::pair("ignore", &Correction::ignored),
                                 std::pair("add", &Correction::added)};

SocketPick readSocketPick(const JsonField& field) {
    const std::span keywords(Keywords<SocketPick::By>::all);
    constexpr auto firstMarker = static_cast<std::size_t>(SocketPick::By::Type);
    if (!field.isObject())
        return {static_cast<SocketPick::By>(field.choice(keywords.first(firstMarker)))};
    field.allowOnly({keywords.begin() + firstMarker, keywords.end()});
    const auto members = field.members();
    if (members.size() != 1)
        field.fail(Message::tr("give one of type, layer, property and tiles."));
    return {static_cast<SocketPick::By>(std::ranges::find(keywords, members[0].first) - keywords.begin()),
            members[0].second.name()};
}

Correction readCorrection(const JsonField& field) {
    field.allowOnly({"prefab", "tags", "weight", "close", "ignore", "add", "ways"});
    Correction correction{.ways = readDeclaredWays(field)};
    if (const auto tags = field.find("tags"))
        correction.tags = readTags(*tags);
    if (const auto weight = field.findNumbers("weight"))
        correction.weight = weight->number(0, limits::prefabWeight);
    for (const auto& [key, list] : socketLists) {
        for (const JsonField& socket : field.itemsOf(key, limits::drawings)) {
            socket.allowOnly({"side", "x", "y", "width", "kind"});
            (correction.*list).push_back(readSocket(socket));
        }
    }
    return correction;
}

Json correctionJson(const std::string& name, const Correction& correction) {
    Json json = jsonObject({{"prefab", name}});
    setUnlessUsual(json, "tags", correction.tags);
    if (correction.weight)
        json["weight"] = *correction.weight;
    for (const auto& [key, list] : socketLists)
        for (const Socket& socket : correction.*list)
            json[key].push_back(socketJson(socket));
    addDeclaredWays(json, correction.ways);
    return json;
}

SourceSettings readSourceSettings(const JsonField& field, const std::string& folder) {
    field.allowOnly({"path", "sockets", "solid", "tags", "weight", "kind", "outline", "mirror", "rotate",
                     "carve", "corrections", "hazard", "platform", "ladder", "slope", "water", "stairs",
                     "doors", "pictures"});
    // A path that was typed on Windows means the same folders here.
    std::string path = trimmed(field["path"].text());
    std::ranges::replace(path, '\\', '/');
    if (path.empty())
        field["path"].fail(Message::tr("give the file or folder of the rooms."));
    SourceSettings settings{resolved(path, folder)};
    if (const auto sockets = field.find("sockets"))
        settings.sockets = readSocketPick(*sockets);
    if (const auto stairs = field.find("stairs")) {
        if (!stairs->isObject())
            stairs->fail(Message::tr("give one of type, layer, property and tiles."));
        settings.stairs = readSocketPick(*stairs);
    }
    if (const auto solid = field.find("solid"))
        settings.solid = readTerrainPick(*solid);
    for (const auto& [terrain, key] : pickedTerrains)
        if (const auto pick = field.find(key))
            settings.terrains[terrain] = readTerrainPick(*pick);
    for (const auto& [key, member] : sourceFields)
        if (const auto name = field.find(key))
            settings.*member = name->name();
    settings.outline = field.keywordOr("outline", settings.outline);
    for (const auto& [key, flag] : sourceFlags)
        settings.*flag = field.flagOr(key, false);
    readSourceArt(field, settings);
    for (const JsonField& correction : field.itemsOf("corrections", limits::prefabs))
        if (!settings.corrections.emplace(correction["prefab"].name(), readCorrection(correction)).second)
            correction.fail(nameIsTaken(correction["prefab"].name()));
    return settings;
}

} // namespace

Names readTags(const JsonField& field) {
    if (field.value().is_string())
        return {field.name()};
    Names tags;
    for (const JsonField& tag : field.someItems(limits::prefabs))
        tags.push_back(tag.name());
    return tags;
}

TerrainPick readTerrainPick(const JsonField& field) {
    field.allowOnly({"layer", "values", "ids", "tiles", "type"});
    TerrainPick pick;
    for (const TerrainPick::By by : {TerrainPick::By::Layer, TerrainPick::By::Tiles, TerrainPick::By::Type}) {
        const bool isNeeded = by == TerrainPick::By::Layer && (field.find("values") || field.find("ids"));
        if (!isNeeded && !field.find(keywordOf(by)))
            continue;
        if (!pick.name.empty())
            field.fail(Message::tr("give one of layer, tiles and type."));
        pick = {.name = field[keywordOf(by)].name(), .by = by};
    }
    if (const auto ids = field.findNumbers("ids"))
        for (const JsonField& id : ids->someItems(limits::drawings))
            pick.ids.push_back(id.integer(0, INT_MAX));
    if (const auto values = field.findNumbers("values"))
        for (const JsonField& value : values->someItems(limits::drawings))
            pick.values.push_back(value.integer(0, UINT16_MAX));
    return pick;
}

Json terrainPickJson(const TerrainPick& pick) {
    Json json = Json::object();
    if (pick.by != TerrainPick::By::Shapes)
        json[std::string(keywordOf(pick.by))] = pick.name;
    setUnlessUsual(json, "ids", pick.ids);
    setUnlessUsual(json, "values", pick.values);
    return json;
}

Socket readSocket(const JsonField& field) {
    return {field["side"].keyword<Side>(),
            {field["x"].integer(0, limits::prefabSide - 1), field["y"].integer(0, limits::prefabSide - 1)},
            field.integerOr("width", 1, 1, limits::prefabSide),
            field.textOr("kind")};
}

Json socketJson(const Socket& socket) {
    Json json = jsonObject({{"side", keywordOf(socket.side)},
                            {"x", socket.cell.x},
                            {"y", socket.cell.y},
                            {"width", socket.width}});
    setUnlessUsual(json, "kind", socket.kind);
    return json;
}

void readPrefabKeys(const JsonField& root, const std::string& folder, Recipe& recipe) {
    for (const JsonField& source : root["sources"].someItems(limits::sources))
        recipe.sources.push_back({readSourceSettings(source, folder)});
    recipe.chunk = oneTile;
    if (const auto pool = root.find("filler_pool"))
        recipe.fillerPool = readTags(*pool);
    if (const auto pool = root.find("cap_pool"))
        recipe.capPool = readTags(*pool);
    recipe.unusedSockets = root.keywordOr("unused_sockets", recipe.unusedSockets);
    if (const auto corridors = root.find("corridors"); corridors && corridors->value() != false)
        recipe.corridors = readCorridorSpec(*corridors, recipe);
    recipe.noRepeats = root.flagOr("no_repeats", false);
    for (const JsonField& quota : root.itemsOf("quotas", limits::rules)) {
        quota.allowOnly({"pool", "min", "max"});
        recipe.quotas.push_back({readTags(quota["pool"]), readLimits(quota)});
    }
}

Json sourceSettingsJson(const SourceSettings& settings, const std::string& folder) {
    Json json = jsonObject({{"path", relativeTo(settings.path, folder)}});
    if (const auto& pick = settings.sockets)
        json["sockets"] =
            pick->takesMarkers() ? Json{{keywordOf(pick->by), pick->name}} : Json(keywordOf(pick->by));
    if (const auto& pick = settings.stairs)
        json["stairs"] = {{keywordOf(pick->by), pick->name}};
    if (settings.solid)
        json["solid"] = terrainPickJson(*settings.solid);
    for (const auto& [terrain, key] : pickedTerrains)
        if (settings.terrains.contains(terrain))
            json[key] = terrainPickJson(settings.terrains.at(terrain));
    for (const auto& [key, field] : sourceFields)
        if (!(settings.*field).empty())
            json[key] = settings.*field;
    setUnlessUsual(json, "outline", keywordOf(settings.outline), keywordOf(Outline::Box));
    for (const auto& [key, flag] : sourceFlags)
        if (settings.*flag)
            json[key] = true;
    addSourceArt(json, settings);
    for (const auto& [name, correction] : settings.corrections)
        json["corrections"].push_back(correctionJson(name, correction));
    return json;
}

Json prefabKeysJson(const Recipe& recipe, const std::string& folder) {
    Json json;
    for (const Source& source : recipe.sources)
        json["sources"].push_back(sourceSettingsJson(source.settings, folder));
    if (recipe.corridors)
        json["corridors"] = corridorSpecJson(*recipe.corridors);
    setUnlessUsual(json, "filler_pool", recipe.fillerPool);
    json["unused_sockets"] = keywordOf(recipe.unusedSockets);
    setUnlessUsual(json, "cap_pool", recipe.capPool);
    if (recipe.noRepeats)
        json["no_repeats"] = true;
    for (const Quota& quota : recipe.quotas)
        json["quotas"].push_back(withLimits({{"pool", quota.pool}}, quota.limits));
    return json;
}

} // namespace mortar

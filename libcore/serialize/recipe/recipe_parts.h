#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/recipe/recipe.h"

#include <functional>

namespace mortar {

/// Gives the position in `LevelGraph::rooms` of the room that a field names, or throws.
using FindRoom = std::function<int(const JsonField&)>;

/// The keys `min` and `max`, of which one must be there.
Limits readLimits(const JsonField& field);
Json withLimits(Json object, const Limits& range);

Rule readRule(const JsonField& unnamed, const FindRoom& findRoom);
Json ruleJson(const Recipe& recipe, const Rule& rule);

/// Whether a further rule may have this id.
bool isFreeRuleId(const Recipe& recipe, const std::string& id);

/// The key `spawn_tables`, for a recipe that has its sources and object types.
void readSpawnTables(const JsonField& root, Recipe& recipe);
Json spawnTablesJson(const SpawnTables& tables);

// The keys of a recipe that are about prefabs. Paths in a file are relative to its `folder`.

inline constexpr std::array<std::string_view, 7> prefabKeys{
    "sources", "filler_pool", "cap_pool", "unused_sockets", "quotas", "no_repeats", "corridors"};

/// The sources get their settings, and are not read.
void readPrefabKeys(const JsonField& root, const std::string& folder, Recipe& recipe);
Json prefabKeysJson(const Recipe& recipe, const std::string& folder);
Json sourceSettingsJson(const SourceSettings& settings, const std::string& folder);

/// The key `floors`, for a recipe that has its sources.
void readFloors(const JsonField& root, Recipe& recipe);
void addFloors(Json& root, const FloorSpecs& floors);

Movement readMovement(const JsonField& field);
Json movementJson(const Movement& movement);
/// Under the owner's key `ways`.
std::vector<DeclaredWay> readDeclaredWays(const JsonField& owner);
void addDeclaredWays(Json& owner, const std::vector<DeclaredWay>& ways);

/// A list of names, or a single one.
Names readTags(const JsonField& field);

TerrainPick readTerrainPick(const JsonField& field);
Json terrainPickJson(const TerrainPick& pick);
Socket readSocket(const JsonField& field);
Json socketJson(const Socket& socket);

/// The keys `doors` and `pictures` of a source.
void readSourceArt(const JsonField& source, SourceSettings& settings);
void addSourceArt(Json& source, const SourceSettings& settings);

} // namespace mortar

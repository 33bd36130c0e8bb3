#pragma once

#include "libcore/base/json_field.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

// The keys of a recipe that are about prefabs. Paths in a file are relative to its `folder`.

inline constexpr std::array<std::string_view, 6> prefabKeys{"sources",        "filler_pool", "cap_pool",
                                                            "unused_sockets", "quotas",      "no_repeats"};

/// The sources get their settings, and are not read.
void readPrefabKeys(const JsonField& root, const std::string& folder, Recipe& recipe);
Json prefabKeysJson(const Recipe& recipe, const std::string& folder);
Json sourceSettingsJson(const SourceSettings& settings, const std::string& folder);

/// A list of names, or a single one.
Names readTags(const JsonField& field);

SolidPick readSolidPick(const JsonField& field);
Json solidPickJson(const SolidPick& pick);
Socket readSocket(const JsonField& field);
Json socketJson(const Socket& socket);

} // namespace mortar

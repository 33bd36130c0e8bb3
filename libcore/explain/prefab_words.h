#pragma once

#include "libcore/survey/prefab_use.h"
#include "libcore/explain/survey_words.h"

namespace mortar {

// What a source's settings mean, each as a part of a sentence: "the objects of type Door".
Message describeSockets(const SocketPick& pick);
Message describeSolid(const SolidPick& pick);

Message describeDisuse(const Recipe& recipe, const PrefabUse& use);
/// The prefabs that are in no dungeon, and why.
TextTable disuseTable(const Recipe& recipe, std::span<const PrefabUse> uses);

/// In the order of `UnusedSockets`.
Messages unusedSocketsNames();

} // namespace mortar

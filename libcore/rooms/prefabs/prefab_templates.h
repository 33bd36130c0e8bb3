#pragma once

#include "libcore/rooms/room_settings.h"

namespace mortar {

/// A template for each orientation and each part of every prefab that can be used, has a weight, and is not
/// ruled out by a quota. A room's pool holds those that its tags name, as far as they have a socket for each
/// of its doors, no more than may be left unused, and enough floor.
TemplateSet allPrefabTemplates(const LayoutProblem& problem, const RoomSettings& settings);

/// The tiles of floor that one of the graph's rooms needs: one for each essential object, and at least one in
/// a dead end, which would otherwise be a mere doorway.
int floorNeededBy(const LevelGraph& graph, int spec, int doors);

/// The prefabs that some room, filler or cap can be, in order. The planner sees no others, so that a pack can
/// leave them out and still give the same dungeons.
std::vector<PrefabId> usablePrefabs(const LayoutProblem& problem, const RoomSettings& settings);

} // namespace mortar

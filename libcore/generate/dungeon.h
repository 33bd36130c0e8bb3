#pragma once

#include "libcore/art/look.h"
#include "libcore/furnish/furnishing.h"
#include "libcore/generate/attempt.h"
#include "libcore/generate/walking/trail.h"
#include "libcore/plan/connectivity.h"

namespace mortar {

struct HandWork {
    /// Whether it is no longer what its seed gives.
    bool isEdited = false;
    /// Those that are kept when the rest is rolled again.
    std::set<int> lockedRooms;
    /// The tiles of rooms that others overlap.
    std::map<int, TileMap> coveredRooms;
    /// How far edits have moved all tiles, to keep them from lying before 0, 0. A view makes up for it.
    Point shift;
};

/// An attempt with its tiles and objects. The dungeon of a seed is its first accepted attempt.
struct Dungeon {
    Recipe recipe;
    Attempt attempt;
    Furnishing map;
    /// Only a dungeon of prefabs has one.
    std::shared_ptr<const Collage> collage;
    /// Only a finished plan has one.
    std::optional<Connectivity> connectivity;
    /// The exit path from the player; empty if there is none.
    Trail trail;
    HandWork byHand;

    /// For an accepted attempt: the reasons of those just before it, back to the start or to the last
    /// accepted one.
    std::vector<Outcome> rejectedBefore;
    /// The version of Mortar that made it.
    std::string generator;

    const Plan& plan() const { return attempt.plan; }
    /// The first of this type; null if there is none.
    const Entity* objectOf(std::string_view type) const {
        const auto found = std::find_if(map.objects.begin(), map.objects.end(),
                                        [type](const Entity& object) { return object.type == type; });
        return found == map.objects.end() ? nullptr : &*found;
    }
    /// Empty if there is none.
    Steps criticalPath() const {
        return connectivity ? connectivity->criticalPath.value_or(Steps()) : Steps();
    }
};

} // namespace mortar

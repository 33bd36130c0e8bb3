#pragma once

#include "libcore/generate/attempt.h"
#include "libcore/generate/walking/exit_path.h"
#include "libcore/model/level_contents.h"
#include "libcore/verify/connectivity.h"

namespace mortar {

struct ManualEdits {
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
    /// It is plain, and has no parameters.
    Recipe recipe;
    Attempt attempt;
    LevelContents contents;
    /// The map of rooms that have their own art, with only its kit and its rooms; otherwise null.
    std::shared_ptr<const Map> ownArt;
    /// Only a finished layout has one.
    std::optional<Connectivity> connectivity;
    /// The exit path from the player; empty if there is none.
    ExitPath exitPath;
    ManualEdits edits;

    /// For an accepted attempt: the reasons of those just before it, back to the start or to the last
    /// accepted one.
    std::vector<Outcome> rejectedBefore;
    /// The version of Mortar that made it.
    std::string generator;
    /// The values that its recipe's parameters had.
    Properties parameters;
    /// The recipe that it was generated from, if that grows or has parameters. A stored dungeon has none.
    std::shared_ptr<const Recipe> written;

    bool isOf(const Recipe& other) const { return (written ? *written : recipe) == other; }
    const Layout& layout() const { return attempt.layout; }
    /// The first of this type; null if there is none.
    const MapObject* objectOf(std::string_view type) const {
        const auto found = std::ranges::find(contents.objects, type, &MapObject::type);
        return found == contents.objects.end() ? nullptr : &*found;
    }
    /// Empty if there is none.
    Steps criticalPath() const {
        return connectivity ? connectivity->criticalPath.value_or(Steps()) : Steps();
    }
};

} // namespace mortar

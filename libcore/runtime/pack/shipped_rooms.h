#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar {

/// The rooms that a game's players get. A room that no pool names stays with its designer, and so do the
/// images that only it uses. One that a pool names is shipped even if no new dungeon can have it, as with a
/// weight of 0, since a save may.
class ShippedRooms {
public:
    /// Call it with the recipe at each of the values that matter. It must be sound.
    void add(const Recipe& recipe);

    /// Removes the other templates and patterns from the recipe's JSON.
    void dropUnusedDrawings(Json& recipe) const;
    /// The source without the other prefabs, and without the designer's folders.
    Source shipped(const Recipe& recipe, int source) const;

private:
    /// For each own template and pattern, whether it is used.
    std::map<std::string, bool> templates_;
    std::map<std::string, bool> patterns_;
    /// By the path of their source.
    std::map<std::string, std::set<std::string>> prefabs_;
};

} // namespace mortar

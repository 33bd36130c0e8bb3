#pragma once

#include "libcore/generate/attempt.h"
#include "libcore/recipe/templates.h"

namespace mortar {

struct MapObject {
    std::string type;
    /// A key's name; otherwise empty.
    std::string name;
    int room = none;
    /// In tiles.
    Rect box;

    bool operator==(const MapObject&) const = default;
};

/// A plan in tiles and objects.
struct Furnishing {
    TileMap tiles;
    /// No two overlap.
    std::vector<MapObject> objects;
};

/// All of a door's tiles, in both rooms' walls.
Rect doorTiles(const Door& door, Size chunk);

/// The reverse: sets the chunk and position of a door whose side is known. False if no door has these tiles.
bool placeDoorAt(Door& door, const Rect& tiles, Size chunk);

/// Works on rejected and unfinished attempts too, so that a designer sees them as they would have been.
/// The library must hold every template and pattern that the recipe names.
Furnishing furnish(const Recipe& recipe, const Attempt& attempt, const TemplateLibrary& library);

} // namespace mortar

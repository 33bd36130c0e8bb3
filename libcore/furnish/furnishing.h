#pragma once

#include "libcore/base/random.h"
#include "libcore/plan/door_tiles.h"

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

/// Works on rejected and unfinished plans too, so that a designer sees them as they would have been.
/// The library must hold every template and pattern that the recipe names.
Furnishing furnish(const Recipe& recipe, const Plan& plan, const TemplateLibrary& library, Random random);

} // namespace mortar

#pragma once

#include "libcore/base/random.h"
#include "libcore/map/map.h"
#include "libcore/plan/door_tiles.h"

namespace mortar {

/// The kinds of `Tile`, in their order.
Legend chunkLegend(const TileKinds& kinds = {});

/// A plan in tiles and objects.
struct Furnishing {
    TileMap tiles;
    /// No two overlap.
    std::vector<Entity> objects;
    Legend legend = chunkLegend();

    const TileKind& kindAt(Point place) const {
        return legend.kinds[static_cast<std::size_t>(tiles.valueOr(place, {}))];
    }
    bool isSafe(Point place) const { return kindAt(place).footing == Footing::Safe; }
};

/// Works on rejected and unfinished plans too, so that a designer sees them as they would have been.
/// The library must hold every template and pattern that the recipe names.
Furnishing furnish(const Recipe& recipe, const Plan& plan, const TemplateLibrary& library, Random random);
/// Its objects alone, which takes no memory for a map.
std::vector<Entity> placeObjects(const Recipe& recipe, const Plan& plan, const TemplateLibrary& library,
                                 Random random);

} // namespace mortar

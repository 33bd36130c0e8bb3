#pragma once

#include "libcore/base/terrain.h"
#include "libcore/image/colour.h"

namespace mortar {

/// What a place on a map is, whatever it looks like.
struct TileKind {
    /// Stands for it in a dungeon's JSON.
    char sign = ' ';
    std::string name;
    Terrain terrain = Terrain::Solid;
    /// One of the legend's collisions, counted from 1; 0 for none.
    int collision = 0;
};

/// A way in which a game must treat tiles, for formats that keep a layer of such values.
struct Collision {
    std::string name;
    Colour colour;
};

struct Legend {
    /// The first is what lies outside the rooms.
    std::vector<TileKind> kinds;
    std::vector<Collision> collisions;
};

} // namespace mortar

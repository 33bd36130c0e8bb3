#pragma once

#include "libcore/model/map/map.h"

namespace mortar {

/// Numbers the tiles of a map on which a designer has written something, so that a game can look that up.
/// They are in the order of their tilesets and ids.
class TileTypes {
public:
    explicit TileTypes(const Map& map);

    /// `none` for a tile without data.
    int numberOf(Sprite tile) const;

    std::vector<Sprite> all;
};

/// A tile's class, shapes and animation, with its properties over its tileset's.
TileData allDataOf(const MapTileset& tileset, TileId tile);

// As a game reads them.

/// An object's `shape`, `pixels`, `rotation` and `points`.
Json outlineJson(const MapObject& object);
/// `type`, `properties`, `shapes` and `frames`. Paths start at `folder`.
Json tileDataJson(const TileData& data, std::string_view folder);

} // namespace mortar

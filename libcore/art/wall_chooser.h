#pragma once

#include "libcore/art/tile_set.h"
#include "libcore/base/random.h"
#include "libcore/image/autotile/blob.h"

namespace mortar {

/// Chooses the tiles of walls. A face takes a wall's own tiles from its foot upward, as far as the wall is
/// thick, and the rest is its top. So no art hides a floor or lies outside the rooms.
class WallChooser {
public:
    /// Walls run on through the doors in `secretDoors`.
    WallChooser(const TileSet& set, const TileMap& tiles, std::vector<Rect> secretDoors = {})
        : set_(set), tiles_(tiles), secretDoors_(std::move(secretDoors)) {}

    bool isWall(Point place) const {
        const Tile tile = tileAt(place);
        return tile == Tile::Wall || tile == Tile::Bricks ||
               (isDoor(tile) && std::ranges::any_of(secretDoors_, [place](const Rect& door) {
                    return door.contains(place);
                }));
    }
    bool isOpen(Point place) const { return tileAt(place) != Tile::Empty && !isWall(place); }
    bool isFace(Point place) const {
        return set_.faces.height > 0 && isWall(place) &&
               (isOpen(place + down) ||
                (set_.faces.height > 1 && isWall(place + down) && isOpen(place + down * 2)));
    }

    TileId choose(Point place, Random& random) const {
        if (isFace(place)) {
            using Row = WallFaces::Row;
            const Row row = !isOpen(place + down)  ? Row::Upper
                            : isWall(place - down) ? Row::Lower
                                                   : Row::Only;
            const int variant = random.below(sizeOf(set_.faces.tiles) / WallFaces::tilesOfVariant);
            return cappedAt(
                place,
                set_.faces.tiles[variant * WallFaces::tilesOfVariant +
                                 WallFaces::placeOf(row, !isWall(place - right), !isWall(place + right))]);
        }
        const Blob blob = Blob::where([&](Point step) {
            return isWall(place + step) ? !isFace(place + step)
                                        : set_.wallsJoinOutside && !isOpen(place + step);
        });
        const std::vector<TileId>& tiles = set_.role(tileAt(place));
        return tiles[random.below(sizeOf(tiles) / Blob::count) * Blob::count + blob.number()];
    }

    /// A face's tile, with a strip of the top if no wall lies above it.
    TileId cappedAt(Point place, TileId id) const {
        const auto capped = isWall(place - down) ? set_.faces.capped.end() : set_.faces.capped.find(id);
        return capped == set_.faces.capped.end() ? id : capped->second;
    }

private:
    static constexpr Point right{1, 0};
    static constexpr Point down{0, 1};

    Tile tileAt(Point place) const { return tiles_.valueOr(place, Tile::Empty); }

    const TileSet& set_;
    const TileMap& tiles_;
    std::vector<Rect> secretDoors_;
};

} // namespace mortar

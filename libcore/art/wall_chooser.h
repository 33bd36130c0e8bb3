#pragma once

#include "libcore/art/tile_set.h"
#include "libcore/base/random.h"
#include "libcore/image/autotile/blob.h"

namespace mortar {

/// `tiles` has all 47 once for each variant.
inline TileId pickBlobTile(const std::vector<TileId>& tiles, Blob blob, Random& random) {
    return tiles[random.below(sizeOf(tiles) / Blob::count) * Blob::count + blob.number()];
}

/// Chooses the tiles of walls. A face takes a wall's own tiles from its foot upward, as far as the wall is
/// thick, and the rest is its top. So no art hides a floor or lies outside the rooms.
class WallChooser {
public:
    /// Walls run on through the doors in `secretDoors`.
    WallChooser(const TileSet& set, const TileMap& tiles, std::vector<Rect> secretDoors = {})
        : set_(set), tiles_(tiles), secretDoors_(std::move(secretDoors)) {}

    [[gnu::always_inline]] bool isWall(Point place) const {
        const Tile tile = tileAt(place);
        return tile == Tile::Wall || tile == Tile::Bricks || (isDoor(tile) && isSecretDoor(place));
    }
    bool isOpen(Point place) const { return tileAt(place) != Tile::Empty && !isWall(place); }
    bool isFace(Point place) const {
        return set_.faces.height > 0 && isWall(place) &&
               (isOpen(place + down) ||
                (set_.faces.height > 1 && isWall(place + down) && isOpen(place + down * 2)));
    }

    TileId choose(Point place, Random& random) const {
        const Surroundings near = surroundingsOf(place);
        const unsigned faces =
            set_.faces.height == 0
                ? 0
                : near.walls &
                      (near.open >> columns |
                       (set_.faces.height > 1 ? near.walls >> columns & near.open >> 2 * columns : 0));
        if (holds(faces, {})) {
            using Row = WallFaces::Row;
            const Row row = !holds(near.open, down)    ? Row::Upper
                            : holds(near.walls, -down) ? Row::Lower
                                                       : Row::Only;
            const int variant = random.below(sizeOf(set_.faces.tiles) / WallFaces::tilesOfVariant);
            return cappedAt(place, set_.faces.tiles[variant * WallFaces::tilesOfVariant +
                                                    WallFaces::placeOf(row, !holds(near.walls, -right),
                                                                       !holds(near.walls, right))]);
        }
        const unsigned joined =
            (near.walls & ~faces) | (set_.wallsJoinOutside ? ~(near.walls | near.open) : 0);
        return pickBlobTile(set_.role(tileAt(place)),
                            Blob::where([joined](Point step) { return holds(joined, step); }), random);
    }

    /// A face's tile, with a strip of the top if no wall lies above it.
    TileId cappedAt(Point place, TileId id) const {
        const auto capped = isWall(place - down) ? set_.faces.capped.end() : set_.faces.capped.find(id);
        return capped == set_.faces.capped.end() ? id : capped->second;
    }

private:
    static constexpr Point right{1, 0};
    static constexpr Point down{0, 1};

    /// A bit for each tile, row by row, from the one above a place to the third below it: as far as the faces
    /// of
    /// its neighbours depend on.
    struct Surroundings {
        unsigned walls = 0;
        unsigned open = 0;
    };
    static constexpr int columns = 3;
    static constexpr int rows = 5;

    static bool holds(unsigned bits, Point step) {
        return (bits >> ((step.y + 1) * columns + step.x + 1) & 1U) != 0;
    }

    Surroundings surroundingsOf(Point place) const {
        Surroundings near;
        const Rect area{place.x - 1, place.y - 1, columns, rows};
        // Most walls lie far from the map's edge and from secret doors, and are read without a branch.
        if (secretDoors_.empty() && tiles_.bounds().contains(area)) {
            constexpr unsigned openShift = 16;
            static constexpr auto bitsOfTile = [] {
                std::array<unsigned, 256> bits{};
                bits.fill(1U << openShift);
                bits[static_cast<std::size_t>(Tile::Empty)] = 0;
                bits[static_cast<std::size_t>(Tile::Wall)] = bits[static_cast<std::size_t>(Tile::Bricks)] = 1;
                return bits;
            }();
            const auto bitsOf = [](Tile tile) { return bitsOfTile[static_cast<std::size_t>(tile)]; };
            unsigned both = 0;
            for (int y = area.bottom() - 1; y >= area.y; --y) {
                const Tile* row = &tiles_[{area.x, y}];
                both = both << columns | bitsOf(row[2]) << 2U | bitsOf(row[1]) << 1U | bitsOf(row[0]);
            }
            return {both & ((1U << openShift) - 1), both >> openShift};
        }
        unsigned bit = 1;
        forEachPoint(area, [&](Point tile) {
            near.walls |= isWall(tile) ? bit : 0;
            near.open |= isOpen(tile) ? bit : 0;
            bit <<= 1U;
        });
        return near;
    }

    Tile tileAt(Point place) const { return tiles_.valueOr(place, Tile::Empty); }

    bool isSecretDoor(Point place) const {
        return std::ranges::any_of(secretDoors_, [place](const Rect& door) { return door.contains(place); });
    }

    const TileSet& set_;
    const TileMap& tiles_;
    std::vector<Rect> secretDoors_;
};

} // namespace mortar

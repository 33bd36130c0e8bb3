#include "libcore/art/tile_set_builder.h"
#include "libcore/art/wall_chooser.h"
#include "libcore/image/autotile/autotile_layout.h"
#include "libcore/image/layers.h"
#include "libcore/model/doors.h"

namespace mortar {
namespace {

/// Where each half of a tile starts in a face that is so many tiles long. A face of two tiles has both of its
/// ends, and between them the two halves that run on.
std::array<int, 2> halvesOf(int tiles, int size, bool endsFirst, bool endsLast) {
    const int half = size / 2;
    const int middle = (tiles - 1) * size / 2;
    if (endsFirst == endsLast)
        return endsFirst    ? std::array{0, (tiles - 1) * size + half}
               : tiles == 2 ? std::array{size, half}
                            : std::array{middle, middle + half};
    return endsFirst ? std::array{0, half} : std::array{(tiles - 1) * size, (tiles - 1) * size + half};
}

Grid<Pixel> faceTileOf(const Grid<Pixel>& face, int size, WallFaces::Row row, bool endsLeft, bool endsRight) {
    const std::array columns = halvesOf(face.width() / size, size, endsLeft, endsRight);
    const std::array rows =
        halvesOf(face.height() / size, size, row != WallFaces::Row::Lower, row != WallFaces::Row::Upper);
    Grid<Pixel> tile({size, size});
    for (const Point corner : diagonalSteps) {
        const Rect quarter = quarterOf(size, corner);
        tile.paste(
            face.copy(Rect::at({columns[corner.x < 0 ? 0 : 1], rows[corner.y < 0 ? 0 : 1]}, quarter.size())),
            quarter.origin());
    }
    return tile;
}

/// The strip is the lower rim of a thin wall's top, with its outline repeated above it.
TileId addCapped(TileSetBuilder& builder, AnimatedTile face, bool endsLeft, bool endsRight) {
    const int size = builder.set.tileSize;
    const Blob thin =
        Blob::where([&](Point step) { return step.y == 0 && !(step.x < 0 ? endsLeft : endsRight); });
    const Grid<Pixel> top = builder.framesOf(builder.set.role(Tile::Wall)[thin.number()]).frames[0];
    const int outline = std::max(1, size / 32);
    for (Grid<Pixel>& frame : face.frames) {
        overlay(frame, {}, top, {0, size - size / 4, size, size / 4});
        overlay(frame, {}, top, {0, size - outline, size, outline});
    }
    return builder.add(face);
}

} // namespace

void addWallFaces(TileSetBuilder& builder, std::span<const AnimatedTile> variants) {
    using Row = WallFaces::Row;
    const int size = builder.set.tileSize;
    WallFaces& faces = builder.set.faces = {variants[0].frames[0].height() / size};

    for (const AnimatedTile& variant : variants) {
        for (const Row row : {Row::Upper, Row::Lower, Row::Only}) {
            for (const bool endsRight : {false, true}) {
                for (const bool endsLeft : {false, true}) {
                    if (faces.height == 1 && row != Row::Upper) {
                        faces.tiles.push_back(*(faces.tiles.end() - 4));
                        continue;
                    }
                    const AnimatedTile tile = derivedFrom({&variant, 1}, [&](std::size_t frame) {
                        return faceTileOf(variant.frames[frame], size, row, endsLeft, endsRight);
                    });
                    const TileId id = faces.tiles.emplace_back(builder.add(tile));
                    if (row != Row::Lower)
                        faces.capped[id] = addCapped(builder, tile, endsLeft, endsRight);
                }
            }
        }
    }
    for (const TileId id : builder.set.ornaments)
        if (!builder.set.transparent.contains(id) && !faces.capped.contains(id))
            faces.capped[id] = addCapped(builder, builder.framesOf(id), false, false);
}

BlockArt addSecretDoor(TileSetBuilder& builder, Side side, const Grid<Pixel>& crack) {
    const Rect door{3, 3, doorWidth, doorWidth};
    const int reach = door.x;
    TileMap tiles(door.grown(reach).size(), Tile::Floor);
    tiles.fill(isHorizontal(side) ? Rect{0, door.y, tiles.width(), door.height}
                                  : Rect{door.x, 0, door.width, tiles.height()},
               Tile::Wall);
    const WallChooser walls(builder.set, tiles);
    BlockArt leaf{Block::of(door.size())};
    Random random(0, Stream::Art);
    forEachPoint(door, [&](Point place) {
        // These are copies, since a wall's own tiles are solid in a map.
        AnimatedTile tile = builder.framesOf(walls.choose(place, random));
        for (Grid<Pixel>& frame : tile.frames)
            overlay(frame, {}, crack, builder.set.inPixels(cellAt(place - door.origin())));
        leaf.tiles.push_back(builder.add(tile));
    });
    return leaf;
}

} // namespace mortar

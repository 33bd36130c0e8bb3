#include "libcore/art/stonework/stone_tiles.h"

#include "libcore/image/ink.h"
#include "libcore/image/stonework/stone_tiling.h"
#include "libcore/image/stonework/weathered_paint.h"

namespace mortar {
namespace {

/// Some variants are whole and some badly worn, so that wear comes in patches.
StonePaint wornFor(StonePaint paint, int variant) {
    constexpr std::array quarters{4, 0, 2, 8, 0, 6, 1, 11};
    for (int* amount : {&paint.weathering.cracks, &paint.weathering.moss, &paint.weathering.missing})
        *amount = *amount * quarters[variant % quarters.size()] / 4;
    return paint;
}

} // namespace

StoneTiles::StoneTiles(const Stonework& stonework, int tileSize, Palette& palette, const RampInks* rampInks)
    : stonework_(stonework), size_(tileSize), floor_(resolvePaint(stonework.floor, palette, rampInks)),
      top_(resolvePaint(stonework.top, palette, rampInks)),
      face_(resolvePaint(stonework.face, palette, rampInks)), clear_(clearPixel(palette)),
      random_(stonework.seed, Stream::Art) {}

TileImages StoneTiles::floors() const {
    const Random random = random_.fork("floor");
    const std::vector<StoneMap> layouts =
        layTiles({size_, size_}, stonework_.floor.settings, random, stonework_.floorVariants);
    constexpr int triesForEach = 8;
    TileImages tiles;
    for (int turn = 0; turn < triesForEach * std::ssize(layouts) && tiles.size() < layouts.size(); ++turn) {
        Grid<Pixel> tile({size_, size_}, clear_);
        paintStones(tile, tile.bounds(), layouts[turn % layouts.size()], wornFor(floor_, turn),
                    random.fork("paint").fork(turn));
        if (!includes(tiles, tile))
            tiles.push_back(std::move(tile));
    }
    return tiles;
}

TileImages StoneTiles::shaded(TileImages floors) const {
    floors.resize(stonework_.shadow > 0 ? floors.size() : 0);
    for (Grid<Pixel>& tile : floors)
        shadeFloor(tile, floor_, std::min(stonework_.shadow, size_ / 2));
    return floors;
}

TileImages StoneTiles::walls() const {
    constexpr int layouts = 11;
    const WallShape shape{std::min(stonework_.wall.faceHeight, highestFace(size_)),
                          std::min(stonework_.wall.roughness, roughest(size_))};
    const std::vector<StoneMap> tops =
        layTiles({size_, size_}, stonework_.top.settings, random_.fork("top"), layouts);
    const std::vector<StoneMap> faces =
        shape.faceHeight == 0 ? tops
                              : layTiles({size_, std::max(smallestStone, shape.faceHeight - 1)},
                                         stonework_.face.settings, random_.fork("face"), layouts);
    TileImages tiles;
    for (int index = 0; index < stonework_.wallVariants * Blob::count; ++index) {
        const int variant = index / Blob::count;
        tiles.push_back(paintWall(
            Blob::numbered(index % Blob::count), shape, {tops[index % layouts], wornFor(top_, variant)},
            {faces[index % layouts], wornFor(face_, variant)}, clear_, random_.fork(index)));
    }
    return tiles;
}

} // namespace mortar

#include "libcore/art/tile_set_builder.h"

#include "libcore/image/compositing.h"

namespace mortar {

TileSet buildTileSet(const SpriteSheet& sprites, const StoneStyle& style) {
    const TileSet& drawn = sprites.drawn;
    TileSet set = drawn;
    set.name = style.name;
    TerrainArt art(style, set.tileSize);

    const TileId firstAdded = drawn.sheet.height() / set.tileSize * set.columns();
    std::vector<Grid<Pixel>> added;
    const auto add = [&](Grid<Pixel> tile) {
        added.push_back(std::move(tile));
        return firstAdded + static_cast<TileId>(added.size()) - 1;
    };
    const auto withDecal = [&drawn](Grid<Pixel> tile, TileId decal) {
        overlay(tile, {}, drawn.sheet, drawn.pixelsOf(decal));
        return tile;
    };
    const auto addBlobs = [&](Tile tile, int variants, auto draw) {
        for (int index = 0; index < variants * Blob::count; ++index)
            set.role(tile).push_back(add(draw(Blob::numbered(index % Blob::count))));
    };

    constexpr int floorVariants = 12;
    // A plain floor is listed this often for each decorated one, to keep decals rare.
    constexpr int plainWeight = 6;
    std::vector<TileId>& floors = set.role(Tile::Floor);
    for (int variant = 0; variant < floorVariants; ++variant)
        floors.insert(floors.end(), plainWeight, add(art.floor()));
    for (const TileId decal : sprites.floorDecals)
        floors.push_back(add(withDecal(art.floor(), decal)));
    for (int variant = 0; variant < floorVariants / 2; ++variant)
        set.shadedFloors.push_back(add(TerrainArt::shaded(art.floor())));

    const Blob straightWall = Blob::where([](Point step) { return step.y == 0; });
    for (const TileId decal : sprites.wallDecals)
        set.ornaments.push_back(add(withDecal(art.wall(straightWall), decal)));
    addBlobs(Tile::Wall, 3, [&art](Blob blob) { return art.wall(blob); });
    addBlobs(Tile::Bricks, 2, [&art](Blob blob) { return art.bricks(blob); });
    addBlobs(Tile::Water, 2, [&art](Blob blob) { return art.water(blob); });
    addBlobs(Tile::Carpet, 1, [&art](Blob blob) { return art.carpet(blob); });

    const int rows = sheetRowsFor(firstAdded + sizeOf(added), set.columns());
    set.sheet = Grid<Pixel>({drawn.sheet.width(), rows * set.tileSize}, ramps::transparent);
    set.sheet.paste(drawn.sheet, {});
    for (int index = 0; index < std::ssize(added); ++index)
        set.sheet.paste(added[index], set.pixelsOf(firstAdded + index).origin());
    return set;
}

} // namespace mortar

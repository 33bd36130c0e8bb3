#include "libcore/art/tile_set_builder.h"

#include "libcore/image/ramps.h"

namespace mortar {

TileSetBuilder::TileSetBuilder(TileSet start) : set(std::move(start)) {
    constexpr int columns = 16;
    if (set.sheet.cells().empty())
        set.sheet = Grid<Pixel>({columns * set.tileSize, 0});
    nextId_ = set.sheet.height() / set.tileSize * set.columns();
}

void TileSetBuilder::put(TileId id, const Grid<Pixel>& pixels) {
    const Rect box = set.pixelsOf(id);
    if (!set.sheet.bounds().contains(box))
        set.sheet.growToHold({0, 0, set.sheet.width(), 2 * box.bottom()});
    set.sheet.paste(pixels, box.origin());
    nextId_ = std::max(nextId_, id + 1);
}

TileId TileSetBuilder::add(const AnimatedTile& tile) {
    const TileId first = nextId_;
    for (std::size_t frame = 0; frame < tile.frames.size(); ++frame) {
        if (tile.frames.size() > 1)
            set.animations[first].push_back({nextId_, tile.milliseconds[frame]});
        if (includes(tile.frames[frame].cells(), ramps::transparent))
            set.transparent.insert(first);
        put(nextId_, tile.frames[frame]);
    }
    return first;
}

Rect TileSetBuilder::addSprite(const AnimatedTile& picture) {
    const int columns = set.columns();
    const Size size{picture.frames[0].width() / set.tileSize, picture.frames[0].height() / set.tileSize};
    if (size.area() == 1) {
        const TileId id = add(picture);
        return cellAt({id % columns, id / columns});
    }
    // Tiled cuts the sheet again for each size of sprite, so each frame starts at a multiple of that size.
    const int rowsOfSprites = (nextId_ + columns * size.height - 1) / (columns * size.height);
    const auto placeOf = [&](int frame) {
        const int across = columns / size.width;
        return cellAt({frame % across, rowsOfSprites + frame / across}).scaled(size);
    };
    const auto idOf = [columns](Point tile) { return tile.y * columns + tile.x; };
    for (int frame = 0; frame < sizeOf(picture.frames); ++frame) {
        forEachPoint(Rect::of(size), [&](Point part) {
            const TileId id = idOf(placeOf(frame).origin() + part);
            put(id, picture.frames[frame].copy(set.inPixels(cellAt(part))));
            if (picture.frames.size() > 1)
                set.animations[idOf(placeOf(0).origin() + part)].push_back({id, picture.milliseconds[frame]});
        });
    }
    return placeOf(0);
}

AnimatedTile TileSetBuilder::framesOf(TileId id) const {
    const auto animation = set.animations.find(id);
    if (animation == set.animations.end())
        return {{set.sheet.copy(set.pixelsOf(id))}};
    AnimatedTile tile;
    for (const AnimationFrame& frame : animation->second) {
        tile.frames.push_back(set.sheet.copy(set.pixelsOf(frame.tile)));
        tile.milliseconds.push_back(frame.milliseconds);
    }
    return tile;
}

AnimatedTile TileSetBuilder::framesOf(const Rect& sprite) const {
    std::vector<AnimatedTile> tiles;
    forEachPoint(sprite, [&](Point tile) { tiles.push_back(framesOf(tile.y * set.columns() + tile.x)); });
    return joinedTiles(tiles, sprite.size());
}

TileSet TileSetBuilder::finish() && {
    const Rect whole = set.inPixels({0, 0, set.columns(), sheetRowsFor(nextId_, set.columns())});
    set.sheet.growToHold(whole);
    set.sheet = set.sheet.copy(whole);
    return std::move(set);
}

} // namespace mortar

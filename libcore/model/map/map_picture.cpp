#include "libcore/model/map/map_picture.h"

#include "libcore/model/map/tile_drawing.h"
#include "libcore/image/compositing.h"

namespace mortar {
namespace {

bool keepsIndices(const Map& map) {
    const Palette& colours = map.sheets[0].image.palette;
    return map.sheets.size() == 1 && !colours.empty() && colours[0].alpha() == 0 &&
           std::all_of(colours.begin() + 1, colours.end(),
                       [](Colour colour) { return colour.alpha() == 255; });
}

} // namespace

void forEachSprite(const Map& map, const Rect& area, const std::function<void(Point, const Sprite&)>& draw) {
    forEachPoint(area.intersected(Rect::of(map.size)), [&](Point place) {
        for (const TileLayer& layer : map.layers)
            if (const TileId tile = layer.cells[place]; tile != noTile)
                draw(place - area.origin(), map.spriteOf(tile));
    });
    for (const MapObject& entity : map.entities)
        if (entity.box.overlaps(area))
            draw(entity.box.origin() - area.origin(), map.sprites.at(entity.type));
}

Image drawMap(const Map& map, const Rect& area) {
    if (map.collage)
        return drawRooms(map.collage->kit, map.collage->rooms, map.inPixels(area));
    Image picture{Grid<Pixel>(map.inPixels(area).size()),
                  keepsIndices(map) ? map.sheets[0].image.palette : Palette()};
    forEachSprite(map, area, [&](Point at, const Sprite& sprite) {
        const Image& sheet = map.sheets[sprite.sheet].image;
        const Point origin = map.inPixels(cellAt(at)).origin();
        if (picture.isIndexed())
            overlay(picture.pixels, origin, sheet.pixels, map.inPixels(sprite.tiles));
        else
            blend(picture.pixels, origin, sheet, map.inPixels(sprite.tiles));
    });
    return picture;
}

} // namespace mortar

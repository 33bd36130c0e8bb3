#include "libcore/model/map/tile_drawing.h"

#include "libcore/image/layers.h"

#include <cmath>

namespace mortar {
namespace {

struct Brush {
    const Cutout& cutout;
    Flips flips;
    Colour tint;
    double opacity = 1;

    /// `across` and `down` run from 0 to 1 over the tile as it is seen.
    void paint(Pixel& under, double across, double down) const {
        across = flips.across ? 1 - across : across;
        down = flips.down ? 1 - down : down;
        if (flips.diagonal)
            std::swap(across, down);
        const Image& image = cutout.image->image;
        const Point from = cutout.box.origin() + Point{static_cast<int>(across * cutout.box.width),
                                                       static_cast<int>(down * cutout.box.height)};
        if (!image.pixels.bounds().contains(from))
            return;
        Colour colour = image.colourAt(from);
        if (tint.argb != 0xffffffff || opacity < 1)
            colour = shaded(colour);
        under = colour.alpha() == 255 ? colour.argb : blended(colour, {under}).argb;
    }

    Colour shaded(Colour colour) const {
        Colour result;
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            const double channel = (colour.argb >> shift & 0xffU) * (tint.argb >> shift & 0xffU) / 255.0;
            result.argb |= static_cast<std::uint32_t>(std::lround(shift == 24 ? channel * opacity : channel))
                           << shift;
        }
        return result;
    }
};

void drawObject(Grid<Pixel>& picture, const RoomKit& kit, MapObject object, const MapLayer& layer) {
    const MapTileset& tileset = *kit.tilesets[object.tileset];
    const Cutout cutout = tileset.cutoutOf(object.tile);
    if (!cutout.image || object.size.x <= 0 || object.size.y <= 0)
        return;
    object.at = object.at + Position{tileset.offset.x * object.size.x / cutout.box.width,
                                     tileset.offset.y * object.size.y / cutout.box.height}
                                .rotated(object.rotation);
    const Brush brush{cutout, object.flips, layer.tint, layer.opacity};
    forEachPoint(object.tiles(1).grown(1).intersected(picture.bounds()), [&](Point p) {
        const Position local = object.toLocal({p.x + 0.5, p.y + 0.5});
        if (local.x > 0 && local.y > 0 && local.x < object.size.x && local.y < object.size.y)
            brush.paint(picture[p], local.x / object.size.x, local.y / object.size.y);
    });
}

/// A room's part of a layer, and where the room's top left lies in the picture.
using LayerPart = std::pair<const RoomLayer*, Point>;

void drawLayer(Grid<Pixel>& picture, const RoomKit& kit, const MapLayer& about,
               std::span<const LayerPart> parts) {
    std::vector<MapObject> objects;
    for (const auto& [layer, origin] : parts) {
        for (const PlacedTile& placed : layer->tiles)
            drawTile(picture, origin, kit, placed, about.tint, about.opacity);
        for (const MapObject& object : layer->objects)
            if (object.tileset != none && object.visible)
                objects.emplace_back(object).at = object.at + Position::of(origin);
    }
    if (about.drawsTopDown)
        std::ranges::stable_sort(objects, {}, [](const MapObject& item) { return item.at.y; });
    for (const MapObject& object : objects)
        drawObject(picture, kit, object, about);
}

/// Empty unless a picture of the map can be indexed.
Palette paletteOf(const Map& map) {
    const auto isOpaque = [](Colour colour) { return colour.alpha() == 255; };
    const auto& tilesets = map.kit.tilesets;
    if (map.cells.empty() ||
        std::ranges::any_of(tilesets, [&](const auto& other) { return other->image != tilesets[0]->image; }))
        return {};
    const Palette& colours = tilesets[0]->image->image.palette;
    return !colours.empty() && colours[0].alpha() == 0 &&
                   std::all_of(colours.begin() + 1, colours.end(), isOpaque)
               ? colours
               : Palette();
}

} // namespace

void drawTile(Grid<Pixel>& picture, Point origin, const RoomKit& kit, const PlacedTile& placed, Colour tint,
              double opacity) {
    const Rect box = placed.box.moved(origin);
    const Cutout cutout =
        box.overlaps(picture.bounds()) ? kit.tilesets[placed.tileset]->cutoutOf(placed.tile) : Cutout();
    if (!cutout.image)
        return;
    const Brush brush{cutout, placed.flips, tint, opacity * placed.opacity / PlacedTile::opaque};
    forEachPoint(box.intersected(picture.bounds()), [&](Point p) {
        brush.paint(picture[p], (p.x - box.x + 0.5) / box.width, (p.y - box.y + 0.5) / box.height);
    });
}

Image drawRoom(const RoomKit& kit, const DrawnRoom& room, const Rect& area) {
    Image picture{Grid<Pixel>(area.size())};
    for (int index = 0; index < std::ssize(kit.layers); ++index)
        for (const RoomLayer& layer : room.layers)
            if (layer.layer == index && kit.layers[index].visible)
                drawLayer(picture.pixels, kit, kit.layers[index],
                          std::array{LayerPart(&layer, -area.origin())});
    return picture;
}

Image drawMap(const Map& map, const Rect& area) {
    const Rect pixels = map.inPixels(area);
    Image picture{Grid<Pixel>(pixels.size()), paletteOf(map)};
    const auto paste = [&](Point place, const Cutout& cutout) {
        const Point origin = map.inPixels(cellAt(place)).origin() - pixels.origin();
        if (picture.isIndexed())
            overlay(picture.pixels, origin, cutout.image->image.pixels, cutout.box);
        else
            blend(picture.pixels, origin, cutout.image->image, cutout.box);
    };
    std::vector<std::vector<LayerPart>> parts(map.kit.layers.size());
    for (int room = 0; room < std::ssize(map.rooms); ++room)
        for (const RoomLayer& layer : map.rooms[room].drawn->layers)
            parts[layer.layer].emplace_back(&layer, map.originOf(room) - pixels.origin());
    for (int layer = 0; layer < std::ssize(parts); ++layer) {
        if (!map.kit.layers[layer].visible)
            continue;
        map.forEachCell(layer, area,
                        [&](Point place, TileId id) { paste(place, map.kit.tilesets[0]->cutoutOf(id)); });
        drawLayer(picture.pixels, map.kit, map.kit.layers[layer], parts[layer]);
    }
    for (const MapObject& object : map.objects)
        if (object.tileset != none && object.box.overlaps(area))
            paste(object.box.origin(), map.kit.tilesets[object.tileset]->cutoutOf(object.tile));
    return picture;
}
} // namespace mortar

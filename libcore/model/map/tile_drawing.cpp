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

/// A room's part of a layer, and where the room's top left lies in the picture.
struct LayerPart {
    const DrawnRoom* room = nullptr;
    const RoomLayer* layer = nullptr;
    Point origin;
};

void drawLayer(Grid<Pixel>& picture, const RoomKit& kit, const MapLayer& about,
               std::span<const LayerPart> parts, std::int64_t time) {
    std::vector<MapObject> objects;
    for (const auto& [room, layer, origin] : parts) {
        for (const PlacedTile& placed : layer->tiles)
            if (placed.box.moved(origin).overlaps(picture.bounds()))
                drawTile(picture, origin, shownPartOf(placed, *room, kit, time), about.tint, about.opacity);
        for (const MapObject& object : layer->objects)
            if (object.tileset != none && object.visible)
                objects.emplace_back(object).at = object.at + Position::of(origin);
    }
    if (about.drawsTopDown)
        std::ranges::stable_sort(objects, {}, [](const MapObject& item) { return item.at.y; });
    for (const MapObject& object : objects)
        drawObject(picture, kit, object, about.tint, about.opacity, time);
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

ShownTile shownPartOf(const PlacedTile& placed, const DrawnRoom& room, const RoomKit& kit,
                      std::int64_t time) {
    const MapTileset& tileset = *kit.tilesets[placed.tileset];
    ShownTile shown{tileset.cutoutOf(tileset.shownFor(placed.tile, time)), placed.box, placed.flips,
                    static_cast<double>(placed.opacity) / PlacedTile::opaque};
    const Rect within = Rect::of(kit.inPixels(room.size));
    if (!room.clipsTiles || within.contains(placed.box))
        return shown;
    if (!within.overlaps(placed.box))
        return {};
    // LDtk never scales a tile, so the sheet is cut as the box is, with the flips undone.
    shown.box = placed.box.intersected(within);
    Rect part = shown.box.moved(-placed.box.origin());
    part.x = placed.flips.across ? placed.box.width - part.right() : part.x;
    part.y = placed.flips.down ? placed.box.height - part.bottom() : part.y;
    part = placed.flips.diagonal ? Rect{part.y, part.x, part.height, part.width} : part;
    shown.cutout.box = part.moved(shown.cutout.box.origin());
    return shown;
}

void drawTile(Grid<Pixel>& picture, Point origin, const ShownTile& tile, Colour tint, double opacity) {
    if (!tile.cutout.image)
        return;
    const Rect box = tile.box.moved(origin);
    const Brush brush{tile.cutout, tile.flips, tint, opacity * tile.opacity};
    forEachPoint(box.intersected(picture.bounds()), [&](Point p) {
        brush.paint(picture[p], (p.x - box.x + 0.5) / box.width, (p.y - box.y + 0.5) / box.height);
    });
}

void drawObject(Grid<Pixel>& picture, const RoomKit& kit, const MapObject& object, Colour tint,
                double opacity, std::int64_t time) {
    const MapTileset& tileset = *kit.tilesets[object.tileset];
    const Cutout cutout = tileset.cutoutOf(tileset.shownFor(object.tile, time));
    if (!cutout.image || object.size.x <= 0 || object.size.y <= 0)
        return;
    const MapObject box = tileset.pictureBoxOf(object);
    const Brush brush{cutout, object.flips, tint, opacity * object.opacity};
    forEachPoint(box.tiles(1).grown(1).intersected(picture.bounds()), [&](Point p) {
        const Position local = box.toLocal({p.x + 0.5, p.y + 0.5});
        if (local.x > 0 && local.y > 0 && local.x < box.size.x && local.y < box.size.y)
            brush.paint(picture[p], local.x / box.size.x, local.y / box.size.y);
    });
}

Image drawRoom(const RoomKit& kit, const DrawnRoom& room, const Rect& area, std::int64_t time) {
    Image picture{Grid<Pixel>(area.size())};
    for (int index = 0; index < std::ssize(kit.layers); ++index)
        for (const RoomLayer& layer : room.layers)
            if (layer.layer == index && kit.layers[index].visible)
                drawLayer(picture.pixels, kit, kit.layers[index],
                          std::array{LayerPart{&room, &layer, -area.origin()}}, time);
    return picture;
}

Image drawMap(const Map& map, const Rect& area, std::int64_t time) {
    const Rect pixels = map.inPixels(area);
    Image picture{Grid<Pixel>(pixels.size()), paletteOf(map)};
    const auto paste = [&](Point place, Sprite sprite) {
        const MapTileset& tileset = *map.kit.tilesets[sprite.tileset];
        const Cutout cutout = tileset.cutoutOf(tileset.shownFor(sprite.tile, time));
        const Point origin = map.inPixels(cellAt(place)).origin() - pixels.origin();
        if (picture.isIndexed())
            overlay(picture.pixels, origin, cutout.image->image.pixels, cutout.box);
        else
            blend(picture.pixels, origin, cutout.image->image, cutout.box);
    };
    std::vector<std::vector<LayerPart>> parts(map.kit.layers.size());
    for (int room = 0; room < std::ssize(map.rooms); ++room)
        for (const RoomLayer& layer : map.rooms[room].drawn->layers)
            parts[layer.layer].push_back(
                {map.rooms[room].drawn.get(), &layer, map.originOf(room) - pixels.origin()});
    const auto drawLayers = [&](bool overhead) {
        for (int layer = 0; layer < std::ssize(parts); ++layer) {
            if (!map.kit.layers[layer].visible || map.kit.layers[layer].isOverhead != overhead)
                continue;
            map.forEachCell(layer, area, [&](Point place, TileId id) { paste(place, {0, id}); });
            drawLayer(picture.pixels, map.kit, map.kit.layers[layer], parts[layer], time);
        }
    };
    drawLayers(false);
    for (MapObject object : map.objects) {
        // One that has a layer was drawn with its room.
        if (object.tileset == none || !object.layer.empty() || !object.box.overlaps(area))
            continue;
        object.at = object.at - Position::of(pixels.origin());
        if (map.drawsObjects())
            paste(object.box.origin(), {object.tileset, object.tile});
        else
            drawObject(picture.pixels, map.kit, object, MapLayer().tint, 1, time);
    }
    drawLayers(true);
    return picture;
}
} // namespace mortar

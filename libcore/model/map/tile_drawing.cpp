#include "libcore/model/map/tile_drawing.h"

#include "libcore/image/compositing.h"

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

void drawObject(Grid<Pixel>& picture, const RoomKit& kit, RoomObject object, const MapLayer& layer) {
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

Image drawRooms(const RoomKit& kit, std::span<const PlacedRoom> rooms, const Rect& area) {
    std::vector<std::vector<std::pair<const RoomLayer*, Point>>> byLayer(kit.layers.size());
    for (const PlacedRoom& placed : rooms)
        for (const RoomLayer& layer : placed.room->layers)
            byLayer[layer.layer].emplace_back(&layer, placed.origin - area.origin());
    Image picture{Grid<Pixel>(area.size())};
    for (std::size_t index = 0; index < byLayer.size(); ++index) {
        const MapLayer& about = kit.layers[index];
        if (!about.visible)
            continue;
        std::vector<RoomObject> objects;
        for (const auto& [layer, origin] : byLayer[index]) {
            for (const PlacedTile& placed : layer->tiles)
                drawTile(picture.pixels, origin, kit, placed, about.tint, about.opacity);
            for (const RoomObject& object : layer->objects)
                if (object.tileset != none && object.visible)
                    objects.emplace_back(object).at = object.at + Position::of(origin);
        }
        if (about.drawsTopDown)
            std::stable_sort(
                objects.begin(), objects.end(),
                [](const RoomObject& one, const RoomObject& other) { return one.at.y < other.at.y; });
        for (const RoomObject& object : objects)
            drawObject(picture.pixels, kit, object, about);
    }
    return picture;
}

} // namespace mortar

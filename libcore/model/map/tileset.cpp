#include "libcore/model/map/tileset.h"

#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"

#include <cmath>

namespace mortar {
namespace {

/// The top left and the size of a tile that is drawn into a box. This follows Tiled's `CellRenderer::render`,
/// which scales the tileset's offset with the tile, but never flips it.
std::pair<Position, Position> fittedInto(Position box, const MapTileset& tileset, TileId id) {
    const Size source = tileset.cutoutOf(tileset.shownFor(id)).box.size();
    Position scale{box.x / source.width, box.y / source.height};
    if (tileset.keepsAspect)
        scale.x = scale.y = std::min(scale.x, scale.y);
    const Position size =
        tileset.keepsAspect ? Position{source.width * scale.x, source.height * scale.y} : box;
    return {{(box.x - size.x) / 2 + tileset.offset.x * scale.x,
             (box.y - size.y) / 2 + tileset.offset.y * scale.y},
            size};
}

} // namespace

bool isCollisionShape(const MapObject& shape) {
    if (shape.type.empty() && shape.name.empty() && shape.properties.empty())
        return true;
    // Godot's importers read a shape's purpose from its class, or from a property.
    const std::string words = shape.type + ' ' + shape.name + ' ' +
                              propertyOf(shape.properties, "type").text() + ' ' +
                              propertyOf(shape.properties, "godot_node_type").text();
    return !mentions(words, {"navigation", "navmesh", "occlu"}) && !hasWord(words, {"nav"});
}

bool TileData::isSolid() const {
    return std::ranges::any_of(shapes, isCollisionShape);
}

Names TileData::tags() const {
    Names words{type};
    for (const Property& property : properties) {
        if (property.value.isOn())
            words.push_back(property.name);
        else if (const auto* text = property.value.as<std::string>();
                 text != nullptr && folded(*text) != "false")
            // Old versions of Tiled had no flags, so designers added a property and left it empty.
            words.push_back(text->empty() ? property.name : *text);
    }
    std::erase(words, "");
    return words;
}

Cutout MapTileset::cutoutOf(int id) const {
    if (columns == 0)
        return singles.at(id);
    return {image, Rect::at({margin + id % columns * (tile.width + spacing),
                             margin + id / columns * (tile.height + spacing)},
                            tile)};
}

std::optional<Image> MapTileset::paddedImage() const {
    if (!image || count == 0)
        return std::nullopt;
    const Image& drawn = image->image;
    const Rect whole = drawn.pixels.bounds().united(cutoutOf(count - 1).box);
    if (whole == drawn.pixels.bounds())
        return std::nullopt;
    Image padded{Grid<Pixel>(whole.size())};
    forEachPoint(drawn.pixels.bounds(), [&](Point p) { padded.pixels[p] = drawn.colourAt(p).argb; });
    return padded;
}

const TileData* MapTileset::dataOf(TileId id) const {
    const auto found = tiles.find(id);
    return found == tiles.end() ? nullptr : &found->second;
}

TileId MapTileset::shownFor(TileId id, std::int64_t time) const {
    const TileData* data = dataOf(id);
    return data == nullptr || data->frames.empty()
               ? id
               : data->frames[time == 0 ? 0 : frameAt(data->frames, time)].tile;
}

Rect MapTileset::boxInCell(TileId id, Flips flips, int tileSize) const {
    const Size box = fitsGrid ? Size{tileSize, tileSize} : cutoutOf(id).box.size();
    auto [corner, size] = fittedInto(Position::of({box.width, box.height}), *this, id);
    // A tile stands on the bottom left corner of its cell, also once its axes are swapped.
    corner.y += tileSize - box.height;
    if (flips.diagonal) {
        const double recentred = (size.x - size.y) / 2;
        const double half = (box.height - box.width) / 2.0;
        corner = corner + Position{half + recentred, half - recentred};
        std::swap(size.x, size.y);
    }
    const auto whole = [](double length) { return static_cast<int>(std::lround(length)); };
    return {whole(corner.x), whole(corner.y), std::max(1, whole(size.x)), std::max(1, whole(size.y))};
}

MapObject MapTileset::pictureBoxOf(MapObject object) const {
    const auto [corner, size] = fittedInto(object.size, *this, object.tile);
    object.at = object.corner() + corner.rotated(object.rotation);
    object.size = size;
    object.pivot = {};
    return object;
}

std::map<TileId, TileData> readLdtkTileData(const JsonField& tileset) {
    std::map<TileId, TileData> tiles;
    for (const JsonField& tag : tileset.itemsOf("enumTags", limits::jsonKeys))
        for (const JsonField& id : tag.itemsOf("tileIds"))
            tiles[id.integer(INT_MIN, INT_MAX)].properties.push_back({tag["enumValueId"].text(), true});
    for (const JsonField& data : tileset.itemsOf("customData"))
        tiles[data["tileId"].integer(INT_MIN, INT_MAX)].properties.push_back({"data", data.textOr("data")});
    return tiles;
}

} // namespace mortar

#include "libcore/io/tiled/maps/tiled_library.h"

#include "libcore/base/json/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/paths.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/tiled/maps/json1.h"
#include "libcore/io/tiled/maps/wang_sets.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/io/tiled/tileset_parser.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Cutout singleOf(const JsonField& tile, const std::shared_ptr<const MapImage>& image) {
    constexpr int side = limits::imageSide;
    const Size whole = image->image.pixels.size();
    return {image,
            {tile.integerOr("x", 0, 0, side), tile.integerOr("y", 0, 0, side),
             tile.integerOr("width", whole.width, 1, side), tile.integerOr("height", whole.height, 1, side)}};
}

} // namespace

Position readTiledPlace(const JsonField& field, const char* x, const char* y) {
    constexpr int reach = limits::pixelReach;
    return {field.numberOr(x, 0, -reach, reach), field.numberOr(y, 0, -reach, reach)};
}

MapObject readTiledShape(const JsonField& field) {
    MapObject object{.type = classOf(field),
                     .name = field.textOr("name"),
                     .id = std::to_string(field.integerOr("id", 0, 0, INT_MAX)),
                     .shape = field.find("polygon")            ? MapObject::Shape::Polygon
                              : field.find("polyline")         ? MapObject::Shape::Line
                              : field.find("text")             ? MapObject::Shape::Text
                              : field.flagOr("ellipse", false) ? MapObject::Shape::Ellipse
                                                               : MapObject::Shape::Box,
                     .at = readTiledPlace(field, "x", "y"),
                     .size = readTiledPlace(field, "width", "height"),
                     .rotation = field.numberOr("rotation", 0, -limits::pixelReach, limits::pixelReach),
                     .visible = field.flagOr("visible", true),
                     .opacity = field.numberOr("opacity", 1, 0, 1)};
    for (const JsonField& point :
         field.itemsOf(object.shape == MapObject::Shape::Line ? "polyline" : "polygon"))
        object.points.push_back(readTiledPlace(point, "x", "y"));
    return object;
}

JsonField TiledLibrary::load(const std::string& path) {
    return upgradedFromJson1(parseTiledFile(files_.read(path), path));
}

const JsonField& TiledLibrary::objectTemplate(const std::string& path) {
    if (!templates_.contains(path))
        templates_.emplace(path, load(path));
    return templates_.at(path);
}

std::shared_ptr<const TiledTilesetEntry> TiledLibrary::tileset(const JsonField& entry,
                                                               const std::string& file) {
    const std::string own = pathIn(file, entry.textOr("source"));
    Json embedded = entry.value();
    embedded.erase("firstgid");
    std::shared_ptr<const TiledTilesetEntry>& known =
        tilesets_[own.empty() ? folderOf(file) + embedded.dump() : own];
    if (known)
        return known;
    TiledTilesetEntry result;
    result.fault = faultWhile([&] {
        if (own.empty()) {
            loadTileset(entry, file, {}, result);
        } else {
            const QByteArray bytes = files_.read(own);
            loadTileset(upgradedFromJson1(parseTiledFile(bytes, own)), own, digestOf(bytes).toStdString(),
                        result);
        }
    });
    return known = std::make_shared<const TiledTilesetEntry>(std::move(result));
}

std::shared_ptr<const MapTileset>
TiledLibrary::imageLayerTileset(const JsonField& layer, const std::string& file, Size room, Point& corner) {
    std::shared_ptr<const MapImage> image =
        files_.image(pathIn(file, layer["image"].text()), parseColour(layer.textOr("transparentcolor")));
    const Size size = image->image.pixels.size();
    // What is shown, counted from the image's top left.
    Rect area = Rect::of(size);
    if (layer.flagOr("repeatx", false))
        std::tie(area.x, area.width) = std::pair(-corner.x, room.width);
    if (layer.flagOr("repeaty", false))
        std::tie(area.y, area.height) = std::pair(-corner.y, room.height);
    const auto keyOf = [&] {
        return fmt::format("{} {} {} {} {} {}", image->digest, image->colourKey.value_or(Colour()).argb,
                           area.x, area.y, area.width, area.height);
    };
    if (area != Rect::of(size) && !imageLayers_.contains(keyOf()) &&
        (std::max(area.width, area.height) > limits::imageSide ||
         !files_.canSpare(SourceFiles::Budget::Pixels, area.size().area()))) {
        files_.remark(
            Message::tr("the room is too large for the image of the layer %1 to repeat, so it is drawn once.")
                .with(layer.textOr("name"))
                .at({file}));
        area = Rect::of(size);
    }
    corner = corner + area.origin();
    const std::string key = keyOf();
    std::shared_ptr<const MapTileset>& known = imageLayers_[key];
    if (known)
        return known;
    const std::string name = stemOf(toText(image->file));
    // Tiled neither repeats a collection's tile, nor gives it a colour key.
    if (area != Rect::of(size) || image->colourKey) {
        files_.spend(SourceFiles::Budget::Pixels, area.size().area());
        Image filled{Grid<Pixel>(area.size())};
        forEachPoint(area, [&](Point p) {
            filled.pixels[p - area.origin()] =
                image->image.colourAt(p - cellAt(cellHolding(p, size)).scaled(size).origin()).argb;
        });
        image = std::make_shared<const MapImage>(MapImage{.file = name, .image = std::move(filled)});
    }
    return known = std::make_shared<const MapTileset>(
               MapTileset{.name = name,
                          .file = file,
                          .identity = digestOf(toBytes(key)).toStdString(),
                          .tile = area.size(),
                          .singles = {{0, {image, Rect::of(area.size())}}},
                          .native = share({{"name", name},
                                           {"columns", 0},
                                           {"tilecount", 1},
                                           {"tiles", Json::array({{{"id", 0}}})}})});
}

TileData TiledLibrary::readTileData(const TiledTileset::Tile& tile, const MapTileset& tileset) const {
    TileData data{tile.type, types.withDefaults(types.propertiesOf(tile.entry, tileset.file), tile.type)};
    if (const std::optional<JsonField> shapes = tile.entry.find("objectgroup"))
        for (const JsonField& shape : shapes->itemsOf("objects"))
            data.shapes.emplace_back(readTiledShape(shape)).properties =
                types.propertiesOf(shape, tileset.file);
    for (const JsonField& frame : tile.entry.itemsOf("animation"))
        if (const int id = frame["tileid"].integer(0, INT_MAX); tileset.has(id))
            data.frames.push_back({id, frame.integerOr("duration", 0, 0, INT_MAX)});
    return data;
}

void TiledLibrary::loadTileset(const JsonField& field, const std::string& file, std::string ownFileDigest,
                               TiledTilesetEntry& result) {
    const TiledTileset set = readTileset(field, file);
    MapTileset tileset{.name = set.name,
                       .file = file,
                       .ownFileDigest = std::move(ownFileDigest),
                       .tile = set.tile,
                       .margin = set.margin,
                       .spacing = set.spacing,
                       .offset = set.offset,
                       .fitsGrid = field.textOr("tilerendersize") == "grid",
                       .keepsAspect = field.textOr("fillmode") == "preserve-aspect-fit",
                       .properties =
                           types.withDefaults(types.propertiesOf(field, file), field.textOr("class"))};
    std::string images;
    if (!set.imagePath.isEmpty()) {
        tileset.image = files_.image(set.imagePath.toStdString(), set.colourKey);
        images = tileset.image->digest;
        // As Tiled does, whatever `columns` says.
        const Size pixels = tileset.image->image.pixels.size();
        const auto tilesIn = [&tileset](int length, int tile) {
            return (length - tileset.margin + tileset.spacing) / (tile + tileset.spacing);
        };
        tileset.columns = std::max(1, tilesIn(pixels.width, tileset.tile.width));
        tileset.count = tileset.columns * std::max(0, tilesIn(pixels.height, tileset.tile.height));
    }
    for (const TiledTileset::Tile& tile : set.tiles) {
        const auto addSingle = [&] {
            const auto image = files_.image(pathIn(file, tile.entry["image"].text()), {});
            tileset.singles.emplace(tile.id, singleOf(tile.entry, image));
            images += image->digest;
        };
        if (const Message fault = tileset.columns == 0 ? faultWhile(addSingle) : Message(); !fault.empty())
            result.tileFaults[tile.id] = fault;
    }
    for (const TiledTileset::Tile& tile : set.tiles)
        if (TileData data = readTileData(tile, tileset);
            !data.type.empty() || !data.properties.empty() || !data.shapes.empty() || !data.frames.empty())
            tileset.tiles[tile.id] = std::move(data);
    tileset.wangSets = readWangSets(field, [&tileset](TileId id) { return tileset.has(id); });

    Json native = field.value();
    for (const char* key : {"firstgid", "type", "version", "tiledversion", "editorsettings"})
        native.erase(key);
    tileset.native = share(native);
    native.erase("image");
    tileset.identity = digestOf(toBytes(native.dump() + images)).toStdString();
    result.pivot = pivotOfAlignment(field.textOr("objectalignment"));

    result.tileset = std::make_shared<const MapTileset>(std::move(tileset));
}

} // namespace mortar

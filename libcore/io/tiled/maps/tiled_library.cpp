#include "libcore/io/tiled/maps/tiled_library.h"

#include "libcore/base/json_printer.h"
#include "libcore/base/limits.h"
#include "libcore/base/paths.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/io/tiled/tileset_parser.h"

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

Position pivotOf(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

} // namespace

Json tiledValues(const JsonField& owner) {
    Json values = Json::object();
    // Before Tiled 1.2, JSON had them as an object.
    if (const auto old = owner.find("properties"); old && old->isObject())
        return old->value();
    for (const JsonField& property : owner.itemsOf("properties", limits::jsonKeys))
        values[property["name"].text()] = property["value"].value();
    return values;
}

JsonField TiledLibrary::load(const std::string& path) {
    return parseTiledFile(files_.read(path), path);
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
            loadTileset(parseTiledFile(bytes, own), own, digestOf(bytes).toStdString(), result);
        }
    });
    return known = std::make_shared<const TiledTilesetEntry>(std::move(result));
}

std::shared_ptr<const MapImage> TiledLibrary::imageOf(const JsonField& owner, const std::string& file) {
    return files_.image(pathIn(file, owner["image"].text()), parseColour(owner.textOr("transparentcolor")));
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
                       .offset = set.offset};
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
    for (const TiledTileset::Tile& read : set.tiles) {
        const int id = read.id;
        const JsonField& tile = result.tiles.emplace(id, read.entry).first->second;
        if (read.isSolid)
            tileset.solid.insert(id);
        const auto addSingle = [&] {
            images +=
                tileset.singles.emplace(id, singleOf(tile, imageOf(tile, file))).first->second.image->digest;
        };
        if (const Message fault = tileset.columns == 0 ? faultWhile(addSingle) : Message(); !fault.empty())
            result.tileFaults[id] = fault;
    }

    Json native = field.value();
    for (const char* key : {"firstgid", "type", "version", "tiledversion", "editorsettings"})
        native.erase(key);
    tileset.native = share(native);
    native.erase("image");
    tileset.identity = digestOf(toBytes(native.dump() + images)).toStdString();
    result.pivot = pivotOf(field.textOr("objectalignment"));
    result.fitsGrid = field.textOr("tilerendersize") == "grid";
    result.tileset = std::make_shared<const MapTileset>(std::move(tileset));
}

} // namespace mortar

#include "libcore/formats/tiled/tileset_file.h"

#include "libcore/art/sheet_pieces.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/files/text.h"
#include "libcore/files/text_file.h"
#include "libcore/formats/image_file.h"
#include "libcore/formats/png/png.h"
#include "libcore/formats/tiled/tiled_document.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

TiledTileset readTileset(const QString& path) {
    return parseTileset(readFile(path, limits::jsonMegabytes), path);
}

QByteArray tilesetText(const Sheet& sheet, const QString& imagePath, bool hasAllTerrains = true) {
    Json tileset{{"version", "1.8"}};
    tileset.update(tiledTileset(sheet.name, QFileInfo(imagePath).fileName().toStdString(),
                                sheet.image.pixels.size(), sheet.layout));
    Json properties = Json::object();
    const auto addList = [&properties](const std::string& name, const auto& numbers) {
        QByteArrayList parts;
        for (const auto number : numbers)
            parts.push_back(QByteArray::number(number));
        properties[std::string(TiledTileset::listPrefix) + name] = parts.join(',').toStdString();
    };
    for (const auto& role : sheet.roles) {
        std::vector<int> ids;
        for (const Point tile : role.second)
            ids.push_back(tile.y * sheet.tiles().width + tile.x);
        addList("role " + role.first, ids);
        if (role.first == traitsOf(Tile::Wall).name && ids.size() % Blob::count == 0)
            tileset["wangsets"].push_back(tiledTerrain({"Walls", "Wall", ids}));
        else if (hasAllTerrains && isBlobRole(role.first) && ids.size() % Blob::count == 0)
            tileset["wangsets"].push_back(tiledTerrain({role.first, role.first, ids}));
    }
    for (const auto& [tile, weight] : sheet.weights)
        tileset["tiles"].push_back({{"id", tile.y * sheet.tiles().width + tile.x}, {"probability", weight}});
    if (sheet.mapping)
        addList("ramps", *sheet.mapping);
    addList("columns", std::array{sheet.tiles().width});
    tileset["properties"] = tiledProperties(properties);
    return printTsx(tileset);
}

const char* const sealStart = "<!-- Written by Mortar: image ";

/// The last line of a tileset, by which Mortar knows both files again. Tiled drops it as it saves.
QByteArray sealOf(const QString& imageDigest, const QByteArray& text) {
    return (sealStart + imageDigest + ", tileset " + digestOf(text) + " -->\n").toUtf8();
}

/// Release 0.1.0 wrote no seal, no columns and no terrain but the walls. Its files are those that hold
/// nothing but what Mortar reads.
bool isOfFirstRelease(const QByteArray& present, const QString& path) {
    try {
        Sheet sheet = loadTileset(path).sheet;
        sheet.name = readTileset(path).name;
        return QString(tilesetText(sheet, imageFileOf(path), false))
                   .remove(QRegularExpression(".*\"mortar columns\".*\n")) == decodeText(present);
    } catch (const InputError&) {
        return false;
    }
}

bool isUntouched(const QByteArray& present, const QString& path) {
    const QByteArray whole = decodeText(present).toUtf8();
    const qsizetype seal = whole.lastIndexOf(sealStart);
    if (seal < 0)
        return isOfFirstRelease(present, path);
    return whole.mid(seal) ==
           sealOf(whole.mid(seal + std::ssize(std::string_view(sealStart)), digestOf({}).size()),
                  whole.left(seal));
}

bool isImageOf(const QString& tileset, const QByteArray& image) {
    if (!QFileInfo(tileset).isFile())
        return false;
    const QByteArray text = readFile(tileset, limits::jsonMegabytes);
    return text.contains(sealStart + digestOf(image).toUtf8()) ||
           (isOfFirstRelease(text, tileset) && encodePng(loadImage(imageFileOf(tileset))) == image);
}

} // namespace

std::vector<OutputFile> sheetFiles(const Sheet& edited, const QString& path) {
    const Sheet sheet = withPiecesAssembled(edited);
    const bool namesImage = chooseExtension(path, {"png", "tsx"}) == 0;
    OutputFile image{namesImage ? path : path.chopped(3) + "png", encodePng(sheet.image)};
    const QByteArray text = tilesetText(sheet, image.path);
    OutputFile tileset{namesImage ? path.chopped(3) + "tsx" : path,
                       text + sealOf(digestOf(image.bytes), text)};
    if (namesImage) {
        tileset.isOurs = [place = tileset.path](const QByteArray& present) {
            return isUntouched(present, place);
        };
    } else {
        image.isOurs = [path, place = image.path](const QByteArray& present) {
            // A tileset is of no use without its image.
            if (!isImageOf(path, present))
                throw InputError(
                    Message::tr("%1 was kept, and nothing was written: Mortar did not write it, or it has "
                                "changed since. Choose another name, or name the .png itself.")
                        .with(place));
            return true;
        };
    }
    return {image, tileset};
}

bool isTilesetFile(const QString& path) {
    return QStringList{"tsx", "tsj", "tmx", "tmj"}.contains(extensionOf(path));
}

TilesetFile loadTileset(const QString& path) {
    const TiledTileset set = readTileset(path);
    return sheetOfTileset(set, loadImage(set.imagePath), path);
}

QString imageFileOf(const QString& source) {
    return isTilesetFile(source) ? readTileset(source).imagePath : source;
}

} // namespace mortar

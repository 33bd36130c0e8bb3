#include "libcore/io/tiled/tileset_file.h"

#include "libcore/art/art.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/image_file.h"
#include "libcore/io/png/png.h"
#include "libcore/io/tiled/tiled_document.h"
#include "libcore/io/tiled/tileset_rewrite.h"
#include "libcore/model/properties/property_file.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

TiledTileset loadTiledTileset(const QString& path) {
    return parseTileset(readFile(path, limits::jsonMegabytes), path);
}

QByteArray tilesetText(const Sheet& sheet, const QString& imagePath) {
    Json tileset{{"version", "1.8"}};
    tileset.update(tiledTileset(sheet.name, QFileInfo(imagePath).fileName().toStdString(),
                                sheet.image.pixels.size(), sheet.layout));
    for (const auto& role : sheet.roles)
        if (const Json terrain = wangSetOfRole(sheet, role.first); !terrain.is_null())
            tileset["wangsets"].push_back(terrain);
    std::map<int, Json> tiles;
    const auto entryOf = [&](Point tile) -> Json& {
        return tiles.try_emplace(tileIdOf(sheet, tile), Json{{"id", tileIdOf(sheet, tile)}}).first->second;
    };
    for (const auto& [tile, weight] : sheet.weights)
        entryOf(tile)["probability"] = weight;
    for (const auto& animation : sheet.animations)
        if (sheet.isAnimated(animation.first))
            entryOf(animation.first)["animation"] = animationOfTile(sheet, animation.first);
    for (auto& tile : tiles)
        tileset["tiles"].push_back(std::move(tile.second));
    tileset["properties"] = tiledProperties(propertiesOfJson(listsOfSheet(sheet)));
    return printTsx(tileset);
}

const char* const sealStart = "<!-- Written by Mortar: image ";

/// The last line of a tileset, by which Mortar knows both files again. Tiled drops it as it saves.
QByteArray sealOf(const QString& imageDigest, const QByteArray& text) {
    return (sealStart + imageDigest + ", tileset " + digestOf(text) + " -->\n").toUtf8();
}

bool isUntouched(const QByteArray& present) {
    const QByteArray whole = decodeText(present).toUtf8();
    const qsizetype seal = whole.lastIndexOf(sealStart);
    return seal >= 0 && whole.mid(seal) == sealOf(whole.mid(seal + std::ssize(std::string_view(sealStart)),
                                                            digestOf({}).size()),
                                                  whole.left(seal));
}

bool isImageOf(const QString& tileset, const QByteArray& image) {
    return QFileInfo(tileset).isFile() &&
           readFile(tileset, limits::jsonMegabytes).contains(sealStart + digestOf(image).toUtf8());
}

/// For the image of the tileset at `path`, when the user has named only that.
auto requiringOwnImage(const QString& path, const QString& imagePath) {
    return [path, imagePath](const QByteArray& present) {
        // A tileset is of no use without its image.
        if (!isImageOf(path, present))
            throw InputError(
                Message::tr(
                    "%1 was kept, and nothing was written: Mortar did not write it, or it has changed since. "
                    "Choose another name or, to overwrite it, give the .png file as the output.")
                    .with(imagePath));
        return true;
    };
}

/// Whether the file is a tileset of this sheet to which someone else may have added: it is the sheet's
/// source, or describes that, or Mortar wrote it and it has changed since.
bool isEditedTilesetOf(const Sheet& sheet, const QString& path) {
    if (!QStringList{"tsx", "tsj"}.contains(extensionOf(path)) || !QFileInfo(path).isFile() ||
        isUntouched(readFile(path, limits::jsonMegabytes)))
        return false;
    if (isSameFile(path, toText(sheet.source)))
        return true;
    try {
        const TiledTileset set = loadTiledTileset(path);
        return isSameFile(set.imagePath, toText(sheet.source)) || set.lists.contains("columns");
    } catch (const InputError&) {
        // It is no tileset that this sheet can have come from, and the user has asked to replace it.
        return false;
    }
}

OutputFile rewrittenImage(const Sheet& sheet, const QString& tileset) {
    const QString own = imageFileOf(tileset);
    const bool exists = QFileInfo::exists(own);
    // With its colour key applied, as the sheet has it.
    if (exists && loadTileset(tileset).sheet.image == sheet.image)
        return {own, readFile(own, limits::imageMegabytes)};
    // Mortar writes no other kind of image, so the tileset gets a PNG file beside the artist's.
    if (extensionOf(own) != "png")
        return {tileset.chopped(3) + "png", encodePng(sheet.image)};
    return {own, exists ? rewritePng(own, sheet.image) : encodePng(sheet.image)};
}

std::vector<OutputFile> rewrittenSheetFiles(const Sheet& sheet, const QString& path) {
    const OutputFile image = rewrittenImage(sheet, path);
    QByteArray text = rewriteTileset(path, sheet, image.path);
    // An image that was Mortar's own stays so.
    if (const qsizetype seal = text.lastIndexOf(sealStart); seal >= 0 && wouldChange(image))
        text.replace(seal + std::ssize(std::string_view(sealStart)), digestOf({}).size(),
                     digestOf(image.bytes).toUtf8());
    return {image, {path, text}};
}

bool isImageOfSource(const Sheet& sheet, const QString& path) {
    const QStringList files = sourceFilesOf(sheet);
    return !files.isEmpty() && isSameFile(files.back(), path);
}

OutputFile imageFile(const Sheet& sheet, const QString& path) {
    return {path, isImageOfSource(sheet, path) ? rewritePng(path, sheet.image) : encodePng(sheet.image)};
}

std::vector<OutputFile> newSheetFiles(const Sheet& sheet, const QString& imagePath, const QString& path) {
    const OutputFile image = imageFile(sheet, imagePath);
    const QByteArray text = tilesetText(sheet, imagePath);
    return {image, {path, text + sealOf(digestOf(image.bytes), text)}};
}

} // namespace

OutputFile sheetImageFile(const Sheet& edited, const QString& path) {
    return imageFile(withPiecesAssembled(edited), path);
}

std::vector<OutputFile> sheetFiles(const Sheet& edited, const QString& path) {
    const Sheet sheet = withPiecesAssembled(edited);
    if (isEditedTilesetOf(sheet, path)) {
        std::vector<OutputFile> files = rewrittenSheetFiles(sheet, path);
        files[0].isOurs = requiringOwnImage(path, files[0].path);
        return files;
    }
    if (chooseExtension(path, {"png", "tsx"}) == 1) {
        std::vector<OutputFile> files = newSheetFiles(sheet, path.chopped(3) + "png", path);
        files[0].isOurs = requiringOwnImage(path, files[0].path);
        return files;
    }
    if (isImageOfSource(sheet, path) && isEditedTilesetOf(sheet, toText(sheet.source)))
        return rewrittenSheetFiles(sheet, toText(sheet.source));
    std::vector<OutputFile> files = newSheetFiles(sheet, path, path.chopped(3) + "tsx");
    files[1].isOurs = isUntouched;
    return files;
}

bool isTilesetFile(const QString& path) {
    return QStringList{"tsx", "tsj", "tmx", "tmj"}.contains(extensionOf(path));
}

TilesetFile loadTileset(const QString& path) {
    const TiledTileset set = loadTiledTileset(path);
    TilesetFile file = sheetOfTileset(set, loadImage(set.imagePath), path);
    file.sheet.source = realPathOf(path);
    file.sheet.digests = digestsOfSheet(file.sheet);
    return file;
}

QString imageFileOf(const QString& source) {
    return isTilesetFile(source) ? loadTiledTileset(source).imagePath : source;
}

QStringList sourceFilesOf(const Sheet& sheet) {
    if (sheet.source.empty())
        return {};
    try {
        return {toText(sheet.source), imageFileOf(toText(sheet.source))};
    } catch (const InputError&) {
        // The project holds the pixels, so a tileset that has gone or is broken is no failure.
        return {toText(sheet.source)};
    }
}

} // namespace mortar

#include "libcore/io/exported_art.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/paths.h"
#include "libcore/base/text/phrases.h"
#include "libcore/io/exporter.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/model/map/references.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// Tiled reads these only from version 1.11.1, and games' loaders not at all.
bool isAsepriteImage(const MapImage& image) {
    return QStringList{"aseprite", "ase"}.contains(extensionOf(toText(image.file)));
}

} // namespace

bool ExportedArt::isUnchanged(const std::string& file, const std::string& digest) {
    const auto known = unchanged_.try_emplace(file);
    if (const QFileInfo place(toText(file)); known.second)
        known.first->second = place.isFile() && place.isReadable() &&
                              place.size() >> 20 < limits::sourceMegabytes &&
                              digestOf(readFile(place.filePath(), limits::sourceMegabytes)) == toText(digest);
    return known.first->second;
}

std::string ExportedArt::linkTo(const MapTileset& tileset) {
    const auto isThere = [this](const std::shared_ptr<const MapImage>& image) {
        return !image || (!isAsepriteImage(*image) && isUnchanged(image->file, image->digest));
    };
    const bool canLink = !tileset.ownFileDigest.empty() && isUnchanged(tileset.file, tileset.ownFileDigest) &&
                         isThere(tileset.image) &&
                         std::ranges::all_of(tileset.singles, [&](const auto& single) {
                             return isThere(single.second.image);
                         });
    return canLink ? pathTo(tileset.file) : std::string();
}

std::string ExportedArt::linkOrCopy(const MapImage& image, KitFormat editor) {
    const bool isDrawnRight = editor == KitFormat::Tiled ? !isAsepriteImage(image) : !image.colourKey;
    return !image.isMade() && isDrawnRight && isUnchanged(image.file, image.digest) ? pathTo(image.file)
                                                                                    : copy(image);
}

std::string ExportedArt::copy(const MapImage& image) {
    std::string& name = copies_[&image];
    if (name.empty())
        name = addFile(image.isMade() ? image.file : stemOf(toText(image.file)), cache_.pngOf(image));
    return name;
}

std::string ExportedArt::add(const std::string& name, const Image& image) {
    return addFile(name, EncodedPng(image));
}

std::string ExportedArt::addFile(const std::string& name, const EncodedPng& png) {
    return QFileInfo(files_.emplace_back(imageBeside(path_, toText(name), png)).path)
        .fileName()
        .toStdString();
}

ExportedArt::ExportedArt(const ExportRequest& request)
    : path_(request.path), folder_(realFolderOf(path_)), cache_(*request.cache),
      warnings_(References(request.map).warnings()) {}

void ExportedArt::warn(const Message& warning) {
    if (!includes(warnings_, warning))
        warnings_.push_back(warning);
}

std::vector<OutputFile> ExportedArt::finish(QByteArray bytes) && {
    Messages changed;
    for (const auto& [file, isSame] : unchanged_)
        if (!isSame)
            changed.emplace_back(fileNameOf(file));
    if (!changed.empty())
        warn(Message::tr("these files have changed or are gone since the dungeon was made, so the export "
                         "uses copies of them as they were: %1.")
                 .with(listSome(changed)));
    files_.insert(files_.begin(), {path_, std::move(bytes), {}, std::move(warnings_)});
    return std::move(files_);
}

std::vector<OutputFile> reportingDamage(const QString& path,
                                        const std::function<std::vector<OutputFile>()>& exportIt) {
    try {
        return exportIt();
    } catch (const Json::exception& error) {
        throw InputError(
            Message::tr("%1: the stored rooms hold data that Tiled or LDtk would not write (%2).")
                .with(path, error.what()));
    }
}

OutputFile imageBeside(const QString& path, const QString& name, const EncodedPng& png) {
    // Other bytes under this name have been painted over.
    return {QFileInfo(path).dir().filePath(fileStem(name) + u'-' + png.digest + ".png"), png.bytes,
            [](const QByteArray&) { return false; }};
}

} // namespace mortar

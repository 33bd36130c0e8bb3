#pragma once

#include "libcore/io/exporter.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/model/map/map.h"
#include "libcore/serialize/tiled/map_files.h"
#include "libcore/serialize/tiled/tiled_json.h"

#include <QDir>

namespace mortar {

/// The tilesets and images that an export of a designer's own rooms refers to. Where the designer's own file
/// is still as it was read, that is what their game knows; otherwise a copy goes beside the export.
class ExportedArt : public MapFiles {
public:
    /// It starts with the warnings that every export of the map needs.
    explicit ExportedArt(const ExportRequest& request);

    bool isForGame() const override { return false; }
    const std::string& folder() const override { return folder_; }

    // These give a path as the export must write it.
    /// Empty if the tileset has no file of its own, or if that or one of its images has changed.
    std::string linkTo(const MapTileset& tileset) override;
    /// The designer's own file will not do if this editor cannot draw it: LDtk has no colour keys, and Tiled
    /// no Aseprite files.
    std::string linkOrCopy(const MapImage& image, KitFormat editor) override;
    std::string copy(const MapImage& image) override;

    std::string add(const std::string& name, const Image& image) override;

    void warn(const Message& warning) override;
    /// The export's own file, and then the copies.
    std::vector<OutputFile> finish(QByteArray bytes) &&;

private:
    std::string addFile(const std::string& name, const EncodedPng& png);
    bool isUnchanged(const std::string& file, const std::string& digest);

    QString path_;
    std::string folder_;
    ExportCache& cache_;
    std::map<std::string, bool> unchanged_;
    std::map<const MapImage*, std::string> copies_;
    std::vector<OutputFile> files_;
    Messages warnings_;
};

/// Runs an exporter that works on an editor's own JSON, which a stored dungeon may have had edited into any
/// shape.
std::vector<OutputFile> reportingDamage(const QString& path,
                                        const std::function<std::vector<OutputFile>()>& exportIt);

/// A PNG file in the folder of `path`. Its name holds a hash of the content, so a later export into the same
/// folder can never change how this one looks.
OutputFile imageBeside(const QString& path, const QString& name, const EncodedPng& png);

} // namespace mortar

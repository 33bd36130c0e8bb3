#pragma once

#include "libcore/art/art.h"
#include "libcore/io/files/output_file.h"
#include "libcore/generate/dungeon.h"

namespace mortar {

/// These apply to `.png` only.
struct PictureOptions {
    static constexpr int largestScale = 16;

    int scale = 1;
    bool perRoom = false;
    /// Names, doors, locks, keys and the exit path.
    bool overlays = false;
};

struct ExportRequest {
    /// All that a format of levels may look at.
    const Map& map;
    QString path;
    PictureOptions picture;
};

/// What a map was made from, for the formats that draw its layout or store it whole.
struct MapSource {
    const Dungeon& dungeon;
    const Look& look;
    const Art& art;
};

// Both give the file at the request's path, and then any that it refers to. Exporters write nothing
// themselves.
using MapExporter = std::vector<OutputFile>(const ExportRequest& request);
using DungeonExporter = std::vector<OutputFile>(const ExportRequest& request, const MapSource& source);

/// A PNG file in the folder of `path`. Its name holds a hash of the content, so a later export into the same
/// folder can never change how this one looks.
OutputFile imageBeside(const QString& path, const QString& name, const Image& image);
/// The map's sheets, as such files.
std::vector<OutputFile> sheetsBeside(const ExportRequest& request);

/// The names by which the map refers to them.
Names fileNamesOf(const std::vector<OutputFile>& files);
/// The map's file, before those.
std::vector<OutputFile> withMapFile(const ExportRequest& request, QByteArray bytes,
                                    std::vector<OutputFile> sheets);

} // namespace mortar

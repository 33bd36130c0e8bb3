#pragma once

#include "libcore/art/art.h"
#include "libcore/generate/dungeon.h"
#include "libcore/io/export_cache.h"
#include "libcore/io/files/output_file.h"

namespace mortar {

/// These apply to `.png` and `.gif` only.
struct PictureOptions {
    static constexpr int largestScale = 16;

    int scale = 1;
    bool perRoom = false;
    /// Names, doors, locks, keys and the exit path.
    bool overlays = false;
};

struct ExportRequest {
    /// All that a format of levels may look at. For a format with a file for each floor, it has one floor.
    const Map& map;
    QString path;
    PictureOptions picture;
    std::shared_ptr<ExportCache> cache = std::make_shared<ExportCache>();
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

} // namespace mortar

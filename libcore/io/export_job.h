#pragma once

#include "libcore/base/effort.h"
#include "libcore/base/json/json.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/files/output_file.h"
#include "libcore/serialize/project.h"
#include "libcore/survey/figures.h"

namespace mortar {

/// What to write of each dungeon. The window and the command line both export through this.
struct ExportSettings {
    /// Each extension picks a format. `{seed}`, `{recipe}` and `{n}` stand for the dungeon's seed, its
    /// recipe's name and its number in the batch, from 1. `{floor}` stands for the floor, in a format that
    /// has a file for each.
    QStringList paths;
    PictureOptions picture;
    /// Tiled maps refer to the tileset file that the sheet was read from, with its own tile ids.
    bool linksTileset = false;
    /// The files that the dungeons and their art were read from, which no export may replace.
    QStringList inputs;
    /// The dungeon files that were opened. An export may replace one, and keeps what was added to it.
    QStringList dungeonFiles;
};

Look lookOfPin(const Pin& pin, const Art& art);
/// The same, but empty for a dungeon of prefabs. Its exports use no look, and painting one takes a third of
/// their time.
Look lookForExport(const Pin& pin, const Art& art);

/// Throws InputError if a path names no format, or would be the same for each of several dungeons.
void checkExportSettings(const ExportSettings& settings, int dungeons);

std::vector<OutputFile> exportFiles(const Pin& pin, const Art& art, const ExportSettings& settings);
/// The same, for a caller that has made the map already.
std::vector<OutputFile> exportMap(Map map, const MapSource& source, const ExportSettings& settings);

/// Writes all of them or none. Folders are made only for paths with a `{placeholder}`.
/// Returns the companions that were kept.
QStringList writeExport(const std::vector<OutputFile>& files, const ExportSettings& settings);

struct Batch {
    int count = 0;
    /// Called from several threads, with 0 to `count` - 1.
    std::function<Pin(int)> dungeonAt;
    /// For naming one that fails.
    std::function<Seed(int)> seedAt;
    /// Where a table of the dungeons' figures goes; empty for none.
    QString indexPath;
    /// Whether the user chose that path.
    bool indexIsNamed = false;
};

struct BatchEntry {
    LayoutFigures figures;
    LookChoice look;
    QStringList paths;
    Messages warnings;
    /// Its `sound`, `tiles_judged` and `violations`.
    SharedJson soundness;
};

struct BatchResult {
    std::vector<BatchEntry> entries;
    /// Companions that were not replaced.
    QStringList kept;
};

/// Writes all of it or nothing. `progress` gets the number of dungeons done, from one thread at a time.
BatchResult exportBatch(const Batch& batch, const Art& art, const ExportSettings& settings,
                        const Effort& effort, const std::function<void(int)>& progress);

/// `index.csv` in the innermost folder that is the same for each dungeon, by the first path.
QString defaultIndexPath(const ExportSettings& settings);

} // namespace mortar

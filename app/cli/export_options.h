#pragma once

#include "app/cli/arguments.h"
#include "libcore/io/export_job.h"

namespace mortar::cli {

// What `generate`, `export` and `reroll` share.

QList<QCommandLineOption> exportOptions();
QList<QCommandLineOption> batchOptions();

struct ExportInputs {
    /// No export may replace these.
    QStringList kept;
    /// A dungeon's own file, which its export may replace.
    QStringList dungeonFiles;
};
/// For exports of the dungeons of the file at `path`.
ExportInputs inputsOfStored(const OpenedFile& file, const QString& path);
/// For exports of new dungeons from its recipe, which may not replace one that was edited by hand.
ExportInputs inputsOfGenerated(const OpenedFile& file, const QString& path);

/// Checked for this many dungeons.
ExportSettings readExportSettings(const Arguments& arguments, int dungeons, const ExportInputs& inputs);

/// Writes the batch with a progress bar, and returns what goes to standard output.
QByteArray runBatch(const Arguments& arguments, Batch batch, const Art& art, const ExportInputs& inputs);

} // namespace mortar::cli

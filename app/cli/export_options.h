#pragma once

#include "app/cli/arguments.h"
#include "libcore/formats/export_job.h"

namespace mortar::cli {

// What `generate`, `export` and `reroll` share.

QList<QCommandLineOption> exportOptions();
QList<QCommandLineOption> batchOptions();
/// Checked for this many dungeons.
ExportSettings readExportSettings(const Arguments& arguments, int dungeons, const QStringList& inputs);

/// Writes the batch with a progress bar, and returns what goes to standard output.
QByteArray runBatch(const Arguments& arguments, Batch batch, const Art& art, const QStringList& inputs);

} // namespace mortar::cli

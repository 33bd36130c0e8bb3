#pragma once

#include "app/cli/arguments.h"
#include "libcore/io/export_job.h"
#include "libcore/recipe/recipe.h"

namespace mortar::cli {

// What the commands that take or give one dungeon share.

QCommandLineOption pinOption();
/// The dungeons of the command's file, or only the one that `--pin` names. Each has its look, as far as no
/// flag asks for another.
OpenedFile storedDungeons(const Arguments& arguments);
/// The same where there must be just one.
OpenedFile storedDungeon(const Arguments& arguments);

/// Its title, each violation in words, and a line for each rule.
QStringList reportVerdict(const Recipe& recipe, const Attempt& attempt);
/// Writes its files. Gives its JSON if that was asked for, or else the summary and the files' names.
QByteArray writeDungeon(const Arguments& arguments, const Pin& pin, const Art& art,
                        const ExportSettings& settings, const QStringList& summary,
                        const std::function<void()>& whenWritten = {});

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

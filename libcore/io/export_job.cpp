#include "libcore/io/export_job.h"

#include "libcore/art/looks.h"
#include "libcore/base/json_printer.h"
#include "libcore/generate/dungeon_map.h"
#include "libcore/io/files/csv.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/file_transaction.h"
#include "libcore/io/files/text.h"
#include "libcore/io/json/json_rewrite.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libcore/serialize/dungeon/attempt_json.h"

#include <QDir>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <mutex>

namespace mortar {
namespace {

QRegularExpression placeholderPattern() {
    return QRegularExpression(R"(\{(seed|recipe|n)\})");
}

FileTransaction::Folders folderRule(const ExportSettings& settings) {
    return settings.paths.filter(placeholderPattern()).isEmpty() ? FileTransaction::Folders::MustExist
                                                                 : FileTransaction::Folders::Create;
}

QString pathFor(QString pattern, const Dungeon& dungeon, int number) {
    return pattern.replace("{seed}", toText(dungeon.attempt.seed))
        .replace("{n}", toText(number))
        .replace("{recipe}", fileStem(toText(dungeon.recipe.name)));
}

QByteArray indexHeadings() {
    QStringList headings{"seed", "attempt", "palette", "tileset"};
    for (const Figure figure : allFigures)
        headings.push_back(toText(keywordOf(figure)));
    return byteOrderMark + csvLine(headings << "file");
}

/// Runs `work`, and puts the seed before the message of any failure that does not name it.
void namingSeed(Seed seed, const std::function<void()>& work) {
    const auto named = [seed](const Error& error) {
        return QString(error.what()).contains(QRegularExpression(phrase(R"([Ss]eed %1\b)", seed)))
                   ? error.message()
                   : Message::tr("Seed %1: %2").with(seed, error.message());
    };
    try {
        work();
    } catch (const InputError& error) {
        throw InputError(named(error));
    } catch (const JobError& error) {
        throw JobError(named(error));
    }
}

QByteArray indexCsv(const std::vector<BatchEntry>& entries, const QString& path) {
    QByteArray csv = indexHeadings();
    const QDir folder = QFileInfo(path).absoluteDir();
    for (const BatchEntry& entry : entries) {
        QStringList cells{toText(entry.figures.seed), toText(entry.figures.attempt),
                          toText(entry.look.palette), toText(entry.look.tileSet)};
        for (const int value : entry.figures.values)
            cells.push_back(toText(value));
        csv +=
            csvLine(cells << (entry.paths.isEmpty()
                                  ? QString()
                                  : folder.relativeFilePath(QFileInfo(entry.paths[0]).absoluteFilePath())));
    }
    return csv;
}

} // namespace

Look lookOfPin(const Pin& pin, const Art& art) {
    return chooseLook(pin.dungeon->recipe, pin.dungeon->attempt.seed, pin.look, art);
}

void checkExportSettings(const ExportSettings& settings, int dungeons) {
    for (const QString& path : settings.paths) {
        exportFormatOf(path);
        if (dungeons > 1 && !path.contains("{seed}") && !path.contains("{n}"))
            throw InputError(Message::tr("%1: %2 dungeons cannot share one name. Put {seed} or {n} in it.")
                                 .with(path, dungeons));
    }
}

std::vector<OutputFile> exportFiles(const Pin& pin, const Art& art, const ExportSettings& settings,
                                    int number) {
    const Look look = lookOfPin(pin, art);
    Map map = mapOf(*pin.dungeon, look);
    Messages linkWarnings;
    if (settings.linksTileset && !map.cells.empty()) {
        MapTileset linked = *map.kit.tilesets[0];
        linked.original = originalOf(look, linkWarnings);
        map.kit.tilesets[0] = std::make_shared<const MapTileset>(std::move(linked));
    }
    std::vector<OutputFile> files;
    for (const QString& path : settings.paths) {
        const ExportFormat& format = exportFormatOf(path);
        std::vector<OutputFile> some = format.write(
            {map, pathFor(path, *pin.dungeon, number), settings.picture}, {*pin.dungeon, look, art});
        OutputFile& first = some[0];
        if (format.isTiled())
            first.warnings.insert(first.warnings.end(), linkWarnings.begin(), linkWarnings.end());
        if (extensionOf(path) == "json" && isAmongFiles(first.path, settings.dungeonFiles))
            first.bytes = rewriteDungeon(first);
        std::move(some.begin(), some.end(), std::back_inserter(files));
    }
    return files;
}

QStringList writeExport(const std::vector<OutputFile>& files, const ExportSettings& settings) {
    FileTransaction transaction(settings.inputs, folderRule(settings));
    transaction.add(files);
    return transaction.commit();
}

BatchResult exportBatch(const Batch& batch, const Art& art, const ExportSettings& settings,
                        const Effort& effort, const std::function<void(int)>& progress) {
    FileTransaction transaction(settings.inputs, folderRule(settings));
    std::vector<BatchEntry> entries(batch.count);
    std::mutex progressGuard;
    int done = 0;
    const auto exportOne = [&](int index) {
        const Pin pin = batch.dungeonAt(index);
        const Attempt& attempt = pin.dungeon->attempt;
        const Look look = lookOfPin(pin, art);
        const std::vector<OutputFile> files = exportFiles(pin, art, settings, index + 1);
        transaction.add(files);

        BatchEntry& entry = entries[index] = {
            {attempt.seed, attempt.number, attempt.outcome(), measureFigures(attempt.layout)},
            choiceOf(*pin.dungeon, look),
            {},
            warningsIn(files),
            share(soundnessJson(*pin.dungeon))};
        for (const OutputFile& file : files)
            entry.paths.push_back(file.path);
        const std::scoped_lock lock(progressGuard);
        progress(++done);
    };
    effort.forEach(batch.count,
                   [&](int index) { namingSeed(batch.seedAt(index), [&] { exportOne(index); }); });
    if (!batch.indexPath.isEmpty())
        transaction.add(
            {{batch.indexPath, indexCsv(entries, batch.indexPath), [&batch](const QByteArray& present) {
                  return batch.indexIsNamed || present.startsWith(indexHeadings());
              }}});
    return {std::move(entries), transaction.commit()};
}

QString defaultIndexPath(const ExportSettings& settings) {
    const QString fixed = settings.paths.value(0).section(placeholderPattern(), 0, 0);
    return fixed.left(fixed.lastIndexOf(u'/') + 1) + "index.csv";
}

} // namespace mortar

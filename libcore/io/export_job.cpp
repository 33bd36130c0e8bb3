#include "libcore/io/export_job.h"

#include "libcore/art/looks.h"
#include "libcore/base/json/json_printer.h"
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
    return QRegularExpression(R"(\{(seed|recipe|n|floor)\})");
}

FileTransaction transactionFor(const ExportSettings& settings) {
    using enum FileTransaction::Folders;
    return FileTransaction(settings.inputs,
                           settings.paths.filter(placeholderPattern()).isEmpty() ? MustExist : Create,
                           FileTransaction::Sync::Replacements);
}

QString pathFor(QString pattern, const Dungeon& dungeon, int number) {
    return pattern.replace("{seed}", toText(dungeon.attempt.seed))
        .replace("{n}", toText(number))
        .replace("{recipe}", fileStem(toText(dungeon.recipe.name)));
}

/// Where the floors need a file each and the path has no place for their numbers, they go before its
/// extension.
QString pathOfFloor(QString path, int floor, bool isOneOfSeveral) {
    if (isOneOfSeveral && !path.contains("{floor}"))
        path.insert(path.lastIndexOf(u'.'), "_{floor}");
    return path.replace("{floor}", toText(floor));
}

/// Makes a map of one floor refer to the tileset file that its sheet was read from.
Messages linkTileset(Map& map, const Look& look) {
    Messages warnings;
    if (!map.cells.empty()) {
        MapTileset linked = *map.kit.tilesets[0];
        linked.original = originalOf(look.on(map.floors[0].number), warnings);
        map.kit.tilesets[0] = std::make_shared<const MapTileset>(std::move(linked));
    }
    return warnings;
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

/// `number` is the dungeon's place in its batch, from 1.
std::vector<OutputFile> exportOne(Map map, const MapSource& source, const ExportSettings& settings,
                                  int number, const std::shared_ptr<ExportCache>& cache) {
    const bool hasFloors = map.floors.size() > 1;
    std::vector<OutputFile> files;
    const auto write = [&](const ExportFormat& format, Map& part, const QString& path) {
        const Messages linkWarnings =
            settings.linksTileset && format.isTiled() ? linkTileset(part, source.look) : Messages();
        std::vector<OutputFile> some = format.write({part, path, settings.picture, cache}, source);
        OutputFile& first = some[0];
        first.warnings.insert(first.warnings.end(), linkWarnings.begin(), linkWarnings.end());
        if (format.extension == "json" && isAmongFiles(first.path, settings.dungeonFiles))
            first.bytes = rewriteDungeon(first);
        // Floors share their sheets.
        std::ranges::copy_if(some, std::back_inserter(files), [&](const OutputFile& file) {
            return &file == &first || std::ranges::none_of(files, [&file](const OutputFile& other) {
                return other.path == file.path && other.bytes == file.bytes;
            });
        });
    };
    for (const QString& pattern : settings.paths) {
        const ExportFormat format = exportFormatOf(pattern);
        const QString path = pathFor(pattern, source.dungeon, number);
        if (!format.isPerFloor || !hasFloors) {
            write(format, map, pathOfFloor(path, 0, false));
            continue;
        }
        for (const MapFloor& floor : map.floors)
            if (Map part = map.onFloor(floor.number); !part.rooms.empty())
                write(format, part, pathOfFloor(path, floor.number, true));
    }
    return files;
}

} // namespace

Look lookOfPin(const Pin& pin, const Art& art) {
    return chooseLook(pin.dungeon->recipe, pin.dungeon->attempt.seed, pin.look, art);
}

Look lookForExport(const Pin& pin, const Art& art) {
    return pin.dungeon->ownArt ? Look() : lookOfPin(pin, art);
}

void checkExportSettings(const ExportSettings& settings, int dungeons) {
    for (const QString& path : settings.paths) {
        if (const ExportFormat format = exportFormatOf(path); !format.isPerFloor && path.contains("{floor}"))
            throw InputError(
                Message::tr("%1: this format has all floors in one file. Take {floor} out of the name.")
                    .with(path));
        if (dungeons > 1 && !path.contains("{seed}") && !path.contains("{n}"))
            throw InputError(Message::tr("%1: %2 dungeons cannot share one name. Put {seed} or {n} in it.")
                                 .with(path, dungeons));
    }
}

std::vector<OutputFile> exportFiles(const Pin& pin, const Art& art, const ExportSettings& settings) {
    const Look look = lookForExport(pin, art);
    return exportMap(mapOf(*pin.dungeon, look), {*pin.dungeon, look, art}, settings);
}

std::vector<OutputFile> exportMap(Map map, const MapSource& source, const ExportSettings& settings) {
    return exportOne(std::move(map), source, settings, 1, std::make_shared<ExportCache>());
}

QStringList writeExport(const std::vector<OutputFile>& files, const ExportSettings& settings) {
    FileTransaction transaction = transactionFor(settings);
    transaction.add(files);
    return transaction.commit();
}

BatchResult exportBatch(const Batch& batch, const Art& art, const ExportSettings& settings,
                        const Effort& effort, const std::function<void(int)>& progress) {
    FileTransaction transaction = transactionFor(settings);
    std::vector<BatchEntry> entries(batch.count);
    std::mutex progressGuard;
    int done = 0;
    const auto cache = std::make_shared<ExportCache>();
    const auto addDungeon = [&](int index) {
        const Pin pin = batch.dungeonAt(index);
        const Attempt& attempt = pin.dungeon->attempt;
        const Look look = lookForExport(pin, art);
        const std::vector<OutputFile> files =
            exportOne(mapOf(*pin.dungeon, look), {*pin.dungeon, look, art}, settings, index + 1, cache);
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
                   [&](int index) { namingSeed(batch.seedAt(index), [&] { addDungeon(index); }); });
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

#include "app/cli/export_options.h"

#include "app/cli/commands.h"
#include "app/cli/progress_line.h"
#include "libcore/base/error.h"
#include "libcore/base/json_printer.h"
#include "libcore/base/keywords.h"
#include "libui/shell/language.h"

#include <nlohmann/json.hpp>

#include <atomic>
#include <csignal>

namespace mortar::cli {
namespace {

std::atomic<bool> interrupted = false;

/// Lets Ctrl+C end a batch in good order, so that its drafts are removed. A second one ends it at once.
void noteInterrupts() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int received) {
            interrupted = true;
            std::signal(received, SIG_DFL);
        });
}

QByteArray batchJson(const std::vector<BatchEntry>& entries, const QString& indexPath) {
    Json json = jsonResult("mortar-batch");
    json["seed"] = entries[0].figures.seed;
    json["index"] = indexPath.isEmpty() ? Json() : Json(indexPath.toStdString());
    for (const BatchEntry& entry : entries) {
        Json dungeon{{"seed", entry.figures.seed}, {"attempt", entry.figures.attempt}};
        for (const Figure figure : allFigures)
            dungeon[std::string(keywordOf(figure))] = entry.figures[figure];
        dungeon["files"] = Json::array();
        for (const QString& path : entry.paths)
            dungeon["files"].push_back(QDir::cleanPath(path).toStdString());
        json["dungeons"].push_back(std::move(dungeon));
    }
    return toBytes(printJson(json));
}

} // namespace

QList<QCommandLineOption> exportOptions() {
    return {
        outputOption(
            phrase(Text::tr("Write a file: %1. May be repeated. {seed}, {recipe} and {n} are filled in."),
                   listChoices(messagesOf(exportExtensions())))),
        paletteOption(),
        tileSetOption(),
        {"scale", Text::tr("PNG: enlarge each pixel this many times (1)."), "N", "1"},
        {QStringList{"per-room"}, Text::tr("PNG: write one image a room.")},
        {QStringList{"overlays"}, Text::tr("PNG: draw names, doors, locks and the critical path on top.")},
        {"index", Text::tr("Where the table of a batch goes (index.csv, beside its files)."), "FILE"},
        threadsOption(),
        jsonOption(),
    };
}

ExportSettings readExportSettings(const Arguments& arguments, int dungeons) {
    ExportSettings settings{arguments.texts("output"),
                            {arguments.integer("scale", 1, PictureOptions::largestScale),
                             arguments.has("per-room"), arguments.has("overlays")}};
    checkExportSettings(settings, dungeons);
    const auto isPicture = [](const QString& path) { return extensionOf(path) == "png"; };
    for (const QString flag : {"scale", "per-room", "overlays"})
        if (arguments.has(flag) && std::none_of(settings.paths.begin(), settings.paths.end(), isPicture))
            throw InputError(Message::tr("--%1 applies to .png files only, and none is written.").with(flag));
    return settings;
}

QByteArray runBatch(const Arguments& arguments, Batch batch, const Art& art) {
    const ExportSettings settings = readExportSettings(arguments, batch.count);
    if (arguments.has("index")) {
        chooseExtension(batch.indexPath = arguments.text("index"), {"csv"});
    } else {
        arguments.require("output");
        if (batch.count > 1)
            batch.indexPath = defaultIndexPath(settings);
    }

    noteInterrupts();
    const ProgressLine progress(batch.count);
    const std::vector<BatchEntry> entries =
        exportBatch(batch, art, settings, arguments.effort(), [&progress](int done) {
            if (interrupted)
                throw JobError(Message::tr("Interrupted. No file was written."));
            progress.show(done);
        });
    if (arguments.has("json"))
        return batchJson(entries, batch.indexPath);
    if (batch.indexPath.isEmpty())
        return asLines({phrase(Text::tr("Seed %1. Wrote %2"), entries[0].figures.seed,
                               listAll(messagesOf(entries[0].paths)))});
    return asLines({phrase(toText(Message::tr("Wrote %n {dungeon|dungeons}, from seed %1, and the table %2.",
                                              nullptr, batch.count)),
                           entries[0].figures.seed, batch.indexPath)});
}

} // namespace mortar::cli

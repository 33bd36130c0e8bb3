
#include "app/cli/commands.h"
#include "app/cli/dungeon_io.h"
#include "app/cli/terminal.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/json/project_loading.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

QByteArray batchJson(const std::vector<BatchEntry>& entries, const QString& indexPath) {
    Json json = jsonResult("mortar-batch");
    json["seed"] = entries[0].figures.seed;
    json["index"] = indexPath.isEmpty() ? Json() : Json(indexPath.toStdString());
    for (const BatchEntry& entry : entries) {
        Json dungeon{{"seed", entry.figures.seed}, {"attempt", entry.figures.attempt}};
        for (const Figure figure : allFigures)
            dungeon[std::string(keywordOf(figure))] = entry.figures[figure];
        dungeon.update(*entry.soundness);
        dungeon["files"] = Json::array();
        for (const QString& path : entry.paths)
            dungeon["files"].push_back(QDir::cleanPath(path).toStdString());
        json["dungeons"].push_back(std::move(dungeon));
    }
    return toBytes(printJson(json));
}

/// The dungeons of a batch mostly have the same to warn of, each in its own files.
Messages distinctWarnings(const std::vector<BatchEntry>& entries) {
    Messages distinct;
    QStringList earlier;
    for (const BatchEntry& entry : entries) {
        QStringList own;
        for (const Message& warning : entry.warnings) {
            QString text = toText(warning, english);
            for (const QString& path : entry.paths)
                text.remove(path);
            if (!earlier.contains(text)) {
                distinct.push_back(warning);
                own.push_back(text);
            }
        }
        earlier += own;
    }
    return distinct;
}

} // namespace

QList<QCommandLineOption> exportOptions() {
    return {
        outputOption(
            phrase(Text::tr("Write a file: %1. May be repeated. {seed}, {recipe} and {n} are filled in."),
                   listChoices(messagesOf(exportExtensions())))),
        paletteOption(),
        tileSetOption(),
        wallsOption(),
        {"scale", Text::tr("PNG, GIF: enlarge each pixel this many times (1)."), "N", "1"},
        {QStringList{"per-room"}, Text::tr("PNG, GIF: write one image for each room.")},
        {QStringList{"overlays"}, Text::tr("PNG, GIF: draw names, doors, locks and the exit path on top.")},
        {QStringList{"link-tileset"}, Text::tr("Tiled: refer to your own .tsx or .tsj, with its tile ids.")},

        jsonOption(),
    };
}

QList<QCommandLineOption> batchOptions() {
    return {{"index", Text::tr("Where the table of a batch goes (index.csv, beside its files)."), "FILE"},
            threadsOption()};
}

ExportInputs inputsOfStored(const OpenedFile& file, const QString& path) {
    return file.kind == FileKind::Dungeon ? ExportInputs{sourcesOf(file.project), {path}}
                                          : ExportInputs{Arguments::inputs(file, path)};
}

ExportInputs inputsOfGenerated(const OpenedFile& file, const QString& path) {
    const bool hasHandWork = std::ranges::any_of(file.project.pins, [](const Pin& pin) {
        return pin.dungeon->edits.isEdited || !pin.dungeon->edits.lockedRooms.empty();
    });
    return hasHandWork ? ExportInputs{Arguments::inputs(file, path)} : inputsOfStored(file, path);
}

ExportSettings readExportSettings(const Arguments& arguments, int dungeons, const ExportInputs& inputs) {
    ExportSettings settings{arguments.texts("output"),
                            {arguments.integer("scale", 1, PictureOptions::largestScale),
                             arguments.has("per-room"), arguments.has("overlays")},
                            arguments.has("link-tileset"),
                            inputs.kept + arguments.texts("tileset"),
                            inputs.dungeonFiles};
    checkExportSettings(settings, dungeons);
    const auto isPicture = [](const QString& path) { return exportFormatOf(path).isPicture(); };
    for (const QString flag : {"scale", "per-room", "overlays"})
        if (arguments.has(flag) && std::ranges::none_of(settings.paths, isPicture))
            throw InputError(
                Message::tr("--%1 applies to .png and .gif files only, and none is written.").with(flag));
    const auto isTiled = [](const QString& path) { return exportFormatOf(path).isTiled(); };
    if (settings.linksTileset && std::ranges::none_of(settings.paths, isTiled))
        throw InputError(
            Message::tr("--link-tileset applies to .tmx and .tmj files only, and none is written."));
    return settings;
}

QByteArray runBatch(const Arguments& arguments, Batch batch, const Art& art, const ExportInputs& inputs) {
    const ExportSettings settings = readExportSettings(arguments, batch.count, inputs);
    batch.indexIsNamed = arguments.has("index");
    if (batch.indexIsNamed) {
        chooseExtension(batch.indexPath = arguments.text("index"), {"csv"});
    } else {
        arguments.require("output");
        if (batch.count > 1)
            batch.indexPath = defaultIndexPath(settings);
    }

    const BatchResult result = [&] {
        const ProgressLine progress(batch.count);
        return exportBatch(batch, art, settings, arguments.effort(),
                           [&progress](int done) { progress.show(done); });
    }();
    warn(distinctWarnings(result.entries));
    warn(warningsOfKept(result.kept));
    if (result.kept.contains(batch.indexPath))
        batch.indexPath.clear();
    const std::vector<BatchEntry>& entries = result.entries;
    if (arguments.has("json"))
        return batchJson(entries, batch.indexPath);
    if (batch.indexPath.isEmpty() && batch.count > 1)
        return asLines({toText(Message::tr("Wrote %n {dungeon|dungeons}, from seed %1.", nullptr, batch.count)
                                   .with(entries[0].figures.seed))});
    if (batch.indexPath.isEmpty())
        return asLines({phrase(Text::tr("Seed %1. Wrote %2"), entries[0].figures.seed,
                               listAll(messagesOf(entries[0].paths)))});
    return asLines({toText(
        Message::tr("Wrote %n {dungeon|dungeons}, from seed %1, and the table %2.", nullptr, batch.count)
            .with(entries[0].figures.seed, batch.indexPath))});
}

} // namespace mortar::cli

#include "app/cli/commands.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/look_import.h"
#include "libcore/io/pack/pack_export.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

LookOffer looksOf(const Arguments& arguments, Project& project) {
    LookOffer looks = arguments.look(project);
    looks.hasAllLooks = arguments.has("all-looks");
    // That has taken the last of each flag.
    Messages warnings;
    for (const auto& [flag, list, name] : {std::tuple("palette", &looks.palettes, &LookChoice::palette),
                                           std::tuple("tileset", &looks.tileSets, &LookChoice::tileSet)}) {
        QStringList given = arguments.texts(flag);
        given.removeDuplicates();
        given.removeAll(arguments.text(flag));
        for (const QString& text : given) {
            LookChoice choice;
            choice.*name = text.toStdString();
            list->insert(list->end() - (list->empty() ? 0 : 1),
                         importLook(choice, arguments.text("walls").toStdString(), project.art, warnings).*
                             name);
        }
    }
    warn(warnings);
    return looks;
}

QByteArray runPack(const Arguments& arguments) {
    arguments.require("output");
    if (arguments.texts("output").size() > 1)
        arguments.fail("output", Message::tr("give this only once."));
    chooseExtension(arguments.text("output"), {"pack"});
    const int maxAttempts = arguments.integer("max-attempts", 1, limits::searchedAttempts);
    OpenedFile file = arguments.load(arguments.file());
    requireSoundThroughout(file.project, arguments.file().toStdString(),
                           [](const Message& warning) { warn({warning}); });
    const LookOffer looks = looksOf(arguments, file.project);

    const std::vector<OutputFile> files =
        packFiles(file.project, {arguments.text("output"), looks, maxAttempts});
    const PackTrial trial = tryPack(files[0].bytes, arguments.effort());
    const QStringList written = writeAndList(files, Arguments::inputs(file, arguments.file()));
    const Message warning = warningOf(trial);
    warn(warning.empty() ? Messages() : Messages{warning});
    if (!arguments.has("json"))
        return asLines(QStringList{toText(describeTimes(trial))} + written);
    Json json = jsonResult("mortar-pack");
    json["recipe"] = file.project.recipe.name;
    for (const OutputFile& output : files)
        json["files"].push_back(output.path.toStdString());
    json.update({{"max_attempts", maxAttempts},
                 {"acceptance", trial.acceptance.value},
                 {"failing_seeds", trial.failingShare()},
                 {"seeds_timed", trial.seeds},
                 {"median_ms", trial.medianMs},
                 {"worst_ms", trial.worstMs},
                 {"warning", warning.empty() ? Json() : Json(warning.in(english))}});
    return toBytes(printJson(json));
}

} // namespace

Command packCommand() {
    return {
        .summary = Text::tr("Write a pack, from which a game generates dungeons as it runs."),
        .example = "temple -o temple.pack",
        .options = {outputOption(Text::tr("The .pack file. Its tile sheets go beside it.")),
                    withOption(),
                    maxAttemptsOption(),
                    paletteOption(),
                    tileSetOption(),
                    wallsOption(),
                    {QStringList{"all-looks"},
                     Text::tr("Write a sheet for each built-in tile set in each built-in palette. To write "
                              "only some, repeat --palette or --tileset.")},
                    threadsOption(),
                    jsonOption()},
        .file = "RECIPE",
        .run = runPack,
    };
}

} // namespace mortar::cli

#include "app/cli/commands.h"
#include "libcore/base/json_printer.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/pack/pack_export.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

QByteArray runPack(const Arguments& arguments) {
    arguments.require("output");
    if (arguments.texts("output").size() > 1)
        arguments.fail("output", Message::tr("give this only once."));
    chooseExtension(arguments.text("output"), {"pack"});
    const int maxAttempts = arguments.integer("max-attempts", 1, limits::searchedAttempts);
    OpenedFile file = arguments.load(arguments.file());
    requireSoundThroughout(file.project, arguments.file().toStdString(),
                           [](const Message& warning) { warn({warning}); });
    const LookChoice look = arguments.look(file.project);

    const std::vector<OutputFile> files =
        packFiles(file.project, {arguments.text("output"), look, maxAttempts});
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
        .summary = Text::tr("Write all that a game needs to generate dungeons as it runs."),
        .example = "temple -o temple.pack",
        .options = {outputOption(Text::tr("The .pack file. Its tile sheets go beside it.")), withOption(),
                    maxAttemptsOption(), paletteOption(), tileSetOption(), wallsOption(), threadsOption(),
                    jsonOption()},
        .file = "RECIPE",
        .run = runPack,
    };
}

} // namespace mortar::cli

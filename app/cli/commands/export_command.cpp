#include "app/cli/commands.h"
#include "app/cli/dungeon_io.h"
#include "libcore/base/error.h"
#include "libcore/explain/verdict_words.h"
#include "libui/shell/language.h"

namespace mortar::cli {
namespace {

QByteArray runExport(const Arguments& arguments) {
    const OpenedFile file = storedDungeons(arguments);
    const Project& project = file.project;
    const std::vector<Pin>& pins = project.pins;
    Messages violations;
    for (const Pin& pin : pins)
        for (const Message& violation : listViolations(pin.dungeon->recipe, pin.dungeon->attempt))
            violations.push_back(violation.at({arguments.file().toStdString()}));
    if (arguments.has("strict") && !violations.empty())
        throw InputError(joined(violations, "\n"));
    warn(violations);

    return runBatch(arguments,
                    {sizeOf(pins), [&pins](int index) { return pins[index]; },
                     [&pins](int index) { return pins[index].dungeon->attempt.seed; }},
                    project.art, inputsOfStored(file, arguments.file()));
}

} // namespace

Command exportCommand() {
    return {
        .summary = Text::tr("Convert a dungeon's JSON, or a project's pinned dungeons, to any format."),
        .example = "castle.json -o castle.ldtk -o castle.pdf",
        .options =
            QList<QCommandLineOption>{
                pinOption(), {QStringList{"strict"}, Text::tr("Write nothing if a dungeon breaks a rule.")}} +
            exportOptions() + batchOptions(),
        .file = "FILE",
        .run = runExport,
    };
}

} // namespace mortar::cli

#include "app/cli/commands.h"
#include "app/cli/export_options.h"
#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/formats/json/project_loading.h"
#include "libcore/project/project_file.h"
#include "libcore/words/verdict_words.h"
#include "libui/shell/language.h"

namespace mortar::cli {
namespace {

QByteArray runExport(const Arguments& arguments) {
    OpenedFile file = loadProject(arguments.file(), Sources::Skip);
    Project& project = file.project;
    // Each pin has a look of its own.
    project.look = {};
    std::vector<Pin>& pins = project.pins;
    if (pins.empty())
        throw InputError(
            Message::tr(
                "%1: there is no dungeon in it. Pin one in the window, or use mortar generate --recipe.")
                .with(arguments.file()));
    if (arguments.has("pin"))
        pins = {pins[arguments.integer("pin", 1, static_cast<int>(pins.size())) - 1]};

    for (const Pin& pin : pins)
        for (const Message& violation : listViolations(pin.dungeon->recipe, pin.dungeon->attempt))
            warn({violation.at({arguments.file().toStdString()})});

    const LookChoice wanted = arguments.look(project);
    for (Pin& pin : pins)
        pin.look = {wanted.palette.empty() ? pin.look.palette : wanted.palette,
                    wanted.tileSet.empty() ? pin.look.tileSet : wanted.tileSet};

    return runBatch(arguments,
                    {static_cast<int>(pins.size()), [&pins](int index) { return pins[index]; },
                     [&pins](int index) { return pins[index].dungeon->attempt.seed; }},
                    project.art, Arguments::inputs(file, arguments.file()));
}

} // namespace

Command exportCommand() {
    return {
        .summary = Text::tr("Convert a dungeon's JSON, or a project's pinned dungeons, to any format."),
        .example = "castle.json -o castle.ldtk -o castle.pdf",
        .options =
            QList<QCommandLineOption>{{"pin", Text::tr("Only this pinned dungeon, counted from 1."), "N"}} +
            exportOptions(),
        .file = "FILE",
        .run = runExport,
    };
}

} // namespace mortar::cli

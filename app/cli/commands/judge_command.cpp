#include "app/cli/commands.h"
#include "app/cli/dungeon_io.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/draw/captioned_picture.h"
#include "libcore/io/files/output_file.h"
#include "libcore/serialize/dungeon/attempt_json.h"

namespace mortar::cli {
namespace {

QByteArray runJudge(const Arguments& arguments) {
    const OpenedFile file = storedDungeon(arguments);
    const Pin& pin = file.project.pins[0];
    const Dungeon& dungeon = *pin.dungeon;
    std::vector<OutputFile> files;
    for (const QString& path : arguments.texts("output"))
        files.push_back(pictureFile(path, attemptPicture(dungeon, lookOfPin(pin, file.project.art))));
    const QStringList written = writeAndList(files, Arguments::inputs(file, arguments.file()));
    return arguments.has("json") ? toBytes(printVerdict(dungeon))
                                 : asLines(reportVerdict(dungeon.recipe, dungeon.attempt) + written);
}

} // namespace

Command judgeCommand() {
    return {
        .summary = Text::tr("Check a stored dungeon against its rules, and say what an edit has broken."),
        .example = "castle.json -o verdict.png",
        .options = {pinOption(), paletteOption(), tileSetOption(), wallsOption(),
                    outputOption(Text::tr("Draw the verdict to a .png or .svg file.")), jsonOption()},
        .file = "FILE",
        .run = runJudge,
    };
}

} // namespace mortar::cli

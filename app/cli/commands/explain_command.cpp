#include "app/cli/commands.h"
#include "app/cli/dungeon_io.h"
#include "libcore/art/looks.h"
#include "libcore/base/limits.h"
#include "libcore/generate/generation.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/draw/captioned_picture.h"
#include "libcore/io/files/output_file.h"
#include "libcore/serialize/dungeon/attempt_json.h"
#include "libui/shell/language.h"

namespace mortar::cli {
namespace {

QByteArray runExplain(const Arguments& arguments) {
    arguments.requireSeed();
    arguments.require("attempt");
    const Seed seed = arguments.seed();
    const int number = arguments.integer("attempt", 0, limits::attempts);
    OpenedFile file = arguments.recipeFile();
    Project& project = file.project;
    const Recipe& recipe = project.recipe;
    const Look look = chooseLook(recipe, seed, arguments.look(project), project.art);

    std::vector<OutputFile> files;
    if (arguments.has("output")) {
        const Dungeon dungeon = buildDungeon(recipe, seed, number);
        for (const QString& path : arguments.texts("output"))
            files.push_back(pictureFile(path, attemptPicture(dungeon, look)));
    }
    const QStringList written = writeAndList(files, Arguments::inputs(file, arguments.text("recipe")));
    const Attempt attempt = explainAttempt(recipe, seed, number);
    return arguments.has("json") ? toBytes(printAttempt(attempt.plainOf(recipe), attempt))
                                 : asLines(reportVerdict(attempt.plainOf(recipe), attempt) + written);
}

} // namespace

Command explainCommand() {
    return {
        .summary = Text::tr("Replay one attempt, and say why it was rejected."),
        .example = "--seed 2270 --attempt 0 -o why.png",
        .options = {recipeOption(),
                    withOption(),
                    {"seed", Text::tr("The seed, 0 to 4294967295."), "N"},
                    seedFromOption(),
                    {"attempt", Text::tr("The attempt, counted from 0."), "K"},
                    paletteOption(),
                    tileSetOption(),
                    wallsOption(),
                    outputOption(Text::tr("Draw the attempt to a .png or .svg file.")),
                    jsonOption()},
        .run = runExplain,
    };
}

} // namespace mortar::cli

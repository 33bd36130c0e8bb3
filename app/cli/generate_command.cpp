#include "app/cli/commands.h"

#include "libcore/base/limits.h"
#include "libcore/io/error.h"
#include "libcore/io/export/exporters.h"
#include "libcore/io/generation.h"
#include "libcore/io/looks.h"
#include "libcore/io/words/verdict_words.h"

namespace mortar::cli {
namespace {

Dungeon findDungeon(const Arguments& arguments, const Recipe& recipe, Seed seed) {
    if (!arguments.has("attempt"))
        return generateDungeon(recipe, seed, arguments.integer("max-attempts", 1, limits::searchedAttempts));
    Dungeon dungeon = buildDungeon(recipe, seed, arguments.integer("attempt", 0, limits::attempts));
    if (const Attempt& attempt = dungeon.attempt; !attempt.isAccepted())
        throw JobError(phrase(Text::tr("Attempt %1 of seed %2 is rejected. %3"), attempt.number, seed,
                              explainOutcome(recipe, attempt, attempt.outcome)));
    return dungeon;
}

QStringList summarise(const Dungeon& dungeon, const Look& look) {
    const Attempt& attempt = dungeon.attempt;
    QStringList lines{phrase(Text::tr("%1, seed %2: attempt %3 was accepted."), dungeon.recipe.name,
                             attempt.seed, attempt.number),
                      phrase(Text::tr("%n room(s) on %1 chunks, in palette %2 and tile set %3.", nullptr,
                                      static_cast<int>(attempt.plan.rooms.size())),
                             attempt.plan.bounds().size(), look.palette.name, look.tileSet->name)};
    if (const std::vector<Outcome>& rejected = dungeon.rejectedBefore; !rejected.empty())
        lines.push_back(phrase(Text::tr("Rejected before it: %1. To see why, run mortar explain."),
                               countReasons(dungeon.recipe, rejected)));
    return lines;
}

QByteArray runGenerate(const Arguments& arguments) {
    const QStringList paths = arguments.texts("output");
    std::vector<ExportFormat> formats;
    for (const QString& path : paths)
        formats.push_back(exportFormatOf(path));
    const Seed seed = arguments.seed();
    Project project = arguments.project();
    const Look look = chooseLook(seed, arguments.look(project.art), project.art);
    const Dungeon dungeon = findDungeon(arguments, project.recipe, seed);

    std::vector<OutputFile> files;
    for (qsizetype index = 0; index < paths.size(); ++index)
        for (OutputFile& file : formats[index].exporter(dungeon, look, paths[index]))
            files.push_back(std::move(file));
    QByteArray said = arguments.has("json") ? exportJson(dungeon, look, {})[0].bytes
                                            : asLines(summarise(dungeon, look) + listWritten(files));
    writeFiles(files);
    return said;
}

} // namespace

Command generateCommand() {
    return {
        .summary = Text::tr("Generate a dungeon, and export it."),
        .example = "--seed 42 -o castle.tmx -o castle.png",
        .options = {recipeOption(),
                    seedOption(),
                    paletteOption(),
                    tileSetOption(),
                    {"max-attempts",
                     phrase(Text::tr("Give up after this many attempts (%1)."), defaultMaxAttempts), "N",
                     toText(defaultMaxAttempts)},
                    {"attempt", Text::tr("Take this accepted attempt instead of the first."), "K"},
                    outputOption(Text::tr("Write a .tmx, .png or .json file. May be repeated.")),
                    jsonOption()},
        .run = runGenerate,
    };
}

} // namespace mortar::cli

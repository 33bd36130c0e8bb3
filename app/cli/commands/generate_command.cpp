#include "app/cli/commands.h"
#include "app/cli/dungeon_io.h"
#include "app/cli/terminal.h"
#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/explain/proof_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libui/shell/language.h"

namespace mortar::cli {
namespace {

Dungeon findDungeon(const Arguments& arguments, const Recipe& recipe, Seed seed,
                    const std::function<void(int)>& progress = {}) {
    if (!arguments.has("attempt"))
        return generateDungeon(recipe, seed, arguments.integer("max-attempts", 1, limits::searchedAttempts),
                               progress);
    Dungeon dungeon = buildDungeon(recipe, seed, arguments.integer("attempt", 0, limits::attempts));
    if (const Attempt& attempt = dungeon.attempt; !attempt.isAccepted())
        throw JobError(
            Message::tr("Attempt %1 of seed %2 is rejected. %3")
                .with(attempt.number, seed, explainOutcome(dungeon.recipe, attempt, attempt.outcome())));
    return dungeon;
}

QStringList summarise(const Dungeon& dungeon, const Look& look) {
    const Attempt& attempt = dungeon.attempt;
    const auto rooms = sizeOf(attempt.layout.rooms);
    QStringList lines{
        phrase("%1.",
               withTileCaveat(dungeon.recipe, Message::tr("%1, seed %2: attempt %3 was accepted")
                                                  .with(dungeon.recipe.name, attempt.seed, attempt.number))),
        toText((dungeon.recipe.traits().hasOwnArt
                    ? Message::tr("%n {room|rooms} on %1 tiles.", nullptr, rooms)
                    : Message::tr("%n {room|rooms} on %1 chunks, in palette %2 and tile set %3.", nullptr,
                                  rooms))
                   .with(attempt.layout.bounds().size(), look.on(0).palette.name, look.on(0).tileSet->name))};
    if (const FloorBands& floors = attempt.layout.floors; floors.areSeveral())
        lines.push_back(phrase(Text::tr("It has %1 floors, from %2 to %3."), floors.count(), floors.lowest,
                               floors.highest));
    if (const std::vector<Outcome>& rejected = dungeon.rejectedBefore; !rejected.empty())
        lines.push_back(phrase(Text::tr("Rejected before it: %1. To see why, run mortar explain."),
                               countReasons(dungeon.recipe, rejected)));
    return lines;
}

QByteArray runGenerate(const Arguments& arguments) {
    const Seed seed = arguments.seed();
    OpenedFile file = arguments.recipeFile();
    Project& project = file.project;
    const LookChoice choice = arguments.look(project);
    const Look look = chooseLook(project.recipe, seed, choice, project.art);
    const ExportInputs inputs = inputsOfGenerated(file, arguments.text("recipe"));
    const auto dungeonAt = [&](int index) {
        return Pin{std::make_shared<const Dungeon>(findDungeon(arguments, project.recipe, seed + index)),
                   choice};
    };
    if (arguments.has("count") || arguments.has("index"))
        return runBatch(arguments,
                        {arguments.integer("count", 1, limits::batchDungeons), dungeonAt,
                         [seed](int index) { return seed + index; }},
                        project.art, inputs);

    const ExportSettings settings = readExportSettings(arguments, 1, inputs);
    std::optional<BusyLine> busy(Text::tr("Trying attempt"));
    const Pin pin{std::make_shared<const Dungeon>(findDungeon(
                      arguments, project.recipe, seed, [&busy](int attempt) { busy->count(attempt + 1); })),
                  choice};
    busy->show(Text::tr("Writing"));
    return writeDungeon(arguments, pin, project.art, settings, summarise(*pin.dungeon, look),
                        [&busy] { busy.reset(); });
}

} // namespace

Command generateCommand() {
    return {
        .summary = Text::tr("Generate a dungeon, or a batch of them, and export it."),
        .example = "--seed 42 -o castle.tmx -o castle.png -o castle.json",
        .options =
            QList<QCommandLineOption>{
                recipeOption(),
                withOption(),
                seedOption(),
                seedFromOption(),
                {"count", Text::tr("Generate this many dungeons, from seeds in a row."), "N", "1"},
                maxAttemptsOption(),
                {"attempt", Text::tr("Take this accepted attempt instead of the first."), "K"}} +
            exportOptions() + batchOptions(),
        .run = runGenerate,
    };
}

} // namespace mortar::cli

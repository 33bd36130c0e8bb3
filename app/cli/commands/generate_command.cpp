#include "app/cli/commands.h"
#include "app/cli/dungeon_io.h"
#include "app/cli/terminal.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/explain/proof_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/generate/generation.h"
#include "libui/shell/language.h"

namespace mortar::cli {
namespace {

Walks walksFor(const QStringList& paths) {
    const bool areShown =
        std::ranges::any_of(paths, [](const QString& path) { return exportFormatOf(path).mayShowWalks(); });
    return areShown ? Walks::Traced : Walks::LeftOut;
}

Dungeon findDungeon(const Arguments& arguments, const Recipe& recipe, Seed seed, Walks walks,
                    const std::function<void(int)>& progress = {}) {
    if (!arguments.has("attempt"))
        return generateDungeon(recipe, seed, arguments.integer("max-attempts", 1, limits::searchedAttempts),
                               progress, walks);
    Dungeon dungeon = buildDungeon(recipe, seed, arguments.integer("attempt", 0, limits::attempts));
    if (const Attempt& attempt = dungeon.attempt; !attempt.isAccepted())
        throw JobError(
            Message::tr("Attempt %1 of seed %2 is rejected. %3")
                .with(attempt.number, seed, explainOutcome(dungeon.recipe, attempt, attempt.outcome())));
    return dungeon;
}

Message describeSize(const Pin& pin, const Art& art) {
    const Layout& layout = pin.dungeon->layout();
    if (pin.dungeon->ownArt)
        return Message::tr("%n {room|rooms} on %1 tiles.", nullptr, sizeOf(layout.rooms))
            .with(layout.bounds().size());
    const Look look = lookOfPin(pin, art).on(0);
    return Message::tr(R"(%n {room|rooms} on %1 chunks, in the palette "%2" and the tile set "%3".)", nullptr,
                       sizeOf(layout.rooms))
        .with(layout.bounds().size(), look.palette.name, look.tileSet->name);
}

QStringList summarise(const Pin& pin, const Art& art) {
    const Dungeon& dungeon = *pin.dungeon;
    const Attempt& attempt = dungeon.attempt;

    QStringList lines{
        phrase("%1.",
               withTileCaveat(dungeon.recipe, Message::tr("%1, seed %2: attempt %3 was accepted")
                                                  .with(dungeon.recipe.name, attempt.seed, attempt.number))),
        toText(describeSize(pin, art))};
    if (const FloorBands& floors = attempt.layout.floors; floors.areSeveral())
        lines.push_back(phrase(Text::tr("It has %1 floors, from %2 to %3."), floors.count(), floors.lowest,
                               floors.highest));
    if (const std::vector<Outcome>& rejected = dungeon.rejectedBefore; !rejected.empty())
        lines.push_back(phrase(Text::tr("Earlier attempts were rejected: %1. To see why, run mortar "
                                        "explain with the same recipe and --seed %2 --attempt 0."),
                               countReasons(dungeon.recipe, rejected), attempt.seed));
    return lines;
}

QByteArray runGenerate(const Arguments& arguments) {
    const Seed seed = arguments.seed();
    OpenedFile file = arguments.recipeFile();
    Project& project = file.project;
    const LookChoice choice = arguments.look(project);

    const ExportInputs inputs = inputsOfGenerated(file, arguments.text("recipe"));
    const Walks walks = walksFor(arguments.texts("output"));
    const auto dungeonAt = [&](int index) {
        return Pin{
            std::make_shared<const Dungeon>(findDungeon(arguments, project.recipe, seed + index, walks)),
            choice};
    };
    if (arguments.has("count") || arguments.has("index"))
        return runBatch(arguments,
                        {arguments.integer("count", 1, limits::batchDungeons), dungeonAt,
                         [seed](int index) { return seed + index; }},
                        project.art, inputs);

    const ExportSettings settings = readExportSettings(arguments, 1, inputs);
    std::optional<BusyLine> busy(Text::tr("Trying attempt"));
    const Pin pin{
        std::make_shared<const Dungeon>(findDungeon(arguments, project.recipe, seed, walks,
                                                    [&busy](int attempt) { busy->count(attempt + 1); })),
        choice};
    busy->show(Text::tr("Writing"));
    return writeDungeon(arguments, pin, project.art, settings, summarise(pin, project.art),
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

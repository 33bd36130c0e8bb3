#include "app/cli/commands.h"
#include "app/cli/dungeon_io.h"
#include "libcore/base/error.h"
#include "libcore/base/text/spelling.h"
#include "libcore/edit/reroll.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/io/rooms/source_loading.h"

namespace mortar::cli {
namespace {

RoomSet roomsNamed(const Arguments& arguments, const QString& flag, const Dungeon& dungeon) {
    Names names;
    for (const Room& room : dungeon.layout().rooms)
        names.push_back(nameOf(dungeon.layout(), room));
    RoomSet rooms;
    for (const QString& text : arguments.texts(flag)) {
        const std::string name = text.trimmed().toStdString();
        const auto exact = std::ranges::find(names, name);
        const int named = name.empty()           ? none
                          : exact != names.end() ? static_cast<int>(exact - names.begin())
                                                 : findName(names, name);
        bool isNumber = false;
        const int id = text.toInt(&isNumber);
        if (named == none && (!isNumber || id < 0 || id >= std::ssize(names))) {
            const std::size_t count = names.size();
            std::erase(names, "");
            throw InputError(
                Message::tr("--%1 %2: the dungeon has no room of this name, and its ids run from 0 to %3. %4")
                    .with(flag, text, count - 1, suggestInsteadOf(name, names)));
        }
        rooms.insert(named == none ? id : named);
    }
    return rooms;
}

RoomSet keptRooms(const Arguments& arguments, const Dungeon& dungeon) {
    const RoomSet& locked = dungeon.edits.lockedRooms;
    if (arguments.has("keep") ? arguments.has("only") : !arguments.has("only") && locked.empty())
        throw InputError(Message::tr("Name rooms with either --keep or --only."));
    if (arguments.has("only"))
        return allBut(dungeon.layout(), roomsNamed(arguments, "only", dungeon));
    return withCorridors(dungeon.layout(),
                         arguments.has("keep") ? roomsNamed(arguments, "keep", dungeon) : locked);
}

QByteArray runReroll(const Arguments& arguments) {
    const Seed seed = arguments.seed();
    OpenedFile file = storedDungeon(arguments);
    Pin pin = file.project.pins[0];
    const RoomSet kept = keptRooms(arguments, *pin.dungeon);
    if (!arguments.has("json"))
        arguments.require("output");
    Draft draft(*pin.dungeon);
    Recipe& current = file.project.recipe = draft.recipe;
    readSources(current);
    draft.takePrefabsFrom(current);
    for (std::size_t source = 0; source < current.sources.size(); ++source)
        if (draft.recipe.sources[source].read != current.sources[source].read)
            warn({Message::tr(
                      "%1 is gone or has changed, so only the prefabs that the dungeon already has are used.")
                      .with(current.sources[source].settings.path)});
    const ExportSettings settings = readExportSettings(arguments, 1, inputsOfStored(file, arguments.file()));

    Rerolled result = reroll(draft, kept, seed);
    if (!result.dungeon || !result.failure.empty())
        throw JobError(result.failure.at({arguments.file().toStdString()}));
    Dungeon& dungeon = *result.dungeon;
    dungeon.attempt.seed = seed;
    dungeon.attempt.number = result.attempt;
    dungeon.rejectedBefore.clear();
    warn(listViolations(dungeon.recipe, dungeon.attempt));
    const QString summary =
        toText(Message::tr("%1, seed %2: kept %n {room|rooms}, and laid out %3 again.", nullptr, sizeOf(kept))
                   .with(dungeon.recipe.name, seed, result.rolled.size()));
    pin.dungeon = std::make_shared<const Dungeon>(std::move(dungeon));
    return writeDungeon(arguments, pin, file.project.art, settings, {summary});
}

} // namespace

Command rerollCommand() {
    return {
        .summary = Text::tr("Keep some rooms of a stored dungeon, and generate the rest again."),
        .example = "castle.json --keep loop --keep rest --seed 7 -o again.json",
        .options =
            QList<QCommandLineOption>{
                {"keep",
                 Text::tr("Keep this room, by its name or id. May be repeated. Without it, the locked rooms "
                          "are kept."),
                 "ROOM"},
                {"only", Text::tr("Generate only this room again, and keep all others. May be repeated."),
                 "ROOM"},
                seedOption(),
                seedFromOption(),
                pinOption()} +
            exportOptions(),
        .file = "FILE",
        .run = runReroll,
    };
}

} // namespace mortar::cli

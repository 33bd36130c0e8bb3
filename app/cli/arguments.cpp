#include "app/cli/arguments.h"

#include "libcore/art/looks.h"
#include "libcore/io/art_reloading.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/look_import.h"
#include "libcore/io/seeds.h"
#include "libcore/io/threads.h"
#include "libcore/serialize/recipe/recipe_review.h"

#include <limits>

namespace mortar::cli {
namespace {

qlonglong wholeNumber(const Arguments& arguments, const QString& flag, qlonglong least, qlonglong most) {
    bool isNumber = false;
    const qlonglong number = arguments.text(flag).toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        arguments.fail(flag, Message::tr("expected a whole number from %1 to %2.").with(least, most));
    return number;
}

} // namespace

void Arguments::require(const QString& flag) const {
    if (!has(flag))
        throw InputError(Message::tr("--%1 is required.").with(flag));
}

int Arguments::integer(const QString& flag, int least, int most) const {
    return static_cast<int>(wholeNumber(*this, flag, least, most));
}

std::vector<Point> Arguments::pairs(const QString& flag, QChar separator, const QString& example) const {
    std::vector<Point> all;
    for (const QString& value : texts(flag)) {
        const QStringList parts = value.split(separator, Qt::KeepEmptyParts, Qt::CaseInsensitive);
        bool hasX = false;
        bool hasY = false;
        all.push_back({parts.value(0).toInt(&hasX), parts.value(1).toInt(&hasY)});
        if (parts.size() != 2 || !hasX || !hasY)
            throw InputError(
                Message::pattern("--%1 %2: %3")
                    .with(flag, value, Message::tr("expected two whole numbers, as in %1.").with(example)));
    }
    return all;
}

int Arguments::choice(const QString& flag, std::span<const std::string_view> keywords) const {
    const QStringList known = toTexts(keywords);
    const qsizetype index = known.indexOf(text(flag).toLower());
    if (index < 0)
        fail(flag, Message::tr("expected %1.").with(listChoices(messagesOf(known))));
    return static_cast<int>(index);
}

Seed Arguments::seed() const {
    // Qt warns of a question about a flag that the command does not have.
    if (flags().contains("seed-from")) {
        if (has("seed"))
            fail("seed-from", Message::tr("give this or --seed, not both."));
        if (text("seed-from").isEmpty())
            fail("seed-from", Message::tr("the text is empty."));
        return seedFromText(text("seed-from").toStdString());
    }
    if (has("seed") && text("seed").contains(u'/'))
        fail("seed", Message::tr("expected a whole number. --seed-from makes a seed from any text."));
    return has("seed") ? static_cast<Seed>(wholeNumber(*this, "seed", 0, std::numeric_limits<Seed>::max()))
                       : drawSeed();
}

void Arguments::requireSeed() const {
    if (!has("seed-from"))
        require("seed");
}

OpenedFile Arguments::recipeFile() const {
    return has("recipe") ? loadSound(text("recipe"))
                         : OpenedFile{FileKind::Recipe, {withAssignments(builtInRecipe(), texts("with"))}};
}

OpenedFile Arguments::load(const QString& nameOrPath) const {
    OpenedFile file = loadProject(nameOrPath, Sources::Read, texts("with"));
    warn(reloadArt(file, nameOrPath));
    return file;
}

OpenedFile Arguments::loadSound(const QString& nameOrPath) const {
    OpenedFile file = load(nameOrPath);
    requireSound(file.project, nameOrPath.toStdString(), [](const Message& warning) { warn({warning}); });
    return file;
}

QStringList Arguments::inputs(const OpenedFile& file, const QString& path) {
    return sourcesOf(file.project) << path;
}

LookChoice Arguments::look(Project& project) const {
    if (!has("palette") && !has("tileset"))
        return knownPartOf(project.look, project.art);
    const auto isOfChunks = [](const Pin& pin) { return !pin.dungeon->recipe.traits().hasOwnArt; };
    if (project.recipe.traits().hasOwnArt && std::ranges::none_of(project.pins, isOfChunks))
        fail(has("palette") ? "palette" : "tileset",
             Message::tr("prefabs keep their own art, so a palette or a tile set has no effect on them."));
    Messages warnings;
    LookChoice choice = importLook({text("palette").toStdString(), text("tileset").toStdString()},
                                   text("walls").toStdString(), project.art, warnings);
    if (choice.tileSet.empty())
        choice.tileSet = knownPartOf(project.look, project.art).tileSet;
    warn(warnings);
    return choice;
}

QString Arguments::file() const {
    if (files().isEmpty())
        throw InputError(Message::tr("Give the file to read."));
    return files()[0];
}

Effort Arguments::effort() const {
    constexpr int mostThreads = 256;
    return onThreads(has("threads") ? integer("threads", 1, mostThreads) : oneThreadACore);
}

void Arguments::fail(const QString& flag, const Message& cause) const {
    throw InputError(Message::pattern("--%1 %2: %3").with(flag, text(flag), cause));
}

void warn(const Messages& warnings) {
    for (const Message& warning : warnings)
        std::fputs(qUtf8Printable(phrase(Text::tr("mortar: warning: %1"), warning) + u'\n'), stderr);
}

QCommandLineOption seedOption() {
    return {"seed", Text::tr("The seed, from 0 to 4294967295. Without it, a random one is used and printed."),
            "N"};
}

QCommandLineOption seedFromOption() {
    return {"seed-from", Text::tr("Make the seed from any text, such as a date and a level."), "TEXT"};
}

QCommandLineOption withOption() {
    return {"with", Text::tr("Give one of the recipe's parameters a value. May be repeated."), "NAME=VALUE"};
}

QCommandLineOption recipeOption() {
    return {"recipe",
            phrase(Text::tr("A recipe file, a project file or a built-in name: %1. The default is castle."),
                   listChoices(messagesOf(builtInRecipeNames()))),
            "R", defaultRecipe};
}

QCommandLineOption jsonOption() {
    return {QStringList{"json"}, Text::tr("Print the result as JSON.")};
}

QCommandLineOption threadsOption() {
    return {"threads",
            Text::tr("How many threads to use (one for each core). This does not change the result."), "N"};
}

QCommandLineOption maxAttemptsOption() {
    return {"max-attempts", phrase(Text::tr("Give up after this many attempts (%1)."), defaultMaxAttempts),
            "N", toText(defaultMaxAttempts)};
}

QCommandLineOption paletteOption() {
    return {"palette",
            phrase(Text::tr("A palette file, the name of one of the project's palettes, or %1."),
                   listChoices(messagesOf(paletteNames({})))),
            "P"};
}

QCommandLineOption tileSetOption() {
    return {"tileset",
            phrase(Text::tr("A .tsx, .tsj or .mortar file, the name of one of the project's sheets, or %1."),
                   listChoices(messagesOf(tileSetNames({})))),
            "T"};
}

QCommandLineOption wallsOption() {
    return {
        "walls",
        Text::tr("Which terrain of a Tiled tileset is the walls, if no terrain has \"wall\" in its name."),
        "NAME"};
}

QCommandLineOption outputOption(const QString& description) {
    return {{"o", "output"}, description, "FILE"};
}

} // namespace mortar::cli

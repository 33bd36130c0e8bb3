#include "app/cli/arguments.h"

#include "libcore/art/built_ins.h"
#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/formats/look_import.h"
#include "libcore/generate/generation.h"
#include "libcore/project/project_file.h"
#include "libcore/project/recipe_review.h"

#include <limits>

namespace mortar::cli {
namespace {

qlonglong wholeNumber(const Arguments& arguments, const QString& flag, qlonglong least, qlonglong most) {
    bool isNumber = false;
    const qlonglong number = arguments.text(flag).toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        arguments.fail(flag, phrase(Text::tr("expected a whole number from %1 to %2."), least, most));
    return number;
}

} // namespace

void Arguments::require(const QString& flag) const {
    if (!has(flag))
        throw InputError(phrase(Text::tr("--%1 is required."), flag));
}

int Arguments::integer(const QString& flag, int least, int most) const {
    return static_cast<int>(wholeNumber(*this, flag, least, most));
}

Point Arguments::pair(const QString& flag, QChar separator, const QString& example) const {
    const QStringList parts = text(flag).split(separator, Qt::KeepEmptyParts, Qt::CaseInsensitive);
    bool hasX = false;
    bool hasY = false;
    const Point both{parts.value(0).toInt(&hasX), parts.value(1).toInt(&hasY)};
    if (parts.size() != 2 || !hasX || !hasY)
        fail(flag, phrase(Text::tr("expected two whole numbers, as in %1."), example));
    return both;
}

int Arguments::choice(const QString& flag, std::span<const std::string_view> keywords) const {
    const QStringList known = toTexts(keywords);
    const qsizetype index = known.indexOf(text(flag).toLower());
    if (index < 0)
        fail(flag, phrase(Text::tr("expected %1."), listChoices(known)));
    return static_cast<int>(index);
}

Seed Arguments::seed() const {
    return has("seed") ? static_cast<Seed>(wholeNumber(*this, "seed", 0, std::numeric_limits<Seed>::max()))
                       : drawSeed();
}

Project Arguments::project() const {
    Project project = loadProject(text("recipe")).project;
    requireSound(project, text("recipe"));
    return project;
}

LookChoice Arguments::look(Art& art) const {
    QStringList warnings;
    LookChoice choice = importLook({text("palette"), text("tileset")}, art, warnings);
    warn(warnings);
    return choice;
}

QString Arguments::file() const {
    if (files().isEmpty())
        throw InputError(Text::tr("Give the file to read."));
    return files()[0];
}

Effort Arguments::effort() const {
    constexpr int mostThreads = 256;
    return {has("threads") ? integer("threads", 1, mostThreads) : 0};
}

void Arguments::fail(const QString& flag, const QString& cause) const {
    throw InputError(phrase("--%1 %2: %3", flag, text(flag), cause));
}

void warn(const QStringList& warnings) {
    for (const QString& warning : warnings)
        std::fputs(qUtf8Printable(phrase(Text::tr("mortar: warning: %1"), warning) + u'\n'), stderr);
}

QCommandLineOption seedOption() {
    return {"seed", Text::tr("0 to 4294967295. Without it, one is drawn and printed."), "N"};
}

QCommandLineOption recipeOption() {
    return {"recipe",
            phrase(Text::tr("A recipe file, a project file or a built-in name: %1. The default is castle."),
                   listChoices(builtInRecipeNames())),
            "R", defaultRecipe};
}

QCommandLineOption jsonOption() {
    return {QStringList{"json"}, Text::tr("Print the result as JSON.")};
}

QCommandLineOption threadsOption() {
    return {"threads", Text::tr("How many threads to use (one a core). The result is the same."), "N"};
}

QCommandLineOption paletteOption() {
    return {"palette",
            phrase(Text::tr("A palette file, one of the project's, or %1."), listChoices(paletteNames({}))),
            "P"};
}

QCommandLineOption tileSetOption() {
    return {"tileset",
            phrase(Text::tr("A .tsx or .mortar file, one of the project's, or %1."),
                   listChoices(tileSetNames({}))),
            "T"};
}

QCommandLineOption outputOption(const QString& description) {
    return {{"o", "output"}, description, "FILE"};
}

} // namespace mortar::cli

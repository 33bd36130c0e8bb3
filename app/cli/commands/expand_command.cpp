#include "app/cli/commands.h"
#include "libcore/generate/attempt.h"
#include "libcore/io/files/file_names.h"
#include "libcore/serialize/recipe/recipe_file.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

QByteArray runExpand(const Arguments& arguments) {
    arguments.requireSeed();
    const Seed seed = arguments.seed();
    const int attempt = arguments.integer("attempt", 0, limits::attempts);
    for (const QString& path : arguments.texts("output"))
        chooseExtension(path, {"json"});
    const OpenedFile file = arguments.loadSound(arguments.file());
    const Recipe plain = plainRecipeOf(file.project.recipe, seed, attempt);
    std::vector<OutputFile> files;
    for (const QString& path : arguments.texts("output"))
        files.push_back({path, toBytes(printRecipe(plain, realFolderOf(path)))});
    const QStringList written = writeAndList(files, Arguments::inputs(file, arguments.file()));
    if (!arguments.has("json"))
        return files.empty() ? toBytes(printRecipe(plain)) : asLines(written);
    Json json = jsonResult("mortar-expansion");
    json.update({{"seed", seed}, {"attempt", attempt}, {"recipe", recipeJson(plain)}});
    return toBytes(printJson(json));
}

} // namespace

Command expandCommand() {
    return {
        .summary = Text::tr(
            "Write the graph of one attempt as a recipe with fixed rooms and links, to edit by hand."),
        .example = "delve --seed 7 --with depth=3 -o level.json",
        .options = {{"seed", Text::tr("The seed, 0 to 4294967295."), "N"},
                    seedFromOption(),
                    {"attempt", Text::tr("The attempt, counted from 0."), "K", "0"},
                    withOption(),
                    outputOption(Text::tr("Write the recipe to a .json file instead of printing it.")),
                    jsonOption()},
        .file = "RECIPE",
        .run = runExpand,
    };
}

} // namespace mortar::cli

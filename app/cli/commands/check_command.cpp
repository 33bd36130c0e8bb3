#include "app/cli/commands.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/explain/proof_words.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/serialize/project.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_review.h"
#include "libui/shell/language.h"

#include <nlohmann/json.hpp>

namespace mortar::cli {
namespace {

QByteArray runCheck(const Arguments& arguments) {
    OpenedFile file = loadProject(arguments.file(), Sources::Read, arguments.texts("with"));
    const Project& project = file.project;
    const QStringList cured = arguments.texts("underpass");
    for (const QString& path : cured)
        chooseExtension(path, {"json"});
    if (!cured.empty() && !addUnderpasses(file.project.recipe))
        throw InputError(Message::tr("%1: no link needs an underpass.").with(arguments.file().toStdString()));
    const Recipe& recipe = project.recipe;
    Messages warnings;
    requireSoundThroughout(project, arguments.file().toStdString(),
                           [&warnings](const Message& warning) { warn({warnings.emplace_back(warning)}); });
    for (const QString& path : cured)
        writeAndList({{path, toBytes(printRecipe(recipe, realFolderOf(path)))}},
                     Arguments::inputs(file, arguments.file()));
    if (!arguments.has("json") && recipe.grows())
        return asLines(
            {phrase(Text::tr("%1. Parts: %2. Branches: %3. Rules: %4. Warnings: %5."),
                    withTileCaveat(recipe, Message::tr("%1 is sound").with(recipe.name)), recipe.parts.size(),
                    recipe.branches.size(), recipe.rules.size(), warnings.size())});
    if (!arguments.has("json"))
        return asLines(
            {phrase(Text::tr("%1. Rooms: up to %2. Links: %3. Rules: %4. Warnings: %5."),
                    withTileCaveat(recipe, Message::tr("%1 is sound").with(recipe.name)), recipe.mostRooms(),
                    recipe.links.size(), recipe.rules.size(), warnings.size())});
    Json json = jsonResult("mortar-check");
    json["recipe"] = recipe.name;
    json["tiles_judged"] = recipe.isWalkable;
    json["warnings"] = Json::array();
    for (const Message& warning : warnings)
        json["warnings"].push_back(warning.in(english));
    return toBytes(printJson(json));
}

} // namespace

Command checkCommand() {
    return {
        .summary = Text::tr("Find what can never work in a recipe, before any attempt is made."),
        .example = "temple",
        .options = {withOption(),
                    {"underpass",
                     Text::tr("Where links would have to cross, lead one through the floor below, and write "
                              "that recipe to a .json file."),
                     "FILE"},
                    jsonOption()},
        .file = "RECIPE",
        .run = runCheck,
    };
}

} // namespace mortar::cli

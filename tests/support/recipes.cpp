#include "tests/support/recipes.h"

#include "libcore/io/project_file.h"
#include "libcore/io/recipe/recipe_writer.h"

namespace mortar::test {

Recipe builtInRecipe(const QString& name) {
    return loadProject(name).project.recipe;
}

Recipe recipeOf(const char* keys) {
    return parseProject(R"({"format": "mortar-recipe", "version": 1, )" + QByteArray(keys) + '}', "test.json")
        .project.recipe;
}

QByteArray patchedCastle(const char* patch) {
    return printJson(recipeJson(builtInRecipe()).patch(Json::parse(patch)));
}

} // namespace mortar::test

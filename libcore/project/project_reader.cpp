#include "libcore/art/built_ins.h"
#include "libcore/art/looks.h"
#include "libcore/base/limits.h"
#include "libcore/files/files.h"
#include "libcore/files/text.h"
#include "libcore/project/art_file.h"
#include "libcore/project/dungeon_file.h"
#include "libcore/project/project_file.h"
#include "libcore/project/recipe_reader.h"

#include <QFileInfo>

namespace mortar {
namespace {

Project readProject(const JsonField& root) {
    root.requireFormat("mortar-project");
    root.allowOnly({"format", "version", "recipe", "palettes", "tilesets", "pinned"});
    Project project{readRecipe(root["recipe"]), readArt(root)};
    for (const JsonField& field : root["pinned"].items())
        project.pins.push_back(readDungeon(field));
    return project;
}

} // namespace

OpenedFile parseProject(const QByteArray& bytes, const QString& fileName) {
    const JsonField root = JsonField::parse(bytes, fileName);
    constexpr std::array<std::string_view, 3> formats{"mortar-recipe", "mortar-dungeon", "mortar-project"};
    const auto kind = static_cast<FileKind>(root["format"].choice(formats));
    if (kind == FileKind::Project)
        return {kind, readProject(root)};
    if (kind == FileKind::Dungeon) {
        const Pin pin = readDungeon(root);
        return {kind, {pin.dungeon->recipe, root.find("art") ? readArt(root["art"]) : Art(), {pin}}};
    }
    Recipe recipe = readRecipe(root);
    if (recipe.name.empty())
        recipe.name = uniqueName(QFileInfo(fileName).completeBaseName(), {});
    return {kind, {recipe}};
}

OpenedFile loadProject(const QString& nameOrPath) {
    const QString path = builtInRecipeNames().contains(nameOrPath.toLower())
                             ? ":/recipes/" + nameOrPath.toLower() + ".json"
                             : nameOrPath;
    return parseProject(readFile(path, limits::projectMegabytes), nameOrPath);
}

} // namespace mortar

#include "libcore/art/looks.h"
#include "libcore/base/phrases.h"
#include "libcore/serialize/art_file.h"
#include "libcore/serialize/dungeon/dungeon_file.h"
#include "libcore/serialize/project_file.h"
#include "libcore/serialize/recipe/recipe_reader.h"

namespace mortar {
namespace {

/// A file's name, without its folder and its extension.
std::string_view stemOf(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    return path.substr(0, path.rfind('.'));
}

Project readProject(const JsonField& root, const std::string& folder) {
    root.requireFormat("mortar-project");
    root.allowOnly({"format", "version", "recipe", "look", "palettes", "tilesets", "imports", "pinned"});
    Project project{readRecipe(root["recipe"], folder), readArt(root, folder)};
    for (const JsonField& field : root["pinned"].items())
        project.pins.push_back(readDungeon(field, folder));
    if (const auto look = root.find("look")) {
        look->allowOnly({"palette", "tileset"});
        project.look = {(*look)["palette"].text(), (*look)["tileset"].text()};
    }
    return project;
}

} // namespace

OpenedFile parseProject(std::string_view text, const std::string& fileName, const std::string& folder) {
    // A dungeon's layers follow from its map, and are most of its file.
    const JsonField root = JsonField::parse(text, fileName, "layers");
    constexpr std::array<std::string_view, 3> formats{"mortar-recipe", "mortar-dungeon", "mortar-project"};
    const auto kind = static_cast<FileKind>(root["format"].choice(formats));
    if (kind == FileKind::Project)
        return {kind, readProject(root, folder)};
    if (kind == FileKind::Dungeon) {
        const Pin pin = readDungeon(root, folder);
        return {kind, {pin.dungeon->recipe, root.find("art") ? readArt(root["art"], folder) : Art(), {pin}}};
    }
    Recipe recipe = readRecipe(root, folder);
    if (recipe.name.empty())
        recipe.name = uniqueName(stemOf(fileName), {});
    return {kind, {recipe}};
}

Recipe builtInRecipe(const std::string& name) {
    return readRecipe(JsonField::ofResource("recipes/" + name + ".json"));
}

} // namespace mortar

#include "libcore/serialize/project.h"

#include "libcore/art/looks.h"
#include "libcore/base/json/json_members.h"
#include "libcore/base/text/paths.h"
#include "libcore/base/text/phrases.h"
#include "libcore/serialize/art_file.h"
#include "libcore/serialize/dungeon/dungeon_file.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"

namespace mortar {
namespace {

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

    if (kind == FileKind::Dungeon) {
        const Pin pin = readDungeon(root, folder);
        Art art = root.find("art") ? readArt(root["art"], folder) : Art();
        for (Sheet& sheet : art.sheets)
            sheet.hasFormat2Fallback =
                sheet.hasFormat2Fallback || root["version"].integer(1, newestVersion) < 3;
        return {kind, {pin.dungeon->recipe, std::move(art), {pin}}};
    }
    Project project =
        kind == FileKind::Project ? readProject(root, folder) : Project{readRecipe(root, folder)};
    if (project.recipe.name.empty())
        project.recipe.name = uniqueName(fileNameOf(fileName).substr(0, fileNameOf(fileName).rfind('.')), {});
    return {kind, std::move(project)};
}

Recipe builtInRecipe(const std::string& name) {
    return readRecipe(JsonField::ofResource("recipes/" + name + ".json"));
}

namespace {

void checkProjectSize(std::size_t bytes) {
    if (bytes > std::size_t{limits::projectMegabytes} << 20)
        throw JobError(Message::tr("The project would be larger than the limit of %1 MB. Export a large "
                                   "sheet as PNG, and remove it.")
                           .with(limits::projectMegabytes));
}

} // namespace

std::string printProject(const Project& project, const std::string& folder) {
    Json json = jsonResult("mortar-project", newestVersion);
    json["recipe"] = recipeJson(withDefaultValues(project.recipe), folder);
    if (project.look != LookChoice())
        json["look"] = jsonObject({{"palette", project.look.palette}, {"tileset", project.look.tileSet}});
    json.update(artJson(project.art, PixelForm::DeflatedIfLarge, folder));
    json["pinned"] = Json::array();
    for (const Pin& pin : project.pins)
        json["pinned"].push_back(storedDungeonJson(*pin.dungeon, pin.look, folder));
    std::string bytes = printJson(json);
    checkProjectSize(bytes.size());
    return bytes;
}

} // namespace mortar

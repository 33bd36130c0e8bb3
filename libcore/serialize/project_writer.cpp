#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/phrases.h"
#include "libcore/serialize/art_file.h"
#include "libcore/serialize/dungeon/dungeon_file.h"
#include "libcore/serialize/project_file.h"
#include "libcore/serialize/recipe/recipe_writer.h"

#include <nlohmann/json.hpp>

namespace mortar {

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
    json["recipe"] = recipeJson(project.recipe, folder);
    if (project.look != LookChoice())
        json["look"] = {{"palette", project.look.palette}, {"tileset", project.look.tileSet}};
    json.update(artJson(project.art, PixelForm::DeflatedIfLarge, folder));
    json["pinned"] = Json::array();
    for (const Pin& pin : project.pins)
        json["pinned"].push_back(storedDungeonJson(*pin.dungeon, pin.look, folder));
    std::string bytes = printJson(json);
    checkProjectSize(bytes.size());
    return bytes;
}

} // namespace mortar

#include "libcore/art/look.h"
#include "libcore/art/looks.h"
#include "libcore/base/json_printer.h"
#include "libcore/base/paths.h"
#include "libcore/runtime/pack.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/recipe_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Json rolesJson(const TileSet& set) {
    Json json{{"name", set.name},   {"tile_size", set.tileSize},         {"columns", set.columns()},
              {"roles", set.roles}, {"shaded_floors", set.shadedFloors}, {"ornaments", set.ornaments}};
    for (const auto& [type, tiles] : set.sprites)
        json["sprites"][type] = {tiles.x, tiles.y, tiles.width, tiles.height};
    return json;
}

class PackWriter {
public:
    explicit PackWriter(const SheetNamer& nameSheet) : nameSheet_(nameSheet) {}

    /// In the order in which a seed draws from them.
    Json looksJson(const Recipe& recipe, const Art& art, const LookChoice& choice) {
        const auto offered = [](const std::string& chosen, const Names& listed, const Names& builtIn) {
            return !chosen.empty() ? Names{chosen} : listed.empty() ? builtIn : listed;
        };
        const Names builtIns = tileSetNames({});
        Json looks = Json::array();
        for (const std::string& tileSet : offered(choice.tileSet, recipe.tileSets, builtIns)) {
            const bool keepsColours = findName(builtIns, tileSet) == none;
            Json& row = looks.emplace_back();
            const Names usual = keepsColours ? Names{std::string(ownPalette)} : paletteNames({});
            for (const std::string& palette :
                 offered(choice.palette == ownPalette && !keepsColours ? "" : choice.palette, recipe.palettes,
                         usual)) {
                const Look look = chooseLook(recipe, 0, {palette, tileSet}, art);
                row.push_back({{"palette", look.palette.name},
                               {"tileset", placeIn(tileSets, rolesJson(*look.tileSet))},
                               {"sheet", placeOfSheet(look.tileSet->name + '-' + look.palette.name,
                                                      {look.tileSet->sheet, look.palette.colours})}});
            }
        }
        return looks;
    }

    std::size_t placeOfSheet(const std::string& name, const Image& image) {
        return placeIn(sheets, nameSheet_(name, image));
    }

    Json sheets = Json::array();
    Json tileSets = Json::array();

private:
    static std::size_t placeIn(Json& list, const Json& item) {
        const auto place = static_cast<std::size_t>(std::ranges::find(list, item) - list.begin());
        list[place] = item;
        return place;
    }

    const SheetNamer& nameSheet_;
};

} // namespace

std::string printPack(const Recipe& recipe, const Art& art, const LookChoice& choice, int maxAttempts,
                      const std::string& folder, const SheetNamer& nameSheet) {
    const Recipe shipped = shippedRecipe(recipe);
    Json json{{"generator", MORTAR_VERSION}, {"max_attempts", maxAttempts}, {"recipe", recipeJson(shipped)}};
    PackWriter writer(nameSheet);
    if (recipe.traits().hasOwnArt) {
        json["prefabs"] = packedPrefabsJson(shipped, folder, [&writer](const MapImage& image) {
            const std::string file = fileNameOf(image.file);
            return Json(writer.placeOfSheet(file.substr(0, file.rfind('.')), image.image));
        });
    } else {
        json["looks"] = writer.looksJson(recipe, art, choice);
        json["tilesets"] = writer.tileSets;
    }
    json["sheets"] = writer.sheets;
    return sealed(printJson(json));
}

} // namespace mortar

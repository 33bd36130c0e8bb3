#include "libcore/art/built_in/built_in_art.h"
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
    json["transparent"] = set.transparent;
    setUnlessUsual(json, "walls_join_outside", set.wallsJoinOutside);
    if (set.faces.height > 0)
        json["faces"] = {
            {"height", set.faces.height}, {"tiles", set.faces.tiles}, {"capped", set.faces.capped}};
    for (const auto& [role, art] : set.blocks)
        json["blocks"][role] = {{"shape", art.block.numbers()}, {"tiles", art.tiles}};
    for (const auto& animation : set.animations) {
        Json& numbers = json["animations"].emplace_back(Json::array());
        for (const AnimationFrame& frame : animation.second)
            numbers.insert(numbers.end(), {frame.tile, frame.milliseconds});
    }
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
        Names builtIns = tileSetNames({});
        builtIns.resize(masonryStyles);
        Json looks = Json::array();
        for (const std::string& tileSet : offered(choice.tileSet, recipe.tileSets, builtIns)) {
            const bool keepsColours = isOwnTileSet(tileSet, art);
            Json& row = looks.emplace_back();
            const Names usual = keepsColours ? Names{std::string(ownPalette)} : paletteNames({});
            for (const std::string& palette :
                 offered(choice.palette == ownPalette && !keepsColours ? "" : choice.palette, recipe.palettes,
                         usual)) {
                const Look look = chooseLook(recipe, 0, {palette, tileSet}, art);
                Json& entry = row.emplace_back(lookJson(look));
                for (const auto& [floor, spec] : recipe.floors)
                    if (spec.hasOwnLook())
                        entry["floors"].push_back(
                            {{"floor", floor}, {"looks", floorLooksJson(recipe, art, look, spec)}});
            }
        }
        return looks;
    }

    Json ownPicturesJson() {
        const Look look = modelLook();
        const TileSet& set = *look.tileSet;
        std::map<std::string, Rect> boxes{
            {std::string(lockPicture), set.pixelsOf(set.role(Tile::LockedDoor)[0])}};
        for (const auto& [name, tiles] : set.sprites)
            boxes[name] = set.inPixels(tiles);
        Image row{Grid<Pixel>({sizeOf(boxes) * set.tileSize, set.tileSize}), look.palette.colours};
        for (int place = 0; const auto& entry : boxes)
            row.pixels.paste(scaledTo(set.sheet.copy(entry.second), {set.tileSize, set.tileSize}),
                             {place++ * set.tileSize, 0});
        return {{"sheet", placeOfSheet("mortar-objects", row)},
                {"side", set.tileSize},
                {"names", namesIn(boxes)}};
    }

    std::size_t placeOfSheet(const std::string& name, const Image& image) {
        return placeIn(sheets, nameSheet_(name, image));
    }

    Json sheets = Json::array();
    Json tileSets = Json::array();

private:
    Json lookJson(const Look& look) {
        // Many floors may share a look, and naming a sheet takes as long as writing it.
        Json& known = looks_[{look.sheetName(), look.tileSet->tileSize}];
        if (known.is_null())
            known = {{"palette", look.palette.name},
                     {"tileset", placeIn(tileSets, rolesJson(*look.tileSet))},
                     {"sheet", placeOfSheet(look.sheetName(), {look.tileSet->sheet, look.palette.colours})}};
        return known;
    }

    Json floorLooksJson(const Recipe& recipe, const Art& art, const Look& whole, const FloorSpec& spec) {
        const auto orInherited = [](const Names& listed) { return listed.empty() ? Names{""} : listed; };
        Json looks = Json::array();
        for (const std::string& tileSet : orInherited(spec.tileSets)) {
            Json& row = looks.emplace_back();
            for (const std::string& palette : orInherited(spec.palettes))
                row.push_back(lookJson(lookOfFloor(recipe, whole, {palette, tileSet}, art)));
        }
        return looks;
    }

    static std::size_t placeIn(Json& list, const Json& item) {
        const auto place = static_cast<std::size_t>(std::ranges::find(list, item) - list.begin());
        list[place] = item;
        return place;
    }

    const SheetNamer& nameSheet_;
    std::map<std::pair<std::string, int>, Json> looks_;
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
        json["own_pictures"] = writer.ownPicturesJson();
    } else {
        json["looks"] = writer.looksJson(recipe, art, choice);
        json["tilesets"] = writer.tileSets;
    }
    json["sheets"] = writer.sheets;
    return sealed(printJson(json));
}

} // namespace mortar

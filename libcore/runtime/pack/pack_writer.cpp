#include "libcore/runtime/pack/pack_writer.h"

#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/looks.h"
#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/text/paths.h"
#include "libcore/runtime/pack/pack.h"
#include "libcore/runtime/pack/pack_cases.h"
#include "libcore/runtime/pack/shipped_rooms.h"
#include "libcore/runtime/seal.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

namespace mortar {
namespace {

Json rolesJson(const TileSet& set) {
    Json json = jsonObject({{"name", set.name},
                            {"tile_size", set.tileSize},
                            {"columns", set.columns()},
                            {"roles", set.roles},
                            {"shaded_floors", set.shadedFloors},
                            {"ornaments", set.ornaments}});
    json["rows"] = set.rows();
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
    PackWriter(const Art& art, const PackRequest& request) : art_(art), request_(request) {}

    Json write(const Recipe& recipe) && {
        Json written = jsonForAnyValues(recipe);
        const std::vector<ParameterValues> starts = startsOfCases(written, recipe.parameters);
        rooms_.add(recipe);
        for (const std::vector<ParameterValues>& some : {starts, valuesToTry(recipe)})
            for (const ParameterValues& values : some)
                rooms_.add(request_.recipeAt(values));
        rooms_.dropUnusedDrawings(written);
        written.erase("sources");
        written.erase("$schema");

        Json json = jsonObject({{"generator", MORTAR_VERSION},
                                {"max_attempts", request_.maxAttempts},
                                {"recipe", std::move(written)}});
        for (const ParameterValues& start : starts)
            json["cases"].push_back(caseJson(request_.recipeAt(start), start));
        if (!prefabs_.empty())
            json["own_pictures"] = ownPicturesJson();
        addMembers(json, {{"prefabs", prefabs_},
                          {"tilesets", tileSets_},
                          {"sheets", sheets_},
                          {"sheet_sizes", sheetSizes_}});
        return json;
    }

private:
    Json caseJson(const Recipe& recipe, const ParameterValues& start) {
        Json json = jsonObject({{"from", start}});
        for (int source = 0; source < sizeOf(recipe.sources); ++source)
            json["sources"].push_back(sourceJson(rooms_.shipped(recipe, source)));
        if (recipe.sources.empty())
            json["looks"] = looksJson(recipe);
        return json;
    }

    /// Cases that differ only in their weights share their prefabs.
    Json sourceJson(const Source& source) {
        Json prefabs = packedPrefabsJson(*source.read, request_.folder, [this](const MapImage& image) {
            const auto [known, isNew] =
                sheetOfFile_.try_emplace({image.file, image.digest, image.colourKey.value_or(Colour()).argb});
            if (const std::string file = fileNameOf(image.file); isNew)
                known->second = placeOfSheet(file.substr(0, file.rfind('.')), image.image);
            return Json(known->second);
        });
        Json weights = Json::array();
        for (std::size_t index = 0; index < source.read->prefabs.size(); ++index)
            weights.push_back(std::exchange(prefabs["prefabs"][index]["weight"], 1));
        return {{"settings", sourceSettingsJson(source.settings, {})},
                {"prefabs", placeIn(prefabs_, prefabs)},
                {"weights", weights}};
    }

    /// In the order in which a seed draws from them.
    Json looksJson(const Recipe& recipe) {
        const LookOffer& offer = request_.looks;
        const auto offered = [&offer](const Names& chosen, const Names& listed, const Names& builtIn) {
            return !chosen.empty()     ? chosen
                   : !listed.empty()   ? listed
                   : offer.hasAllLooks ? builtIn
                                       : Names{builtIn[0]};
        };
        // A sheet has tiles for the recipe's own kinds and objects.
        if (own_.tiles != recipe.own.tiles || own_.objectTypes != recipe.own.objectTypes)
            looks_.clear();
        own_ = recipe.own;
        Names builtIns = tileSetNames({});
        builtIns.resize(masonryStyles);
        Json looks = Json::array();
        for (const std::string& tileSet : offered(offer.tileSets, recipe.tileSets, builtIns)) {
            const bool keepsColours = isOwnTileSet(tileSet, art_);
            Names palettes = offer.palettes;
            if (!keepsColours)
                std::erase(palettes, ownPalette);
            Json& row = looks.emplace_back();
            for (const std::string& palette :
                 offered(palettes, recipe.palettes,
                         keepsColours ? Names{std::string(ownPalette)} : paletteNames({}))) {
                const Look look = chooseLook(recipe, 0, {palette, tileSet}, art_);
                Json& entry = row.emplace_back(lookJson(look));
                for (const auto& [floor, spec] : recipe.floors)
                    if (spec.hasOwnLook())
                        entry["floors"].push_back(
                            jsonObject({{"floor", floor}, {"looks", floorLooksJson(recipe, look, spec)}}));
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
        const std::size_t place = placeIn(sheets_, request_.nameSheet(name, image));
        sheetSizes_[place] = {image.pixels.width(), image.pixels.height()};
        return place;
    }

    Json lookJson(const Look& look) {
        // Many floors may share a look, and naming a sheet takes as long as writing it.
        Json& known = looks_[{look.sheetName(), look.tileSet->tileSize}];
        if (known.is_null())
            known = {{"palette", look.palette.name},
                     {"tileset", placeIn(tileSets_, rolesJson(*look.tileSet))},
                     {"sheet", placeOfSheet(look.sheetName(), {look.tileSet->sheet, look.palette.colours})}};
        return known;
    }

    Json floorLooksJson(const Recipe& recipe, const Look& whole, const FloorSpec& spec) {
        const auto orInherited = [](const Names& listed) { return listed.empty() ? Names{""} : listed; };
        Json looks = Json::array();
        for (const std::string& tileSet : orInherited(spec.tileSets)) {
            Json& row = looks.emplace_back();
            for (const std::string& palette : orInherited(spec.palettes))
                row.push_back(lookJson(lookOfFloor(recipe, whole, {palette, tileSet}, art_)));
        }
        return looks;
    }

    static std::size_t placeIn(Json& list, const Json& item) {
        const auto place = static_cast<std::size_t>(std::ranges::find(list, item) - list.begin());
        list[place] = item;
        return place;
    }

    const Art& art_;
    const PackRequest& request_;
    ShippedRooms rooms_;
    Json sheets_ = Json::array();
    Json sheetSizes_ = Json::array();
    Json tileSets_ = Json::array();
    Json prefabs_ = Json::array();
    /// The looks that were written for these drawings, by their names and tile sizes.
    Drawings own_;
    std::map<std::pair<std::string, int>, Json> looks_;
    std::map<std::tuple<std::string, std::string, std::uint32_t>, std::size_t> sheetOfFile_;
};

} // namespace

std::string printPack(const Recipe& recipe, const Art& art, const PackRequest& request) {
    return sealed(Sealed::Pack, printJson(PackWriter(art, request).write(recipe)));
}

} // namespace mortar

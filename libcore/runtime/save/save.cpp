#include "libcore/runtime/save/save.h"

#include "libcore/generate/dungeon_map.h"
#include "libcore/model/shortest_paths.h"
#include "libcore/runtime/save/compression.h"
#include "libcore/runtime/save/saved_objects.h"
#include "libcore/runtime/save/saved_prefabs.h"
#include "libcore/runtime/seal.h"
#include "libcore/runtime/status_error.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"
#include "libcore/serialize/recipe/recipe_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

const char* const saveName = "save";

/// A later release may find another walk of the same length, so the saved one is kept.
Steps readCriticalPath(const JsonField& list, const Layout& layout) {
    Steps path;
    for (int room = none; const JsonField& field : list.items()) {
        const int next = field.placeAmong(layout.rooms.size());
        const auto door = std::ranges::find_if(layout.doors, [&](const Door& some) {
            return std::minmax(some.from, some.to) == std::minmax(room, next);
        });
        if (room == none ? next != startRoomOf(layout) : door == layout.doors.end())
            field.failToFit();
        if (std::exchange(room, next) != none)
            path.push_back({static_cast<int>(door - layout.doors.begin()), next});
    }
    return path;
}

/// A tile set has its roles in the order of its own recipe's kinds of tile. A saved kind takes the tiles of
/// the kind with its name, or else with its sign, or else those of a built-in one that is as safe.
void fitToKinds(Look& look, const TileKinds& packed, const TileKinds& saved) {
    TileSet set = *look.tileSet;
    set.roles.resize(tileTraits.size());
    for (const OwnTile& kind : saved.own) {
        int place = positionOf(packed.own, kind.name, &OwnTile::name);
        place = place == none ? positionOf(packed.own, kind.sign, &OwnTile::sign) : place;
        set.roles.push_back(look.tileSet->role(place != none                    ? TileKinds::ofOwn(place)
                                               : kind.terrain == Terrain::Safe  ? Tile::Carpet
                                               : kind.terrain == Terrain::Solid ? Tile::Bricks
                                                                                : Tile::Water));
    }
    look.tileSet = std::make_shared<const TileSet>(std::move(set));
    for (Look& floor : look.floors)
        fitToKinds(floor, packed, saved);
}

void drawPrefabs(Dungeon& dungeon, const JsonField& save) {
    const Layout& layout = dungeon.layout();
    const std::shared_ptr<const Map> art =
        layout.maker->artOf(layout, takeApart(layout, dungeon.contents, {}), {});
    dungeon.ownArt = std::make_shared<const Map>(withSavedObjects(*art, save));
    // Reading has moved an object whose layer the pack no longer has.
    const std::vector<JsonField> objects = save["objects"].items();
    for (std::size_t index = 0; index < dungeon.contents.objects.size(); ++index)
        dungeon.contents.objects[index].layer = objects[index].textOr("layer");
}

} // namespace

std::string printSave(const Dungeon& dungeon, const Look& look) {
    // What has only led to this dungeon is left out.
    Recipe recipe = dungeon.recipe;
    recipe.rules.clear();
    Json json = dungeonJsonWithoutArt(dungeon, choiceOf(dungeon, look), evaluatedJson(recipe));
    json["rejected"].clear();
    for (Json& room : json["rooms"])
        for (const char* follows : {"cells", "depth", "named_depth", "progress"})
            room.erase(follows);
    if (dungeon.ownArt) {
        addSavedPrefabs(json, dungeon);
        addSavedObjects(json, *dungeon.ownArt);
    }
    return sealed(Sealed::Save, compressed(json.dump()));
}

LoadedSave readSave(const Pack& pack, std::string_view bytes) {
    JsonField save = JsonField::parse(decompressed(unsealed(Sealed::Save, bytes)).value_or(""), saveName);
    Recipe recipe = readEvaluatedRecipe(save["recipe_file"]);
    if (!recipe.sources.empty()) {
        Json json = save.value();
        recipe.sources = findSavedPrefabs(save, pack.recipe.sources, json["rooms"]);
        save = JsonField::of(std::move(json), saveName);
    } else if (pack.looks.empty()) {
        throw StatusError(
            MORTAR_SAVE_DOES_NOT_FIT,
            Message::tr(
                "The saved dungeon has Mortar's own rooms, and this pack has no tile set for those."));
    }

    Dungeon dungeon = readDungeonWithoutArt(save, std::move(recipe));
    const Layout& layout = dungeon.layout();
    if (!layout.looseDoors.empty())
        save["doors"].failToFit();
    if (!dungeon.recipe.sources.empty())
        drawPrefabs(dungeon, save);
    std::ranges::move(stairsObjectsOf(layout), std::back_inserter(dungeon.contents.objects));
    dungeon.connectivity = {.depth = depthsOf(layout)};
    if (!save["critical_path"].items().empty())
        dungeon.connectivity->criticalPath = readCriticalPath(save["critical_path"], layout);
    dungeon.connectivity->progress = progressOfRooms(layout, dungeon.criticalPath());

    DrawnLook drawn = pack.lookOf(dungeon.attempt.seed, {save.textOr("palette"), save.textOr("tileset")});
    if (!dungeon.ownArt && dungeon.recipe.own.tiles != pack.recipe.own.tiles)
        fitToKinds(drawn.look, pack.recipe.own.tiles, dungeon.recipe.own.tiles);
    return {std::move(dungeon), std::move(drawn)};
}

} // namespace mortar

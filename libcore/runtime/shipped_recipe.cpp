
#include "libcore/base/paths.h"
#include "libcore/recipe/written_items.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/runtime/pack.h"

namespace mortar {
namespace {

void dropUnusedDrawings(Recipe& recipe) {
    std::set<std::string> templates;
    forEachWrittenRoom(recipe, [&templates](const RoomSpec& room) {
        templates.insert(room.templateName);
        templates.insert(room.pool.begin(), room.pool.end());
    });
    std::set<std::string> patterns(recipe.smallPatterns.begin(), recipe.smallPatterns.end());
    patterns.insert(recipe.largePatterns.begin(), recipe.largePatterns.end());
    std::erase_if(recipe.own.templates, [&](const auto& own) { return !templates.contains(own.first); });
    std::erase_if(recipe.own.patterns, [&](const auto& own) { return !patterns.contains(own.first); });
}

/// Growth decides how many doors a room has, so any prefab of a pool may come.
std::vector<PrefabId> prefabsOfPools(const Recipe& recipe) {
    std::set<Names> tags{recipe.fillerPool};
    for (const auto& floor : recipe.floors)
        tags.insert(fillerPoolOn(recipe, recipe, floor.first));
    if (recipe.unusedSockets == UnusedSockets::Cap)
        tags.insert(recipe.capPool);
    const Recipe all = withEveryPart(recipe);
    for (const RoomSpec& room : all.rooms)
        tags.insert(room.pool);
    const std::vector<Pool> pools(tags.begin(), tags.end());
    std::vector<PrefabId> prefabs = recipe.prefabs();
    std::erase_if(prefabs, [&](PrefabId id) {
        return !recipe[id].isUsable() ||
               std::ranges::none_of(pools, [&](const Pool& pool) { return pool.holds(recipe[id]); });
    });
    return prefabs;
}

std::set<PrefabId> shippedPrefabs(const Recipe& recipe) {
    const std::vector<PrefabId> drawable =
        recipe.grows() ? prefabsOfPools(recipe) : usablePrefabs(recipe, recipe);
    std::set<PrefabId> shipped(drawable.begin(), drawable.end());
    // A pool whose prefabs all have the wrong sockets is allowed, but a pool without any prefab is a fault.
    const auto keepOneOf = [&](const Names& tags) {
        const auto isMember = [&recipe, pool = Pool(tags)](PrefabId id) {
            return pool.holds(recipe[id]) && recipe[id].isUsable();
        };
        const std::vector<PrefabId> all = recipe.prefabs();
        if (const auto first = std::ranges::find_if(all, isMember);
            first != all.end() && std::ranges::none_of(shipped, isMember))
            shipped.insert(*first);
    };
    if (recipe.allowsFillers()) {
        keepOneOf(recipe.fillerPool);
        for (const auto& floor : recipe.floors)
            keepOneOf(fillerPoolOn(recipe, recipe, floor.first));
    }
    if (recipe.unusedSockets == UnusedSockets::Cap)
        keepOneOf(recipe.capPool);
    // One with a declared way may be why the moves are searched at all.
    for (const PrefabId id : recipe.prefabs())
        if (!recipe[id].ways.empty() && recipe[id].fault.empty())
            shipped.insert(id);
    return shipped;
}

/// Tile ids, by their tileset's identity, since a dungeon takes a tileset from the first source that has it.
using UsedTiles = std::map<std::string, std::set<int>>;

void noteTile(const MapTileset& tileset, TileId tile, UsedTiles& used) {
    std::set<int>& tiles = used[tileset.identity];
    tiles.insert(tile);
    if (const TileData* data = tileset.dataOf(tile))
        for (const AnimationFrame& frame : data->frames)
            tiles.insert(frame.tile);
}

/// With those that a seal or a corridor may get.
void noteTiles(const DrawnRoom& room, const RoomKit& kit, UsedTiles& used) {
    for (const RoomLayer& layer : room.layers) {
        for (const PlacedTile& placed : layer.tiles)
            noteTile(*kit.tilesets[placed.tileset], placed.tile, used);
        for (const MapObject& object : layer.objects)
            if (object.tileset != none)
                noteTile(*kit.tilesets[object.tileset], object.tile, used);
        const std::shared_ptr<const AutoRules>& rules = kit.layers[layer.layer].rules;
        for (const AutoRule& rule :
             rules&& layer.ruleInputs.tileset != none ? std::span(rules->rules) : std::span<const AutoRule>())
            for (const std::vector<TileId>& tiles : rule.choices)
                for (const TileId tile : tiles)
                    noteTile(*kit.tilesets[layer.ruleInputs.tileset], tile, used);
    }
}

/// The tiles of the terrains of the tilesets that are used, and those picked for doors and objects.
void notePickedTiles(const Source& source, UsedTiles& used) {
    const RoomKit& kit = source.kit();
    for (const auto& tileset : kit.tilesets)
        for (const WangSet& set :
             used.contains(tileset->identity) ? std::span(tileset->wangSets) : std::span<const WangSet>())
            for (const WangSet::Entry& entry : set.tiles)
                noteTile(*tileset, entry.tile, used);
    const auto noteBlock = [&](const TileBlock& block) {
        const int tileset = block.findIn(kit);
        forEachPoint(tileset == none ? Rect() : Rect::of(block.size), [&](Point place) {
            noteTile(*kit.tilesets[tileset], block.at(place, *kit.tilesets[tileset]), used);
        });
    };
    for (const DoorLook& look : source.settings.doors)
        if (look.by == DoorLook::By::Tiles)
            noteBlock(look.tiles);
    for (const auto& picture : source.settings.pictures)
        noteBlock(picture.second);
    for (const auto& [type, object] : source.read->doorObjects)
        if (object.tileset != none)
            noteTile(*kit.tilesets[object.tileset], object.tile, used);
}

/// A tileset that nothing uses stays as an empty one, since rooms know tilesets by their places.
std::shared_ptr<const RoomKit> withUsedImagesOnly(RoomKit kit, const UsedTiles& used) {
    for (std::shared_ptr<const MapTileset>& tileset : kit.tilesets) {
        const auto tiles = used.find(tileset->identity);
        MapTileset kept = tiles == used.end() ? MapTileset{.tile = tileset->tile} : *tileset;

        const auto isUnused = [&tiles](const auto& entry) { return !tiles->second.contains(entry.first); };
        std::erase_if(kept.singles, isUnused);
        // A tile that is only a frame of another may have an animation of its own, whose frames are not
        // shipped.
        std::erase_if(kept.tiles, [&](const auto& entry) {
            return isUnused(entry) ||
                   std::ranges::any_of(entry.second.frames, [&kept](const AnimationFrame& frame) {
                       return !kept.has(frame.tile);
                   });
        });
        tileset = std::make_shared<const MapTileset>(std::move(kept));
    }
    return std::make_shared<const RoomKit>(std::move(kit));
}

void dropUnusedPrefabs(Recipe& recipe) {
    std::vector<std::vector<Prefab>> kept(recipe.sources.size());
    UsedTiles used;
    for (const PrefabId id : shippedPrefabs(recipe)) {
        const RoomKit& kit = recipe.sources[id.source].kit();
        kept[id.source].push_back(recipe[id]);
        noteTiles(kit.rooms[recipe[id].room], kit, used);
    }
    for (const Source& source : recipe.sources)
        notePickedTiles(source, used);
    for (std::size_t index = 0; index < recipe.sources.size(); ++index) {
        Source& source = recipe.sources[index];
        source.read =
            std::make_shared<const SourcePrefabs>(SourcePrefabs{withUsedImagesOnly(source.kit(), used),
                                                                source.read->sockets,
                                                                source.read->solid,
                                                                std::move(kept[index]),
                                                                {},
                                                                {},
                                                                source.read->materials,
                                                                source.read->doorObjects});
        source.settings.path = fileNameOf(source.settings.path);
        // They have been applied to the prefabs, and would name those that are left out.
        source.settings.corrections.clear();
    }
}

} // namespace

Recipe shippedRecipe(const Recipe& recipe) {
    Recipe shipped = recipe;
    shipped.curves = {};
    dropUnusedDrawings(shipped);
    if (!shipped.sources.empty())
        dropUnusedPrefabs(shipped);
    return shipped;
}

} // namespace mortar

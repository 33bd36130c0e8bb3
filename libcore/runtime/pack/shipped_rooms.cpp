#include "libcore/runtime/pack/shipped_rooms.h"

#include "libcore/base/text/paths.h"
#include "libcore/recipe/written_items.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

std::vector<Pool> poolsOf(const Recipe& recipe) {
    std::set<Names> tags;
    // A pool without tags holds all prefabs, so it counts only while it is drawn from.
    if (!recipe.fillerPool.empty() || recipe.grows() || recipe.allowsFillers())
        tags.insert(recipe.fillerPool);
    if (!recipe.capPool.empty() || recipe.unusedSockets == UnusedSockets::Cap)
        tags.insert(recipe.capPool);
    for (const auto& floor : recipe.floors)
        if (!floor.second.fillerPool.empty())
            tags.insert(floor.second.fillerPool);
    for (const Section& section : sectionsOf(recipe))
        for (const RoomSpec& room : section.graph->rooms)
            tags.insert(room.pool);
    return {tags.begin(), tags.end()};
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
        if (std::optional<Image> padded = kit.format == KitFormat::Ldtk ? kept.paddedImage() : std::nullopt)
            kept.image = std::make_shared<const MapImage>(
                MapImage{.file = kept.image->file, .image = std::move(*padded)});
        tileset = std::make_shared<const MapTileset>(std::move(kept));
    }
    return std::make_shared<const RoomKit>(std::move(kit));
}

} // namespace

void ShippedRooms::add(const Recipe& recipe) {
    std::set<std::string> named;
    for (const Section& section : sectionsOf(recipe)) {
        for (const RoomSpec& room : section.graph->rooms) {
            named.insert(room.templateName);
            named.insert(room.pool.begin(), room.pool.end());
        }
    }
    for (const auto& own : recipe.own.templates)
        templates_[own.first] |= named.contains(own.first);
    for (const auto& own : recipe.own.patterns)
        patterns_[own.first] |=
            includes(recipe.smallPatterns, own.first) || includes(recipe.largePatterns, own.first);
    const std::vector<Pool> pools = poolsOf(recipe);
    for (const Source& source : recipe.sources) {
        std::set<std::string>& names = prefabs_[source.settings.path];
        // One with a declared way may be why the moves are searched at all.
        for (const Prefab& prefab : source.read->prefabs)
            if (prefab.fault.empty() &&
                (!prefab.ways.empty() ||
                 std::ranges::any_of(pools, [&prefab](const Pool& pool) { return pool.holds(prefab); })))
                names.insert(prefab.name);
    }
}

void ShippedRooms::dropUnusedDrawings(Json& recipe) const {
    for (const auto& [key, drawings] :
         {std::pair("templates", &templates_), std::pair("patterns", &patterns_)})
        for (const auto& [name, isUsed] : *drawings)
            if (!isUsed && recipe.contains(key))
                recipe[key].erase(name);
}

Source ShippedRooms::shipped(const Recipe& recipe, int source) const {
    std::vector<Prefab> kept;
    UsedTiles used;
    for (const Source& some : recipe.sources) {
        for (const Prefab& prefab : some.read->prefabs) {
            if (!prefab.fault.empty() || !prefabs_.at(some.settings.path).contains(prefab.name))
                continue;
            noteTiles(some.kit().rooms[prefab.room], some.kit(), used);
            if (&some == &recipe.sources[source])
                kept.push_back(prefab);
        }
    }
    for (const Source& some : recipe.sources)
        notePickedTiles(some, used);
    const SourcePrefabs& read = *recipe.sources[source].read;
    SourceSettings settings = recipe.sources[source].settings;
    settings.path = fileNameOf(settings.path);
    // They have been applied to the prefabs, and would name those that are left out.
    settings.corrections.clear();
    return {std::move(settings),
            std::make_shared<const SourcePrefabs>(SourcePrefabs{withUsedImagesOnly(*read.kit, used),
                                                                read.sockets,
                                                                read.solid,
                                                                std::move(kept),
                                                                {},
                                                                {},
                                                                read.materials,
                                                                read.doorObjects})};
}

} // namespace mortar

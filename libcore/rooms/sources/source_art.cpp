#include "libcore/rooms/sources/source_art.h"

#include "libcore/base/text/spelling.h"
#include "libcore/base/text/unicode.h"
#include "libcore/base/votes.h"
#include "libcore/model/map/map.h"
#include "libcore/rooms/sources/kit_names.h"
#include "libcore/rooms/sources/source.h"

#include <fmt/format.h>

namespace mortar {
namespace {

bool picksValue(const TerrainPick& pick, const MapLayer& layer, const GridValue& value) {
    if (pick.by == TerrainPick::By::Tiles)
        return folded(pick.name) == folded(value.name);
    return pick.isLayer(layer) && (pick.values.empty() || includes(pick.values, value.value));
}

void addGridValues(const SourcePrefabs& source, const SourceSettings& settings, int index,
                   std::vector<Material>& found) {
    const MapLayer& layer = source.kit->layers[index];
    bool canBeErased = false;
    for (const GridValue& value : layer.values) {
        Material material{value.name.empty() ? fmt::format("{} {}", layer.name, value.value) : value.name,
                          Terrain::Safe, value.colour, index, value.value};
        for (const auto& [terrain, pick] : settings.terrains)
            material.terrain = picksValue(pick, layer, value) ? terrain : material.terrain;
        if (picksValue(source.solid, layer, value) && material.terrain != Terrain::Slope)
            material.terrain = Terrain::Solid;
        canBeErased = canBeErased || material.terrain == Terrain::Safe;
        found.push_back(std::move(material));
    }
    // Painting floor would not take such a value away, since it is floor already.
    if (canBeErased)
        found.push_back({fmt::format("{} 0", layer.name), Terrain::Safe, black, index, 0});
}

/// How the rooms use one colour of a terrain set.
struct ColourUse {
    Votes<int> layers;
    Votes<Terrain> grounds;
};

void addWangColours(const SourcePrefabs& source, int tileset, int index, std::vector<Material>& found) {
    const RoomKit& kit = *source.kit;
    const WangSet& set = kit.tilesets[tileset]->wangSets[index];
    std::map<TileId, WangId> idOfTile;
    for (const WangSet::Entry& entry : set.tiles)
        idOfTile[entry.tile] = entry.id;
    // The first is for all tiles of the tileset.
    std::vector<ColourUse> uses(set.colours.size() + 1);
    for (const Prefab& prefab : source.prefabs) {
        for (const RoomLayer& layer : kit.rooms[prefab.room].layers) {
            for (const PlacedTile& placed : layer.tiles) {
                const auto id = placed.tileset == tileset ? idOfTile.find(placed.tile) : idOfTile.end();
                uses[0].layers.add(layer.layer, placed.tileset == tileset ? 1 : 0);
                for (const int colour :
                     id == idOfTile.end() ? std::span<const std::uint8_t>() : std::span(id->second)) {
                    uses[colour].layers.add(layer.layer);
                    uses[colour].grounds.add(
                        prefab.ground.valueOr(kit.tileOf(placed.anchor), Terrain::Solid));
                }
            }
        }
    }
    for (int colour = 1; colour < std::ssize(uses); ++colour) {
        const int layer = uses[colour].layers.winner(uses[0].layers.winner(none));
        if (layer == none)
            continue;
        const Terrain usual = source.solid.isLayer(kit.layers[layer]) && source.solid.ids.empty()
                                  ? Terrain::Solid
                                  : Terrain::Safe;
        found.push_back({set.colours[colour - 1], uses[colour].grounds.winner(usual), set.shades[colour - 1],
                         layer, colour, tileset, index});
    }
}

Message faultOfDoorLook(const SourcePrefabs& source, const DoorLook& look) {
    if (look.by == DoorLook::By::Object && !source.doorObjects.contains(look.name))
        return Message::tr("no object has the type \"%1\". %2")
            .with(look.name, suggestInsteadOf(look.name, namesInKit(*source.kit).objectTypes));
    const auto isNamed = [&look](const MapLayer& layer) { return folded(layer.name) == folded(look.name); };
    if (look.by == DoorLook::By::Layer && std::ranges::none_of(source.kit->layers, isNamed))
        return Message::tr("no room has a layer \"%1\". %2")
            .with(look.name, suggestInsteadOf(look.name, namesInKit(*source.kit).layers));
    if (look.by == DoorLook::By::Layer && source.solid.by == TerrainPick::By::Layer &&
        folded(source.solid.name) == folded(look.name))
        return Message::tr("the layer \"%1\" has the walls, and so cannot be shown and hidden with doors.")
            .with(look.name);
    const auto hasKind = [&look](const Prefab& prefab) {
        return includes(prefab.sockets, look.kind, &Socket::kind);
    };
    if (!look.kind.empty() && std::ranges::none_of(source.prefabs, hasKind))
        return Message::tr("a door has art for the kind \"%1\", which no socket has.").with(look.kind);
    return {};
}

} // namespace

int TileBlock::findIn(const RoomKit& kit) const {
    for (int index = 0; index < std::ssize(kit.tilesets); ++index) {
        const MapTileset& sheet = *kit.tilesets[index];
        if (!tileset.empty() && folded(sheet.name) != folded(tileset))
            continue;
        const bool fitsSheet =
            sheet.columns == 0 ? size.area() == 1 : first % sheet.columns + size.width <= sheet.columns;
        return fitsSheet && sheet.has(first) && sheet.has(at({size.width - 1, size.height - 1}, sheet))
                   ? index
                   : none;
    }
    return none;
}

std::vector<Material> findMaterials(const SourcePrefabs& source, const SourceSettings& settings) {
    const RoomKit& kit = *source.kit;
    std::vector<Material> found;
    for (int layer = 0; layer < std::ssize(kit.layers); ++layer)
        addGridValues(source, settings, layer, found);
    for (int tileset = 0; tileset < std::ssize(kit.tilesets); ++tileset)
        for (int set = 0; set < std::ssize(kit.tilesets[tileset]->wangSets); ++set)
            addWangColours(source, tileset, set, found);
    Names taken;
    for (Material& material : found)
        material.name = taken.emplace_back(uniqueName(material.name, taken));
    return found;
}

Message faultOfSourceArt(const SourcePrefabs& source, const SourceSettings& settings) {
    const RoomKit& kit = *source.kit;
    std::vector<TileBlock> blocks;
    for (const auto& picture : settings.pictures)
        blocks.push_back(picture.second);
    for (const DoorLook& look : settings.doors) {
        if (const Message fault = faultOfDoorLook(source, look); !fault.empty())
            return fault.at({settings.path});
        if (look.by == DoorLook::By::Tiles)
            blocks.push_back(look.tiles);
    }
    Names tilesets;
    for (const auto& tileset : kit.tilesets)
        tilesets.push_back(tileset->name);
    for (const TileBlock& block : blocks) {
        if (!block.tileset.empty() && findName(tilesets, block.tileset) == none)
            return Message::tr("there is no tileset \"%1\". %2")
                .with(block.tileset, suggestInsteadOf(block.tileset, tilesets))
                .at({settings.path});
        if (block.findIn(kit) == none)
            return Message::tr("the %1 tiles from the id %2 on are not all in their tileset.")
                .with(block.size, block.first)
                .at({settings.path});
    }
    return {};
}

std::pair<std::pair<int, int>, int> commonestWangSet(const RoomKit& kit, std::span<const PlacedTile> tiles) {
    std::map<Sprite, int> uses;
    for (const PlacedTile& placed : tiles)
        if (!kit.tilesets[placed.tileset]->wangSets.empty())
            ++uses[{placed.tileset, placed.tile}];
    Votes<std::pair<int, int>> counts;
    for (const auto& [tile, count] : uses) {
        const std::vector<WangSet>& sets = kit.tilesets[tile.tileset]->wangSets;
        for (int set = 0; set < std::ssize(sets); ++set)
            counts.add({tile.tileset, set},
                       includes(sets[set].tiles, tile.tile, &WangSet::Entry::tile) ? count : 0);
    }
    const std::pair<int, int> commonest = counts.winner({none, none});
    return {commonest, counts.countOf(commonest)};
}

} // namespace mortar

#include "libcore/image/autotile/blob.h"
#include "libcore/rooms/prefabs/prefab_maker.h"

#include <algorithm>
#include <bitset>

namespace mortar {
namespace {

/// The commonest thickness of the prefabs' walls on one side, measured from their edge to the first open
/// tile.
int usualWallOf(const RoomSettings& settings, std::span<const PrefabId> prefabs, Side side) {
    // More would keep rooms far apart, and a wall's face is seldom taller.
    const int thickest = side == Side::Top ? 3 : 2;
    std::vector<int> counts(thickest + 1);
    for (const PrefabId id : prefabs) {
        const Grid<Terrain>& ground = settings[id].ground;
        for (int along = 0; along < lengthOf(ground.size(), side); ++along) {
            int solid = 0;
            Point tile = cellOnSide(ground.size(), side, along);
            for (; ground.bounds().contains(tile) && !isOpenTerrain(ground[tile]);
                 tile = tile - stepTowards(side))
                solid += ground[tile] == Terrain::Solid ? 1 : 0;
            counts[std::min(solid, thickest)] += solid > 0 && ground.bounds().contains(tile) ? 1 : 0;
        }
    }
    return std::max(1, static_cast<int>(std::ranges::max_element(counts) - counts.begin()));
}

} // namespace

void analyseStyle(Prefab& prefab, const DrawnRoom& drawn) {
    // A sample is enough, and large rooms have a million tiles.
    constexpr std::size_t sampled = 200;
    std::map<std::pair<int, TileId>, int> counts;
    int most = 0;
    for (const RoomLayer& layer : drawn.layers) {
        for (std::size_t index = 0; index < layer.tiles.size(); index += 1 + layer.tiles.size() / sampled) {
            const PlacedTile& placed = layer.tiles[index];
            if (const int count = ++counts[{placed.tileset, placed.tile}]; count > most)
                std::tie(prefab.usualTile, most) = std::pair(std::pair(placed.tileset, placed.tile), count);
        }
    }
    const auto isOpen = [&prefab](Point tile) {
        return isOpenTerrain(prefab.ground.valueOr(tile, Terrain::Outside));
    };
    std::bitset<2 * Blob::count> seen;
    forEachPoint(prefab.ground.bounds(), [&](Point tile) {
        if (prefab.ground[tile] == Terrain::Solid)
            seen.set(Blob::where([&](Point step) { return !isOpen(tile + step); }).number() +
                     (isOpen(tile + Point{0, 2}) ? Blob::count : 0));
    });
    prefab.wallExamples = static_cast<int>(seen.count());
}

void chooseCorridorStyle(TemplateSet& set, const RoomSettings& settings, std::span<const PrefabId> prefabs) {
    const Gait& gait = settings.movement.gait;
    CorridorStyle& style = set.corridorStyle = {.leastWidth = std::max(gait.size.width, gait.size.height),
                                                .isSideOn = settings.movement.view == Viewpoint::Side,
                                                .jumpHeight = gait.jumpHeight};
    for (const Side side : allSides)
        style.walls[static_cast<std::size_t>(side)] = usualWallOf(settings, prefabs, side);
    std::map<std::pair<int, std::pair<int, TileId>>, PrefabId> bestOfStyle;
    const auto rankOf = [&settings](PrefabId id) {
        return std::pair(settings[id].wallExamples, settings[id].size().area());
    };
    for (const PrefabId id : prefabs) {
        PrefabId& best = bestOfStyle.try_emplace({id.source, settings[id].usualTile}, id).first->second;
        best = rankOf(id) > rankOf(best) ? id : best;
    }
    for (const PrefabId id : prefabs)
        set.corridorModels[id] = bestOfStyle.at({id.source, settings[id].usualTile});
    if (!style.isSideOn)
        return;
    for (const Terrain footholds : {Terrain::Ladder, Terrain::Platform}) {
        const auto countIn = [&](PrefabId id) {
            return std::ranges::count(settings[id].ground.cells(), footholds);
        };
        if (const auto model = std::ranges::max_element(prefabs, {}, countIn);
            model != prefabs.end() && countIn(*model) > 0) {
            std::tie(style.footholds, set.modelWithFootholds) = std::tie(footholds, *model);
            return;
        }
    }
    // A shaft needs a ledge, and beside it the way up.
    style.leastWidth = std::max(style.leastWidth, gait.size.width + 2);
}

} // namespace mortar

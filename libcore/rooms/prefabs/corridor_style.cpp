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
    // Its style is learnt from all of its tiles, so a large room is the last choice.
    const auto rankOf = [&settings](PrefabId id) {
        constexpr std::int64_t largest = 4096;
        const std::int64_t area = settings[id].size().area();
        return area <= largest ? std::pair(settings[id].wallExamples, area) : std::pair(0, -area);
    };
    for (const PrefabId id : prefabs) {
        PrefabId& best = bestOfStyle.try_emplace({id.source, settings[id].usualTile}, id).first->second;
        best = rankOf(id) > rankOf(best) ? id : best;
    }
    for (const PrefabId id : prefabs)
        set.corridorStylePrefabs[id] = bestOfStyle.at({id.source, settings[id].usualTile});
    if (!style.isSideOn)
        return;
    for (const Terrain footholds : {Terrain::Ladder, Terrain::Platform}) {
        // The more of them a prefab has, the surer it is to show one apart from its sockets.
        std::map<PrefabId, std::ptrdiff_t> counts;
        for (const PrefabId id : prefabs)
            if (const std::ptrdiff_t count = std::ranges::count(settings[id].ground.cells(), footholds);
                count > 0)
                counts[id] = count;
        if (counts.empty())
            continue;
        style.footholds = footholds;
        for (const auto& [key, own] : bestOfStyle)
            set.prefabsWithFootholds[own] =
                std::ranges::max_element(counts, {}, [&, &key = key](const auto& count) {
                    constexpr std::ptrdiff_t enough = 6;
                    const PrefabId id = count.first;
                    return std::tuple(id.source == key.first, std::min(count.second, enough),
                                      settings[id].usualTile == key.second, rankOf(id));
                })->first;
        return;
    }
    // A shaft needs a ledge and beside it the way up, and the lowest ledge must leave a way over or under it.
    style.leastWidth *= 2;
}

} // namespace mortar

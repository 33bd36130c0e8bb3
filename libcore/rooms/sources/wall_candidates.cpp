// Walls line a room's edge and leave its middle open, and designers mostly call them what they are. Each
// layer, tile tag and object type is rated by both. The numbers are rules of thumb, tried on the public sets
// in docs/own-rooms.md.

#include "libcore/rooms/sources/wall_candidates.h"

#include "libcore/base/limits.h"
#include "libcore/rooms/sources/ground.h"

namespace mortar {
namespace {

bool soundsPassable(std::string_view name) {
    return mentions(name, {"floor", "back", "shadow", "deco", "water", "lava", "ladder", "spike", "path",
                           "walkable", "passable", "nav"}) ||
           hasWord(name, {"bg", "no", "non", "not"});
}

/// A factor on a likelihood: 1 if the name says nothing.
double weightOfName(std::string_view name) {
    if (mentions(name, {"impassable", "unwalkable", "unpassable"}))
        return 3;
    if (mentions(name, {"colli", "solid"}))
        return soundsLikeDoor(name) || hasWord(name, {"no", "non", "not"}) ? 0.2
               : soundsPassable(name)                                      ? 1.5
                                                                           : 3;
    return soundsLikeDoor(name)                               ? 0.1
           : soundsPassable(name)                             ? 0.4
           : findName({"wall", "walls"}, name) != none        ? 2
           : mentions(name, {"wall"})                         ? 1.6
           : mentions(name, {"block", "obstacle", "barrier"}) ? 1.4
                                                              : 1;
}

/// The shares of the tiles at the edge of what is drawn, and of those within, that a pick makes solid.
struct Cover {
    double edge = 0;
    double inner = 0;
};

class WallRater {
public:
    WallRater(const RoomKit& kit, const std::vector<const DrawnRoom*>& rooms) : kit_(kit), rooms_(rooms) {
        for (const DrawnRoom* room : rooms_) {
            const Grid<Terrain> drawn = groundOf(kit, *room, {}, Outline::Drawn);
            // A room that is all objects has only its box.
            const bool isBlank = drawn == Grid<Terrain>(room->size, Terrain::Outside);
            const Surroundings around(isBlank ? Grid<Terrain>(room->size, Terrain::Safe) : drawn);
            Grid<Zone>& zones = zones_.emplace_back(room->size);
            // Where only the walls are drawn, the floor counts as lying beyond them.
            forEachPoint(zones.bounds(), [&](Point p) {
                const bool isEdge =
                    std::ranges::any_of(allSides, [&](Side side) { return around.isEdge(p, side); });
                const bool isBorder = !zones.bounds().grown(-1).contains(p);
                zones[p] = isEdge ? Edge : !around.contain(p) ? Inner : isBorder ? Beyond : Blank;
                ++tiles_[zones[p]];
            });
        }
    }

    Cover coverOf(const TerrainPick& pick) const {
        std::array<double, 4> hits{};
        for (std::size_t room = 0; room < rooms_.size(); ++room) {
            const TileMask solid = pickedTiles(kit_, *rooms_[room], pick);
            forEachPoint(solid.bounds(), [&](Point p) { hits[zones_[room][p]] += solid[p]; });
        }
        return shareOf(hits);
    }

    /// The tiles of a layer that lie mostly at the edge.
    std::vector<TileId> idsAtEdge(int layer) const {
        std::map<TileId, std::array<double, 4>> hits;
        for (std::size_t room = 0; room < rooms_.size(); ++room)
            for (const RoomLayer& part : rooms_[room]->layers)
                for (const PlacedTile& placed :
                     part.layer == layer ? std::span(part.tiles) : std::span<const PlacedTile>())
                    ++hits[placed.tile][zones_[room].valueOr(kit_.tilesOf(placed).origin(), Beyond)];
        std::vector<TileId> ids;
        for (const auto& [id, counts] : hits)
            if (const Cover cover = shareOf(counts);
                cover.edge > 1.5 * cover.inner && std::ssize(ids) < limits::drawings)
                ids.push_back(id);
        return ids;
    }

private:
    enum Zone : std::uint8_t { Edge, Inner, Blank, Beyond };

    Cover shareOf(const std::array<double, 4>& hits) const {
        return {hits[Edge] / std::max(1.0, tiles_[Edge]),
                (hits[Inner] + hits[Blank]) / std::max(1.0, tiles_[Inner] + tiles_[Blank])};
    }

    const RoomKit& kit_;
    const std::vector<const DrawnRoom*>& rooms_;
    std::vector<Grid<Zone>> zones_;
    std::array<double, 4> tiles_{};
};

/// An IntGrid's values that say that they are solid, and those that do not say otherwise and lie at the edge.
void addIntGrid(std::vector<WallCandidate>& all, const MapLayer& layer, const WallRater& rater) {
    TerrainPick pick{layer.name};
    double weight = weightOfName(layer.name);
    for (const GridValue& value : layer.values) {
        const Cover cover = rater.coverOf({layer.name, {value.value}});
        const double own = weightOfName(value.name);
        if (own > 1 || (own == 1 && 2 * cover.edge >= cover.inner))
            pick.values.push_back(value.value);
        weight = own > 1 ? std::max(weight, own) : weight;
    }
    if (pick.values.size() == layer.values.size())
        pick.values.clear();
    // Games collide with IntGrids, and only draw tiles.
    all.push_back({pick, 1.6 * weight});
}

} // namespace

std::vector<WallCandidate> wallCandidates(const RoomKit& kit, const std::vector<const DrawnRoom*>& rooms,
                                          const KitNames& names) {
    using By = TerrainPick::By;
    const WallRater rater(kit, rooms);
    std::vector<WallCandidate> all;
    if (hasCollisionShapes(kit))
        all.push_back({{}, 2.5});
    for (int index = 0; index < std::ssize(kit.layers); ++index) {
        const MapLayer& layer = kit.layers[index];
        if (!faultOfName(layer.name).empty())
            continue;
        if (!layer.values.empty()) {
            addIntGrid(all, layer, rater);
            continue;
        }
        all.push_back({{layer.name}, weightOfName(layer.name)});
        // One layer of both floor and walls, whose game knows the walls by their ids.
        if (const std::vector<TileId> ids = rater.idsAtEdge(index);
            !ids.empty() && rater.coverOf({layer.name}).inner > 0.8)
            all.push_back({{.name = layer.name, .ids = ids}, 0.5});
    }
    for (const auto& [by, list] : {std::pair(By::Layer, &names.layers), std::pair(By::Tiles, &names.tileTags),
                                   std::pair(By::Type, &names.objectTypes)})
        for (const std::string& name : *list)
            if (weightOfName(name) > 1 && (by != By::Layer || !includes(kit.layers, name, &MapLayer::name)))
                all.push_back({{.name = name, .by = by}, weightOfName(name)});
    for (WallCandidate& candidate : all) {
        const auto [edge, inner] = rater.coverOf(candidate.pick);
        candidate.likelihood *=
            edge + inner == 0 || inner > 0.95 ? 0 : 0.05 + edge + std::max(0.0, edge - inner);
    }
    std::erase_if(all, [](const WallCandidate& candidate) { return candidate.likelihood == 0; });
    std::ranges::stable_sort(all, std::greater(), &WallCandidate::likelihood);
    constexpr std::size_t mostTried = 5;
    all.resize(std::min(all.size(), mostTried));
    return all;
}

} // namespace mortar

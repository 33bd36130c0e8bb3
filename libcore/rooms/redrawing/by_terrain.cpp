// Problem: draw changed tiles of a Tiled layer with its terrain set, which may have corners, edges or both.
//
// Method: a changed cell takes the painted colour, or the usual one of its ground, and the corners and edges
// round it follow from that (see terrain_style.cpp). All others stay as they are. Then each cell whose wanted
// colours have changed takes a tile that has them or, as in Tiled's `WangFiller`, the fewest wrong ones.
//
// Cost: one pass over the set's tiles for each cell that changes.

#include "libcore/base/random.h"
#include "libcore/rooms/redrawing/redrawing.h"

namespace mortar {
namespace {

class TerrainFiller {
public:
    /// `handled` has the kinds of ground that are redrawn even where nothing is painted.
    TerrainFiller(const RoomChange& change, const TerrainStyle& style, int layer, std::pair<int, int> set,
                  EnumSet<Terrain> handled)
        : change_(change), kit_(change.kit()), style_(style), layer_(layer), tileset_(set.first),
          setIndex_(set.second), handled_(handled) {}

    void fill(RoomLayer& layer) const {
        // A cell beside a change needs the colours of its neighbours, and those may depend on their own.
        const TileMask isRead = change_.surroundings(3).mask;
        const Grid<TerrainCell> cells = style_.cellsOf(layer, isRead);
        const CellColours coloursBefore = style_.coloursOf(cells, change_.before, isRead);
        CellColours coloursAfter{
            coloursBefore.inside,
            doorwaysOf(change_.after, change_.isBlank ? change_.openEnds : change_.prefab.sockets)};
        const Grid<int>& before = coloursBefore.inside;
        Grid<int>& after = coloursAfter.inside;
        TileMask isNear(after.size());
        TileMask isNearPaint(after.size());
        for (const Point cell : change_.changed.tiles) {
            if (handled_.empty() && paintAt(cell) == nullptr)
                continue;
            after[cell] = wantedColourAt(cell, before[cell]);
            (paintAt(cell) == nullptr ? isNear : isNearPaint).fill(cellAt(cell).grown(1), 1);
        }

        TileMask isReplaced(after.size());
        std::vector<PlacedTile> added;
        for (const Point cell : change_.surroundings(1).tiles) {
            const bool isOwn =
                isNearPaint[cell] != 0 || (isNear[cell] != 0 && handled_.contains(change_.after[cell]));
            const bool isProp = cells[cell].holds == TerrainCell::Holds::Foreign && after[cell] == 0 &&
                                !change_.changed.contains(cell);
            if (!isOwn || isProp)
                continue;
            const TerrainCell& drawn = cells[cell];
            const WangId old =
                drawn.holds == TerrainCell::Holds::Terrain ? drawn.id : idAt(coloursBefore, cell);
            const WangId id = mergedId(old, coloursBefore, coloursAfter, cell);
            const bool isStale = drawn.holds != TerrainCell::Holds::Terrain && change_.changed.contains(cell);
            const bool shows = after[cell] > 0 || (after[cell] == 0 && id != WangId() && !style_.hasEdges());
            if (!isStale && before[cell] == after[cell] && (id == old || (!shows && old == WangId())))
                continue;
            isReplaced[cell] = 1;
            if (shows)
                added.push_back(tileFor(id, cell, layer));
        }
        std::erase_if(layer.tiles, [&](const PlacedTile& placed) {
            return isReplaced.valueOr(kit_.tileOf(placed.anchor), 0) != 0;
        });
        layer.tiles.insert(layer.tiles.end(), added.begin(), added.end());
    }

private:
    /// Null unless the cell is painted with this set.
    const Material* paintAt(Point cell) const {
        const Material* paint = change_.paint.valueOr(cell, nullptr);
        return paint != nullptr && paint->layer == layer_ && paint->tileset == tileset_ &&
                       paint->set == setIndex_
                   ? paint
                   : nullptr;
    }

    int wantedColourAt(Point cell, int present) const {
        if (const Material* paint = paintAt(cell))
            return paint->value;
        const Terrain ground = change_.after[cell];
        return ground == change_.before[cell] && present > 0 ? present : style_.usualColourOf(ground);
    }

    /// As in Tiled, a painted cell gives its colour to all of its corners and edges.
    std::optional<int> paintedColourAt(Point cell, std::size_t index) const {
        const Material* paint = paintAt(cell);
        for (const Point near : cellsAround(cell, index))
            paint = paintAt(near) != nullptr && (paint == nullptr || paintAt(near)->value > paint->value)
                        ? paintAt(near)
                        : paint;
        return paint == nullptr ? std::nullopt : std::optional(paint->value);
    }

    WangId idAt(const CellColours& colours, Point cell) const {
        WangId id{};
        for (std::size_t index = 0; index < id.size(); ++index)
            id[index] = style_.colourAt(colours, cell, index, paintedColourAt(cell, index));
        return id;
    }

    WangId mergedId(WangId id, const CellColours& before, const CellColours& after, Point cell) const {
        const auto differs = [&](Point near) { return before.at(near) != after.at(near); };
        for (std::size_t index = 0; index < id.size(); ++index)
            if (differs(cell) || std::ranges::any_of(cellsAround(cell, index), differs))
                id[index] = style_.colourAt(after, cell, index, paintedColourAt(cell, index));
        return id;
    }

    PlacedTile tileFor(const WangId& wanted, Point cell, const RoomLayer& layer) const {
        std::vector<std::pair<int, int>> best;
        std::vector<double> weights;
        int fewest = INT_MAX;
        for (const int flips : style_.set().flips) {
            for (const WangSet::Entry& entry : style_.set().tiles) {
                // A wrong edge shows more than a wrong corner. Flips and tiles that are never drawn at random
                // come last.
                int faults = (flips == 0 ? 0 : 1) + (entry.probability > 0 ? 0 : 2);
                const WangId id = flips == 0 ? entry.id : flipped(entry.id, Flips::ofBits(flips));
                for (std::size_t index = 0; index < id.size(); ++index)
                    faults += id[index] == wanted[index] ? 0 : index % 2 == 0 ? 12 : 4;
                if (faults < std::exchange(fewest, std::min(fewest, faults))) {
                    best.clear();
                    weights.clear();
                }
                if (faults == fewest) {
                    best.emplace_back(entry.tile, flips);
                    weights.push_back(entry.probability);
                }
            }
        }
        const auto [tile, flips] = best[std::max(0, Random(cell.x, Stream::Art, cell.y).weighted(weights))];
        const Rect box = cellAt(cell).scaled(kit_.inPixels({1, 1}));
        return {.box = kit_.tilesets[tileset_]
                           ->boxInCell(tile, Flips::ofBits(flips), kit_.tileSize)
                           .moved(box.origin() + kit_.layers[layer.layer].offset),
                .anchor = box.centre(),
                .tileset = tileset_,
                .tile = tile,
                .flips = Flips::ofBits(flips)};
    }

    const RoomChange& change_;
    const RoomKit& kit_;
    const TerrainStyle& style_;
    int layer_;
    int tileset_;
    int setIndex_;
    EnumSet<Terrain> handled_;
};

} // namespace

EnumSet<Terrain> redrawByTerrain(RoomLayer& layer, int position, const RoomChange& change) {
    const RoomLayer& drawn = change.drawn().layers[position];
    const auto [known, isNew] = change.style.layers.try_emplace(position);
    LayerStyle& learnt = known->second;
    if (isNew)
        if (const auto [set, tiles] = commonestWangSet(change.kit(), drawn.tiles);
            4 * tiles > std::ssize(drawn.tiles))
            learnt.ownSet = set;
    // A set that is painted comes after the layer's own.
    std::vector<std::pair<int, int>> sets;
    if (learnt.ownSet)
        sets.push_back(*learnt.ownSet);
    for (const Point tile : change.changed.tiles)
        if (const Material* paint = change.paint.valueOr(tile, nullptr);
            paint != nullptr && paint->layer == layer.layer && paint->tileset != none &&
            !includes(sets, std::pair(paint->tileset, paint->set)))
            sets.emplace_back(paint->tileset, paint->set);

    EnumSet<Terrain> handled;
    for (const auto& set : sets) {
        const TerrainStyle& style =
            learnt.terrains.try_emplace(set, change.kit(), change.prefab, drawn, set.first, set.second)
                .first->second;
        const bool isOwn = set == learnt.ownSet;
        handled = isOwn ? style.handled() : handled;
        TerrainFiller(change, style, layer.layer, set, isOwn ? handled : EnumSet<Terrain>()).fill(layer);
    }
    return handled;
}

} // namespace mortar

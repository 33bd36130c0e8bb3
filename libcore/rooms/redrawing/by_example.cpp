// Problem: draw changed tiles of a layer that has neither rules nor a terrain, with nothing to go by but the
// tiles that the designer has drawn.
//
// Method: texture synthesis by nearest neighbourhood. A changed cell takes the class of the prefab's cells
// that is most like it, mirrored if that is closer, and each layer gives it art that is usual in that class
// (see examples.cpp). A cell near a change keeps its art unless that was usual for its old surroundings and
// is not for its new.
//
// Cost: for each group of changes, one pass over the cells within 12 tiles.

#include "libcore/base/random.h"
#include "libcore/rooms/redrawing/redrawing.h"

namespace mortar {
namespace {

class ExampleCopier {
public:
    ExampleCopier(DrawnRoom& room, const RoomChange& change, const std::vector<EnumSet<Terrain>>& done)
        : room_(room), change_(change), done_(done), art_(artOf(change, done)), added_(room.layers.size()),
          replaced_(room.layers.size()) {}

    void copy() && {
        constexpr int reachOfChange = 2;
        constexpr int searched = 12;
        TileList near = change_.surroundings(reachOfChange);
        TileMask& isNear = near.mask;
        for (const Point first : near.tiles) {
            std::vector<Point> group;
            Rect area;
            flood(first, [&](Point cell) {
                if (isNear.valueOr(cell, 0) == 0)
                    return false;
                isNear[group.emplace_back(cell)] = 0;
                area = area.united(cellAt(cell));
                return true;
            });
            if (group.empty())
                continue;
            // A corridor has no place in the prefab, and so takes its examples from all of it.
            std::optional<Examples> local;
            std::optional<Examples>& examples = change_.isBlank ? change_.style.examples : local;
            if (!examples)
                examples.emplace(art_, change_.isBlank ? art_.ground().bounds() : area.grown(searched));
            copyInto(group, *examples);
        }
        for (std::size_t layer = 0; layer < added_.size(); ++layer) {
            std::vector<PlacedTile>& tiles = room_.layers[layer].tiles;
            if (replaced_[layer].cells().empty())
                continue;
            std::erase_if(tiles, [&](const PlacedTile& placed) {
                const Rect covered = change_.kit().tilesOf(placed);
                return covered.size().area() == 1 && replaced_[layer].valueOr(covered.origin(), 0) != 0;
            });
            tiles.insert(tiles.end(), added_[layer].begin(), added_[layer].end());
        }
    }

private:
    static const PrefabArt& artOf(const RoomChange& change, const std::vector<EnumSet<Terrain>>& done) {
        if (!change.style.art) {
            std::vector<bool> isCopied;
            for (const EnumSet<Terrain> kinds : done)
                isCopied.push_back(kinds != everyTerrain);
            change.style.art.emplace(change.kit(), change.prefab, isCopied);
        }
        return *change.style.art;
    }

    void copyInto(const std::vector<Point>& cells, Examples& examples) {
        for (const Point cell : cells) {
            if (change_.after[cell] == Terrain::Outside ||
                (!change_.changed.contains(cell) &&
                 neighbourhoodOf(change_.before, cell) == neighbourhoodOf(change_.after, cell)))
                continue;
            const Examples::Match match = examples.matchOf(change_.after, cell);
            for (std::size_t layer = 0; layer < added_.size() && match.cells != nullptr; ++layer) {
                if (!needsArt(examples, layer, cell, match))
                    continue;
                const bool isMirrored = examples.isMirrored(match, layer);
                const std::vector<Point>& usual =
                    examples.usualIn(isMirrored ? *match.inMirror : *match.cells, layer);
                copyCell(layer, Random(cell.x, Stream::Art, cell.y).pick(usual), cell, isMirrored);
            }
        }
    }

    bool needsArt(Examples& examples, std::size_t layer, Point cell, Examples::Match match) const {
        if (change_.before[cell] != change_.after[cell])
            return true;
        if (change_.paint.valueOr(cell, nullptr) != nullptr || examples.suits(cell, layer, match))
            return false;
        if (change_.changed.contains(cell))
            return true;
        const Neighbourhood was = neighbourhoodOf(change_.before, cell);
        const Neighbourhood is = neighbourhoodOf(change_.after, cell);
        if (!art_.hasVote(cell))
            return false;
        // A torch goes with the face that it hangs on, but a decal on the floor stays.
        const bool hasOtherSides = was[0] != is[0] || was[2] != is[2] || was[4] != is[4] || was[6] != is[6];
        return (is[ownCell] == Terrain::Solid && hasOtherSides) ||
               examples.suits(cell, layer, examples.matchOf(change_.before, cell));
    }

    void copyCell(std::size_t index, Point from, Point to, bool isMirrored) {
        RoomLayer& layer = room_.layers[index];
        const Material* paint = change_.paint.valueOr(to, nullptr);
        if (!done_[index].contains(change_.after[to]) &&
            (paint == nullptr || paint->layer != layer.layer || paint->tileset == none)) {
            replaced_[index].growToHold(change_.after.bounds());
            replaced_[index][to] = 1;
            art_.copyTiles(index, from, to, isMirrored, added_[index]);
        }
        if (change_.before[to] == change_.after[to] || layer.values.cells().empty())
            return;
        const auto cellsOn = [&](Point tile) {
            return cellsOnTile(tile, change_.kit().tileSize, change_.kit().layers[layer.layer].grid,
                               layer.offset);
        };
        const Point step = cellsOn(from).origin() - cellsOn(to).origin();
        forEachPoint(cellsOn(to).intersected(layer.values.bounds()), [&](Point cell) {
            layer.values[cell] = change_.drawn().layers[index].values.valueOr(cell + step, 0);
        });
    }

    DrawnRoom& room_;
    const RoomChange& change_;
    const std::vector<EnumSet<Terrain>>& done_;
    const PrefabArt& art_;
    // By the position of the layer in the room.
    std::vector<std::vector<PlacedTile>> added_;
    std::vector<TileMask> replaced_;
};

} // namespace

void redrawByExample(DrawnRoom& room, const RoomChange& change, const std::vector<EnumSet<Terrain>>& done) {
    ExampleCopier(room, change, done).copy();
}

} // namespace mortar

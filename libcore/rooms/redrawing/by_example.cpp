// Problem: draw changed tiles of a layer that has neither rules nor a terrain, with nothing to go by but the
// tiles that the designer has drawn. A door or a torch must never be copied.
//
// Method: texture synthesis by nearest neighbourhood, with a vote. The model's cells are sorted into classes
// by their surroundings, as the 47 tiles of a blob set are, and by the cell two below, which tells a wall's
// top from its face. A changed cell takes the class that is most like it, mirrored if that is closer. Each
// layer then gives it art that is *usual* in that class: the commonest, or a variant that is at least half as
// common. A door in a wall is outvoted by the wall beside it. Sockets and free-standing props have no vote.
//
// A cell near a change keeps its art unless that was usual for its old surroundings and is not for its new.
//
// Cost: one pass over the model's tiles, and for each group of changes one over the cells within 12 tiles.

#include "libcore/base/random.h"
#include "libcore/rooms/redrawing/redrawing.h"
#include "libcore/rooms/sources/kit_names.h"

namespace mortar {
namespace {

/// A cell's eight neighbours in the order of `wangSteps`, the cell two below, and the cell itself.
using Neighbourhood = std::array<Terrain, 10>;
constexpr std::size_t twoBelow = 8;
constexpr std::size_t ownCell = 9;

Neighbourhood neighbourhoodOf(const Grid<Terrain>& ground, Point cell, bool isMirrored = false) {
    Neighbourhood around{};
    for (std::size_t index = 0; index < wangSteps.size(); ++index)
        around[index] = ground.valueOr(
            cell + Point{isMirrored ? -wangSteps[index].x : wangSteps[index].x, wangSteps[index].y},
            Terrain::Outside);
    const Terrain own = around[ownCell] = ground[cell];
    const auto joins = [&](std::size_t index) {
        return isOpenTerrain(around[index % 8]) == isOpenTerrain(own);
    };
    // What lies behind a border does not show.
    for (std::size_t corner = 1; corner < wangSteps.size(); corner += 2)
        around[corner] = joins(corner - 1) && joins(corner + 1) ? around[corner] : own;
    const bool hasFace =
        own == Terrain::Solid && around[4] == own && isOpenTerrain(ground.valueOr(cell + Point{0, 2}, own));
    around[twoBelow] = hasFace ? Terrain::Safe : own;
    return around;
}

int unlikeness(const Neighbourhood& wanted, const Neighbourhood& example) {
    // The lower side counts most, since a wall shows its face there.
    constexpr std::array weights{24, 6, 24, 6, 28, 6, 24, 6, 5, 10'000};
    const auto joins = [](const Neighbourhood& around, std::size_t index) {
        return isOpenTerrain(around[index]) == isOpenTerrain(around[ownCell]);
    };
    int sum = 0;
    for (std::size_t index = 0; index < wanted.size(); ++index)
        // To a wall, what lies beyond the room is much like more wall. An edge that is drawn where there is
        // none shows more than one that is missing.
        if (wanted[index] != example[index])
            sum += weights[index] * (joins(wanted, index) == joins(example, index) ? 1
                                     : joins(wanted, index)                        ? 40
                                                                                   : 30);
    return sum;
}

/// The model's art, cell by cell.
class ModelArt {
public:
    ModelArt(const RoomChange& change, const std::vector<bool>& hasOwnTiles)
        : change_(change), hasVote_(change.model.size(), 1) {
        for (const RoomLayer& layer : change.drawn().layers)
            addLayer(layer, hasOwnTiles[signatures_.size()]);
        for (const std::vector<Socket>* sockets : {&change.model.sockets, &change.model.closed})
            for (const Socket& socket : *sockets)
                hasVote_.fill(socket.tiles(), 0);
        excludeProps();
    }

    /// Equal for cells that have the same tiles and values on a layer.
    std::uint64_t signatureOf(std::size_t layer, Point cell) const {
        return signatures_[layer].valueOr(cell, 0);
    }
    bool hasVote(Point cell) const { return hasVote_[cell] != 0; }

    /// Adds the tiles of the cell `from` to `tiles`, at the cell `to`.
    void copyTiles(std::size_t layer, Point from, Point to, bool isMirrored,
                   std::vector<PlacedTile>& tiles) const {
        const Size tile = change_.kit().inPixels({1, 1});
        const auto [first, end] = tilesAt_[layer].equal_range({from.y, from.x});
        for (auto found = first; found != end; ++found) {
            PlacedTile& copy = tiles.emplace_back(*found->second);
            copy.box = Orientation{isMirrored}
                           .of(copy.box.moved(-cellAt(from).scaled(tile).origin()), tile)
                           .moved(cellAt(to).scaled(tile).origin());
            copy.flips = Orientation{isMirrored}.of(copy.flips);
            copy.anchor = copy.box.centre();
        }
    }

private:
    void addLayer(const RoomLayer& layer, bool hasOwnTiles) {
        const RoomKit& kit = change_.kit();
        const bool isEmpty = layer.values.cells().empty() && (layer.tiles.empty() || !hasOwnTiles);
        Grid<std::uint64_t>& signatures = signatures_.emplace_back(isEmpty ? Size() : change_.model.size());
        auto& tilesAt = tilesAt_.emplace_back();
        const auto mix = [&signatures](Point cell, int number) {
            signatures[cell] = signatures[cell] * 0x100000001b3 + static_cast<std::uint64_t>(number) + 1;
        };
        for (const PlacedTile& placed :
             hasOwnTiles ? std::span(layer.tiles) : std::span<const PlacedTile>()) {
            // A tile that is larger than a cell belongs to more than its own, and is left alone.
            const Rect covered = kit.tilesOf(placed);
            if (covered.size().area() > 1 || !signatures.bounds().contains(covered))
                continue;
            tilesAt.emplace(std::pair(covered.y, covered.x), &placed);
            for (const int number : {placed.tileset, placed.tile, placed.flips.bits()})
                mix(covered.origin(), number);
            if (const TileData* data = kit.tilesets[placed.tileset]->dataOf(placed.tile);
                data != nullptr && soundsLikeDoor(data->type))
                hasVote_[covered.origin()] = 0;
        }
        forEachPoint(layer.values.cells().empty() ? Rect() : signatures.bounds(), [&](Point tile) {
            forEachPoint(cellsOnTile(tile, kit.tileSize, kit.layers[layer.layer].grid, layer.offset),
                         [&](Point cell) { mix(tile, layer.values.valueOr(cell, 0)); });
        });
    }

    void excludeProps() {
        constexpr std::size_t largestProp = 4;
        const Grid<Terrain>& ground = change_.model.ground;
        TileMask isSeen(ground.size());
        forEachPoint(ground.bounds(), [&](Point first) {
            std::vector<Point> cells;
            bool isFree = true;
            flood(first, [&](Point cell) {
                const Terrain terrain = ground.valueOr(cell, Terrain::Outside);
                isFree = isFree && terrain != Terrain::Outside;
                if (terrain != Terrain::Solid || std::exchange(isSeen[cell], 1) != 0)
                    return false;
                cells.push_back(cell);
                return true;
            });
            for (const Point cell :
                 isFree&& cells.size() <= largestProp ? std::span(cells) : std::span<Point>())
                hasVote_[cell] = 0;
        });
    }

    const RoomChange& change_;
    TileMask hasVote_;
    /// By the position of the layer in the room.
    std::vector<Grid<std::uint64_t>> signatures_;
    std::vector<std::multimap<std::pair<int, int>, const PlacedTile*>> tilesAt_;
};

/// The cells of one part of the model, by their neighbourhoods.
class Examples {
public:
    struct Match {
        /// Null if the model has no such ground.
        const std::vector<Point>* cells = nullptr;
        /// A class that is more like it in a mirror, or null.
        const std::vector<Point>* inMirror = nullptr;
    };

    Examples(const ModelArt& art, const Grid<Terrain>& ground, const Rect& area)
        : art_(art), ground_(ground) {
        forEachPoint(area.intersected(ground.bounds()), [&](Point cell) {
            if (art.hasVote(cell) && ground[cell] != Terrain::Outside)
                classes_[neighbourhoodOf(ground, cell)].push_back(cell);
        });
    }

    Match matchOf(const Grid<Terrain>& ground, Point cell) {
        const auto [known, isNew] = matches_.try_emplace(neighbourhoodOf(ground, cell));
        if (isNew) {
            const auto [cells, fault] = classLike(known->first);
            const auto [inMirror, faultInMirror] =
                fault == 0 ? std::pair(cells, 0) : classLike(neighbourhoodOf(ground, cell, true));
            known->second = {cells, faultInMirror < fault ? inMirror : nullptr};
        }
        return known->second;
    }

    /// Art that is the same in both classes has no left and right, and is not mirrored.
    bool isMirrored(Match match, std::size_t layer) {
        return match.inMirror != nullptr && !isUsual(usualIn(*match.inMirror, layer)[0], layer, *match.cells);
    }

    /// The cells of a class whose art on this layer is usual there.
    const std::vector<Point>& usualIn(const std::vector<Point>& cells, std::size_t layer) {
        std::vector<Point>& usual = usual_[{&cells, layer}];
        if (!usual.empty())
            return usual;
        std::map<std::uint64_t, int> votes;
        for (const Point cell : cells)
            ++votes[art_.signatureOf(layer, cell)];
        // Of two that are as common here, the one that is commoner elsewhere wins.
        const auto rankOf = [&](const auto& vote) {
            return std::pair(vote.second, totalOf(layer, vote.first));
        };
        const auto winner = *std::ranges::max_element(votes, {}, rankOf);
        // A corner is a class of one cell, so whatever stands there would win. Only walls need a tile for
        // each class.
        constexpr int fewestVotes = 3;
        if (winner.second < fewestVotes && winner.first != 0)
            if (const Point plain = plainCellLike(cells[0], layer);
                ground_[plain] != Terrain::Solid || art_.signatureOf(layer, plain) == 0)
                return usual = {plain};
        constexpr int fewestOfVariant = 4;
        std::ranges::copy_if(cells, std::back_inserter(usual), [&](Point cell) {
            const std::uint64_t art = art_.signatureOf(layer, cell);
            return art == winner.first ||
                   (winner.first != 0 && votes[art] >= fewestOfVariant && 2 * votes[art] >= winner.second);
        });
        return usual;
    }

    /// Whether the model's art at a cell is usual where the surroundings are these.
    bool suits(Point cell, std::size_t layer, Match match) {
        return match.cells == nullptr || (!isMirrored(match, layer) && isUsual(cell, layer, *match.cells));
    }

private:
    /// The nearest class, and how unlike it is. Of two that are as near, it is the larger.
    std::pair<const std::vector<Point>*, int> classLike(const Neighbourhood& wanted) const {
        if (const auto same = classes_.find(wanted); same != classes_.end())
            return {&same->second, 0};
        const std::vector<Point>* best = nullptr;
        std::pair<int, int> least(INT_MAX, 0);
        for (const auto& [around, cells] : classes_)
            if (const std::pair rank(unlikeness(wanted, around), -sizeOf(cells));
                rank < least && isOpenTerrain(wanted[ownCell]) == isOpenTerrain(around[ownCell]))
                std::tie(best, least) = std::pair(&cells, rank);
        return {best, least.first};
    }

    bool isUsual(Point cell, std::size_t layer, const std::vector<Point>& cells) {
        return std::ranges::any_of(usualIn(cells, layer), [&](Point other) {
            return art_.signatureOf(layer, other) == art_.signatureOf(layer, cell);
        });
    }

    /// A cell with the commonest art of the same ground. Of walls, only those beside open ground count.
    Point plainCellLike(Point cell, std::size_t layer) const {
        std::map<std::uint64_t, int> votes;
        int most = 0;
        const Terrain terrain = ground_[cell];
        for (const auto& [around, cells] : classes_)
            if (around[ownCell] == terrain && std::ranges::any_of(around, isOpenTerrain))
                for (const Point other : cells)
                    if (const int count = ++votes[art_.signatureOf(layer, other)]; count > most)
                        std::tie(cell, most) = std::pair(other, count);
        return cell;
    }

    int totalOf(std::size_t layer, std::uint64_t art) {
        const auto [totals, isNew] = totals_.try_emplace(layer);
        for (auto other = classes_.begin(); isNew && other != classes_.end(); ++other)
            for (const Point cell : other->second)
                ++totals->second[art_.signatureOf(layer, cell)];
        return totals->second[art];
    }

    const ModelArt& art_;
    const Grid<Terrain>& ground_;
    std::map<Neighbourhood, std::vector<Point>> classes_;
    std::map<Neighbourhood, Match> matches_;
    std::map<std::pair<const std::vector<Point>*, std::size_t>, std::vector<Point>> usual_;
    std::map<std::size_t, std::map<std::uint64_t, int>> totals_;
};

class ExampleCopier {
public:
    ExampleCopier(DrawnRoom& room, const RoomChange& change, const std::vector<EnumSet<Terrain>>& done)
        : room_(room), change_(change), done_(done), art_(change, layersWithOwnTiles(done)),
          added_(room.layers.size()), replaced_(room.layers.size()) {}

    void copy() && {
        constexpr int reachOfChange = 2;
        constexpr int searched = 12;
        TileMask isNear(change_.after.size());
        forEachPoint(isNear.bounds(), [&](Point cell) {
            if (change_.isChanged[cell] != 0)
                isNear.fill(cellAt(cell).grown(reachOfChange), 1);
        });
        forEachPoint(isNear.bounds(), [&](Point first) {
            std::vector<Point> group;
            Rect area;
            flood(first, [&](Point cell) {
                if (isNear.valueOr(cell, 0) == 0)
                    return false;
                isNear[group.emplace_back(cell)] = 0;
                area = area.united(cellAt(cell));
                return true;
            });
            if (!group.empty())
                copyInto(group, change_.isBlank ? change_.model.ground.bounds() : area.grown(searched));
        });
        for (std::size_t layer = 0; layer < added_.size(); ++layer) {
            std::vector<PlacedTile>& tiles = room_.layers[layer].tiles;
            std::erase_if(tiles, [&](const PlacedTile& placed) {
                const Rect covered = change_.kit().tilesOf(placed);
                return covered.size().area() == 1 && replaced_[layer].contains({covered.x, covered.y});
            });
            tiles.insert(tiles.end(), added_[layer].begin(), added_[layer].end());
        }
    }

private:
    static std::vector<bool> layersWithOwnTiles(const std::vector<EnumSet<Terrain>>& done) {
        std::vector<bool> layers;
        for (const EnumSet<Terrain> kinds : done)
            layers.push_back(kinds != everyTerrain);
        return layers;
    }

    void copyInto(const std::vector<Point>& cells, const Rect& searched) {
        Examples examples(art_, change_.model.ground, searched);
        for (const Point cell : cells) {
            if (change_.after[cell] == Terrain::Outside ||
                (change_.isChanged[cell] == 0 &&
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
        if (change_.isChanged[cell] != 0)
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
            replaced_[index].emplace(to.x, to.y);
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
    ModelArt art_;
    // By the position of the layer in the room.
    std::vector<std::vector<PlacedTile>> added_;
    std::vector<std::set<std::pair<int, int>>> replaced_;
};

} // namespace

void redrawByExample(DrawnRoom& room, const RoomChange& change, const std::vector<EnumSet<Terrain>>& done) {
    ExampleCopier(room, change, done).copy();
}

} // namespace mortar

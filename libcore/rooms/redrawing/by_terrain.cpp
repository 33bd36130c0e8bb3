// Problem: draw changed tiles of a Tiled layer with its terrain set, which may have corners, edges or both.
// Mortar knows what each *cell* is, but a terrain set colours the corners and edges between cells.
//
// Method: give each cell one colour: the painted one, or the one that the model's cells of the same ground
// mostly have. A corner or an edge between cells of one colour has that colour. Between two colours, the
// model is asked which it shows there, since designers differ: a wall may end at its cell's border, or half a
// cell within it. Corners and edges that touch no changed cell stay as they are. Then each cell whose wanted
// colours have changed takes a tile that has them or, as in Tiled's `WangFiller`, the fewest wrong ones.
//
// Cost: one pass over the model to learn from it, and one over the set's tiles for each cell that changes.

#include "libcore/base/random.h"
#include "libcore/rooms/redrawing/redrawing.h"

namespace mortar {
namespace {

// The colours of cells outside the room. A wall may be drawn as running on into the room beyond a door.
constexpr int outsideColour = -2;
constexpr int doorwayColour = -1;

/// The colour of each cell, in the room and round it.
struct CellColours {
    Grid<int> inside;
    /// The cells beyond each open socket and its two jambs.
    std::vector<Rect> doorways;

    int at(Point cell) const {
        const int colour = inside.valueOr(cell, outsideColour);
        const auto holdsCell = [cell](const Rect& doorway) { return doorway.contains(cell); };
        return colour == outsideColour && std::ranges::any_of(doorways, holdsCell) ? doorwayColour : colour;
    }
};

/// Counts values, and gives the commonest.
class ColourVotes {
public:
    void add(int colour) { ++votes_[colour]; }
    bool has(int colour) const { return votes_.contains(colour); }
    /// `usual` if there is none but `except`.
    int winner(int usual, std::optional<int> except = {}) const {
        int most = 0;
        for (const auto& [colour, count] : votes_)
            if (colour != except && count > most)
                std::tie(usual, most) = std::tie(colour, count);
        return usual;
    }

private:
    std::map<int, int> votes_;
};

/// What a layer has at one cell.
struct TerrainCell {
    /// A foreign tile is one that the set does not have, such as a wall with a torch.
    enum class Holds : std::uint8_t { Nothing, Terrain, Foreign };

    Holds holds = Holds::Nothing;
    WangId id{};
};

class TerrainFiller {
public:
    TerrainFiller(const RoomChange& change, const RoomLayer& modelLayer, int tileset, int set)
        : change_(change), kit_(change.kit()), layer_(modelLayer.layer), tileset_(tileset), setIndex_(set),
          set_(kit_.tilesets[tileset]->wangSets[set]) {
        for (const WangSet::Entry& entry : set_.tiles) {
            idOfTile_[entry.tile] = entry.id;
            for (std::size_t index = 0; index < entry.id.size(); ++index)
                isUsed_[index % 2] = isUsed_[index % 2] || entry.id[index] != 0;
        }
        for (const WangSet::Entry& entry : set_.tiles)
            hasOpenSides_ = hasOpenSides_ || entry.id[isUsed_[0] ? 0 : 1] == 0;
        const Grid<TerrainCell> cells = cellsOf(modelLayer, change.model.size());
        learnColours(cells);
        learnBorders(cells, coloursOf(cells, change.model.ground));
    }

    EnumSet<Terrain> handled() const { return handled_; }
    /// For a set that is not the layer's own.
    void keepToPaint() { handled_ = {}; }

    void fill(RoomLayer& layer) const {
        const Grid<TerrainCell> cells = cellsOf(layer, change_.after.size());
        const CellColours coloursBefore = coloursOf(cells, change_.before);
        CellColours coloursAfter{
            coloursBefore.inside,
            doorwaysOf(change_.after, change_.isBlank ? change_.openEnds : change_.model.sockets)};
        const Grid<int>& before = coloursBefore.inside;
        Grid<int>& after = coloursAfter.inside;
        TileMask isNear(after.size());
        TileMask isNearPaint(after.size());
        forEachPoint(after.bounds(), [&](Point cell) {
            if (change_.isChanged[cell] == 0 || (handled_.empty() && paintAt(cell) == nullptr))
                return;
            after[cell] = wantedColourAt(cell, before[cell]);
            (paintAt(cell) == nullptr ? isNear : isNearPaint).fill(cellAt(cell).grown(1), 1);
        });

        TileMask isReplaced(after.size());
        std::vector<PlacedTile> added;
        forEachPoint(after.bounds(), [&](Point cell) {
            const bool isOwn =
                isNearPaint[cell] != 0 || (isNear[cell] != 0 && handled_.contains(change_.after[cell]));
            const bool isProp = cells[cell].holds == TerrainCell::Holds::Foreign && after[cell] == 0 &&
                                change_.isChanged[cell] == 0;
            if (!isOwn || isProp)
                return;
            const TerrainCell& drawn = cells[cell];
            const WangId old =
                drawn.holds == TerrainCell::Holds::Terrain ? drawn.id : idAt(coloursBefore, cell);
            const WangId id = mergedId(old, coloursBefore, coloursAfter, cell);
            const bool isStale = drawn.holds != TerrainCell::Holds::Terrain && change_.isChanged[cell] != 0;
            const bool shows = after[cell] > 0 || (after[cell] == 0 && id != WangId() && !isUsed_[0]);
            if (!isStale && before[cell] == after[cell] && (id == old || (!shows && old == WangId())))
                return;
            isReplaced[cell] = 1;
            if (shows)
                added.push_back(tileFor(id, cell, layer));
        });
        std::erase_if(layer.tiles, [&](const PlacedTile& placed) {
            return isReplaced.valueOr(kit_.tileOf(placed.anchor), 0) != 0;
        });
        layer.tiles.insert(layer.tiles.end(), added.begin(), added.end());
    }

private:
    static std::size_t classOf(Terrain ground) { return ground == Terrain::Solid ? 1 : 0; }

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
        return ground == change_.before[cell] && present > 0 ? present : colourOfClass_[classOf(ground)];
    }

    Grid<TerrainCell> cellsOf(const RoomLayer& layer, Size size) const {
        Grid<TerrainCell> cells(size);
        for (const PlacedTile& placed : layer.tiles) {
            const Point cell = kit_.tileOf(placed.anchor);
            const auto known = placed.tileset == tileset_ ? idOfTile_.find(placed.tile) : idOfTile_.end();
            cells.fill(cellAt(cell),
                       known == idOfTile_.end()
                           ? TerrainCell{TerrainCell::Holds::Foreign}
                           : TerrainCell{TerrainCell::Holds::Terrain, flipped(known->second, placed.flips)});
        }
        return cells;
    }

    /// Finds the usual colours of open and of solid cells.
    void learnColours(const Grid<TerrainCell>& cells) {
        std::array<ColourVotes, 2> holdings;
        std::array<ColourVotes, 2> colours;
        forEachPoint(cells.bounds(), [&](Point cell) {
            const Terrain ground = change_.model.ground[cell];
            if (ground != Terrain::Safe && ground != Terrain::Solid)
                return;
            holdings[classOf(ground)].add(static_cast<int>(cells[cell].holds));
            for (const int colour : cells[cell].id)
                if (colour != 0)
                    colours[classOf(ground)].add(colour);
        });
        for (const Terrain ground : {Terrain::Safe, Terrain::Solid}) {
            const std::size_t own = classOf(ground);
            const auto usual = static_cast<TerrainCell::Holds>(holdings[own].winner(0));
            // A wall's tile may be half floor, so the floor's colour does not count there.
            if (usual == TerrainCell::Holds::Terrain)
                colourOfClass_[own] = colours[own].winner(std::max(1, colourOfClass_[0]), colourOfClass_[0]);
            // What a layer of walls has on the floor, such as their shadows, is left to examples.
            const bool hasOnlyForeign = !holdings[own].has(static_cast<int>(TerrainCell::Holds::Terrain)) &&
                                        holdings[own].has(static_cast<int>(TerrainCell::Holds::Foreign));
            if (usual != TerrainCell::Holds::Foreign && !hasOnlyForeign)
                handled_.insert(ground);
        }
    }

    int colourOfCell(const Grid<TerrainCell>& cells, Point cell, Terrain ground) const {
        const int usual = colourOfClass_[classOf(ground)];
        const TerrainCell& drawn = cells[cell];
        ColourVotes votes;
        if (drawn.holds == TerrainCell::Holds::Terrain) {
            for (const int colour : drawn.id)
                votes.add(colour);
            // The rim of a corner set may lie on the cells beside the terrain.
            const bool isUsual = usual == 0 ? !isUsed_[0] && !isWhole(drawn.id) : includes(drawn.id, usual);
            return isUsual ? usual : votes.winner(std::max(1, usual), 0);
        }
        // A foreign tile is of the terrain that its neighbours join it with.
        for (std::size_t index = isUsed_[0] ? 0 : 1;
             index < wangSteps.size() && drawn.holds == TerrainCell::Holds::Foreign; index += 2)
            votes.add(cells.valueOr(cell + wangSteps[index], {}).id[(index + 4) % wangSteps.size()]);
        return votes.winner(0, 0);
    }

    static bool isWhole(const WangId& id) { return id[1] != 0 && id[3] != 0 && id[5] != 0 && id[7] != 0; }

    static std::vector<Rect> doorwaysOf(const Grid<Terrain>& ground, const std::vector<Socket>& sockets) {
        std::vector<Rect> doorways;
        for (const Socket& socket : sockets) {
            const Point along = isHorizontal(socket.side) ? Point{1, 0} : Point{0, 1};
            if (isOpenTerrain(ground.valueOr(socket.cell, Terrain::Outside)))
                doorways.push_back(socket.beyond().moved(along).united(socket.beyond().moved(-along)));
        }
        return doorways;
    }

    CellColours coloursOf(const Grid<TerrainCell>& cells, const Grid<Terrain>& ground) const {
        CellColours colours{Grid<int>(cells.size(), outsideColour),
                            doorwaysOf(ground, change_.model.sockets)};
        forEachPoint(cells.bounds(), [&](Point cell) {
            if (ground[cell] != Terrain::Outside)
                colours.inside[cell] = colourOfCell(cells, cell, ground[cell]);
        });
        return colours;
    }

    /// The cells beside `cell` that share one of its edges or corners. An edge has one, three times.
    static std::array<Point, 3> cellsAround(Point cell, std::size_t index) {
        const std::size_t side = index % 2;
        return {cell + wangSteps[index], cell + wangSteps[index - side],
                cell + wangSteps[(index + side) % wangSteps.size()]};
    }

    /// Whether it is a corner, the cell's own colour, and another that meets it there, if any does.
    using Border = std::tuple<std::size_t, int, int>;
    static Border borderAt(const CellColours& colours, Point cell, std::size_t index) {
        const int own = colours.at(cell);
        int other = own;
        for (const Point near : cellsAround(cell, index))
            if (const int colour = colours.at(near); colour != own && (other == own || colour > other))
                other = colour;
        return {index % 2, own, other};
    }

    void learnBorders(const Grid<TerrainCell>& cells, const CellColours& colours) {
        forEachPoint(cells.bounds(), [&](Point cell) {
            for (std::size_t index = 0;
                 index < wangSteps.size() && cells[cell].holds != TerrainCell::Holds::Foreign; ++index)
                if (const Border border = borderAt(colours, cell, index);
                    std::get<1>(border) != std::get<2>(border))
                    borders_[border].add(cells[cell].id[index]);
        });
    }

    std::uint8_t colourAt(const CellColours& colours, Point cell, std::size_t index) const {
        const Border border = borderAt(colours, cell, index);
        const auto [isCorner, own, other] = border;
        int colour = own;
        if (const auto known = borders_.find(border); known != borders_.end())
            colour = known->second.winner(0);
        else if (other != own && other >= 0)
            colour = hasOpenSides_ && (isUsed_[0] || std::min(own, other) > 0)
                         ? 0
                         : paintedColourAt(cell, index).value_or(std::max(own, other));
        return static_cast<std::uint8_t>(isUsed_[isCorner] ? std::max(0, colour) : 0);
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
            id[index] = colourAt(colours, cell, index);
        return id;
    }

    WangId mergedId(WangId id, const CellColours& before, const CellColours& after, Point cell) const {
        const auto differs = [&](Point near) { return before.at(near) != after.at(near); };
        for (std::size_t index = 0; index < id.size(); ++index)
            if (differs(cell) || std::ranges::any_of(cellsAround(cell, index), differs))
                id[index] = colourAt(after, cell, index);
        return id;
    }

    PlacedTile tileFor(const WangId& wanted, Point cell, const RoomLayer& layer) const {
        std::vector<std::pair<int, int>> best;
        std::vector<double> weights;
        int fewest = INT_MAX;
        for (const int flips : set_.flips) {
            for (const WangSet::Entry& entry : set_.tiles) {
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
    int layer_;
    int tileset_;
    int setIndex_;
    const WangSet& set_;
    std::map<int, WangId> idOfTile_;
    /// Whether the set has colours on edges, and on corners.
    std::array<bool, 2> isUsed_{};
    /// Whether its terrain borders on nothing, as that of a blob set does.
    bool hasOpenSides_ = false;
    /// Of open cells, and of solid ones.
    std::array<int, 2> colourOfClass_{};
    EnumSet<Terrain> handled_;
    std::map<Border, ColourVotes> borders_;
};

} // namespace

EnumSet<Terrain> redrawByTerrain(RoomLayer& layer, int position, const RoomChange& change) {
    const RoomLayer& model = change.drawn().layers[position];
    // Each set as its tileset, and its position there. One that is painted comes after the layer's own.
    std::vector<std::pair<int, int>> sets;
    const auto [own, tiles] = commonestWangSet(change.kit(), model.tiles);
    const bool isTerrainLayer = 4 * tiles > std::ssize(model.tiles);
    if (isTerrainLayer)
        sets.push_back(own);
    for (const Material* paint : change.paint.cells())
        if (paint != nullptr && paint->layer == layer.layer && paint->tileset != none &&
            !includes(sets, std::pair(paint->tileset, paint->set)))
            sets.emplace_back(paint->tileset, paint->set);

    EnumSet<Terrain> handled;
    for (const auto& set : sets) {
        const bool isOwn = isTerrainLayer && set == own;
        TerrainFiller filler(change, model, set.first, set.second);
        if (isOwn)
            handled = filler.handled();
        else
            filler.keepToPaint();
        filler.fill(layer);
    }
    return handled;
}

} // namespace mortar

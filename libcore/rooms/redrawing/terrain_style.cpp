// Problem: Mortar knows what each *cell* is, but a terrain set colours the corners and edges between cells.
//
// Method: give each cell one colour, the one that the prefab's cells of the same ground mostly have. A corner
// or an edge between cells of one colour has that colour. Between two colours, it has the one that the prefab
// mostly shows there, since designers differ: a wall may end at its cell's border, or half a cell within it.

#include "libcore/rooms/redrawing/terrain_style.h"

namespace mortar {
namespace {

bool isWhole(const WangId& id) {
    return id[1] != 0 && id[3] != 0 && id[5] != 0 && id[7] != 0;
}

} // namespace

std::array<Point, 3> cellsAround(Point cell, std::size_t index) {
    const std::size_t side = index % 2;
    return {cell + eightSteps[index], cell + eightSteps[index - side],
            cell + eightSteps[(index + side) % eightSteps.size()]};
}

std::vector<Rect> doorwaysOf(const Grid<Terrain>& ground, const std::vector<Socket>& sockets) {
    std::vector<Rect> doorways;
    for (const Socket& socket : sockets) {
        const Point along = isHorizontal(socket.side) ? Point{1, 0} : Point{0, 1};
        if (isOpenTerrain(ground.valueOr(socket.cell, Terrain::Outside)))
            doorways.push_back(socket.beyond().moved(along).united(socket.beyond().moved(-along)));
    }
    return doorways;
}

TerrainStyle::TerrainStyle(const RoomKit& kit, const Prefab& prefab, const RoomLayer& layer, int tileset,
                           int set)
    : kit_(kit), prefab_(prefab), tileset_(tileset), set_(kit.tilesets[tileset]->wangSets[set]) {
    for (const WangSet::Entry& entry : set_.tiles) {
        idOfTile_[entry.tile] = entry.id;
        for (std::size_t index = 0; index < entry.id.size(); ++index)
            (index % 2 == 0 ? hasEdges_ : hasCorners_) |= entry.id[index] != 0;
    }
    for (const WangSet::Entry& entry : set_.tiles)
        hasOpenSides_ = hasOpenSides_ || entry.id[hasEdges_ ? 0 : 1] == 0;
    const TileMask all(prefab.size(), 1);
    const Grid<TerrainCell> cells = cellsOf(layer, all);
    learnColours(cells);
    learnBorders(cells, coloursOf(cells, prefab.ground, all));
}

Grid<TerrainCell> TerrainStyle::cellsOf(const RoomLayer& layer, const TileMask& isWanted) const {
    Grid<TerrainCell> cells(isWanted.size());
    for (const PlacedTile& placed : layer.tiles) {
        const Point cell = kit_.tileOf(placed.anchor);
        if (isWanted.valueOr(cell, 0) == 0)
            continue;
        const auto known = placed.tileset == tileset_ ? idOfTile_.find(placed.tile) : idOfTile_.end();
        cells[cell] = known == idOfTile_.end()
                          ? TerrainCell{TerrainCell::Holds::Foreign}
                          : TerrainCell{TerrainCell::Holds::Terrain, flipped(known->second, placed.flips)};
    }
    return cells;
}

CellColours TerrainStyle::coloursOf(const Grid<TerrainCell>& cells, const Grid<Terrain>& ground,
                                    const TileMask& isWanted) const {
    CellColours colours{Grid<int>(cells.size(), outsideColour), doorwaysOf(ground, prefab_.sockets)};
    forEachPoint(cells.bounds(), [&](Point cell) {
        if (isWanted[cell] != 0 && ground[cell] != Terrain::Outside)
            colours.inside[cell] = colourOfCell(cells, cell, ground[cell]);
    });
    return colours;
}

std::uint8_t TerrainStyle::colourAt(const CellColours& colours, Point cell, std::size_t index,
                                    std::optional<int> painted) const {
    const Border border = borderAt(colours, cell, index);
    const auto [isCorner, own, other] = border;
    int colour = own;
    if (const auto known = borders_.find(border); known != borders_.end())
        colour = known->second.winner(0);
    else if (other != own && other >= 0)
        colour = hasOpenSides_ && (hasEdges_ || std::min(own, other) > 0)
                     ? 0
                     : painted.value_or(std::max(own, other));
    return static_cast<std::uint8_t>((isCorner ? hasCorners_ : hasEdges_) ? std::max(0, colour) : 0);
}

TerrainStyle::Border TerrainStyle::borderAt(const CellColours& colours, Point cell, std::size_t index) {
    const int own = colours.at(cell);
    int other = own;
    for (const Point near : cellsAround(cell, index))
        if (const int colour = colours.at(near); colour != own && (other == own || colour > other))
            other = colour;
    return {index % 2 != 0, own, other};
}

void TerrainStyle::learnColours(const Grid<TerrainCell>& cells) {
    std::array<Votes<int>, 2> holdings;
    std::array<Votes<int>, 2> colours;
    forEachPoint(cells.bounds(), [&](Point cell) {
        const Terrain ground = prefab_.ground[cell];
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
        const bool hasOnlyForeign =
            holdings[own].countOf(static_cast<int>(TerrainCell::Holds::Terrain)) == 0 &&
            holdings[own].countOf(static_cast<int>(TerrainCell::Holds::Foreign)) > 0;
        if (usual != TerrainCell::Holds::Foreign && !hasOnlyForeign)
            handled_.insert(ground);
    }
}

void TerrainStyle::learnBorders(const Grid<TerrainCell>& cells, const CellColours& colours) {
    forEachPoint(cells.bounds(), [&](Point cell) {
        for (std::size_t index = 0;
             index < eightSteps.size() && cells[cell].holds != TerrainCell::Holds::Foreign; ++index)
            if (const Border border = borderAt(colours, cell, index);
                std::get<1>(border) != std::get<2>(border))
                borders_[border].add(cells[cell].id[index]);
    });
}

int TerrainStyle::colourOfCell(const Grid<TerrainCell>& cells, Point cell, Terrain ground) const {
    const int usual = colourOfClass_[classOf(ground)];
    const TerrainCell& drawn = cells[cell];
    Votes<int> votes;
    if (drawn.holds == TerrainCell::Holds::Terrain) {
        for (const int colour : drawn.id)
            votes.add(colour);
        // The rim of a corner set may lie on the cells beside the terrain.
        const bool isUsual = usual == 0 ? !hasEdges_ && !isWhole(drawn.id) : includes(drawn.id, usual);
        return isUsual ? usual : votes.winner(std::max(1, usual), 0);
    }
    // A foreign tile is of the terrain that its neighbours join it with.
    for (std::size_t index = hasEdges_ ? 0 : 1;
         index < eightSteps.size() && drawn.holds == TerrainCell::Holds::Foreign; index += 2)
        votes.add(cells.valueOr(cell + eightSteps[index], {}).id[(index + 4) % eightSteps.size()]);
    return votes.winner(0, 0);
}

} // namespace mortar

#pragma once

#include "libcore/base/votes.h"
#include "libcore/rooms/sources/ground.h"
#include "libcore/rooms/sources/source.h"

namespace mortar {

// The colours of cells outside the room. A wall may be drawn as running on into the room beyond a door.
inline constexpr int outsideColour = -2;
inline constexpr int doorwayColour = -1;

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

/// What a layer has at one cell.
struct TerrainCell {
    /// A foreign tile is one that the set does not have, such as a wall with a torch.
    enum class Holds : std::uint8_t { Nothing, Terrain, Foreign };

    Holds holds = Holds::Nothing;
    WangId id{};
};

/// The cells beside `cell` that share one of its edges or corners. An edge has one, three times.
std::array<Point, 3> cellsAround(Point cell, std::size_t index);
/// As `CellColours` has them.
std::vector<Rect> doorwaysOf(const Grid<Terrain>& ground, const std::vector<Socket>& sockets);

/// How one layer of a prefab uses one of Tiled's terrain sets.
class TerrainStyle {
public:
    TerrainStyle(const RoomKit& kit, const Prefab& prefab, const RoomLayer& layer, int tileset, int set);

    const WangSet& set() const { return set_; }
    bool hasEdges() const { return hasEdges_; }
    /// The kinds of ground that the layer draws with the set, or leaves empty.
    EnumSet<Terrain> handled() const { return handled_; }
    int usualColourOf(Terrain ground) const { return colourOfClass_[classOf(ground)]; }

    // These two look only at the cells where `isWanted` is not 0.
    Grid<TerrainCell> cellsOf(const RoomLayer& layer, const TileMask& isWanted) const;
    CellColours coloursOf(const Grid<TerrainCell>& cells, const Grid<Terrain>& ground,
                          const TileMask& isWanted) const;

    /// The colour of one of a cell's edges or corners. `painted` is that of a painted cell beside it.
    std::uint8_t colourAt(const CellColours& colours, Point cell, std::size_t index,
                          std::optional<int> painted) const;

private:
    /// Whether it is a corner, the cell's own colour, and another that meets it there, if any does.
    using Border = std::tuple<bool, int, int>;

    static std::size_t classOf(Terrain ground) { return ground == Terrain::Solid ? 1 : 0; }
    static Border borderAt(const CellColours& colours, Point cell, std::size_t index);
    /// Finds the usual colours of open and of solid cells.
    void learnColours(const Grid<TerrainCell>& cells);
    void learnBorders(const Grid<TerrainCell>& cells, const CellColours& colours);
    int colourOfCell(const Grid<TerrainCell>& cells, Point cell, Terrain ground) const;

    const RoomKit& kit_;
    const Prefab& prefab_;
    int tileset_;
    const WangSet& set_;
    std::map<int, WangId> idOfTile_;
    // Where the set has colours.
    bool hasEdges_ = false;
    bool hasCorners_ = false;
    /// Whether its terrain borders on nothing, as that of a blob set does.
    bool hasOpenSides_ = false;
    /// Of open cells, and of solid ones.
    std::array<int, 2> colourOfClass_{};
    EnumSet<Terrain> handled_;
    std::map<Border, Votes<int>> borders_;
};

} // namespace mortar

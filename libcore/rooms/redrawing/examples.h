#pragma once

#include "libcore/base/votes.h"
#include "libcore/rooms/sources/ground.h"
#include "libcore/rooms/sources/source.h"

namespace mortar {

/// A cell's eight neighbours in the order of `eightSteps`, the cell two below, and the cell itself.
using Neighbourhood = std::array<Terrain, 10>;
inline constexpr std::size_t twoBelow = 8;
inline constexpr std::size_t ownCell = 9;

Neighbourhood neighbourhoodOf(const Grid<Terrain>& ground, Point cell, bool isMirrored = false);

/// A prefab's art, cell by cell. Layers are given by their positions in its room.
class PrefabArt {
public:
    /// `isCopied` says for each layer whether its tiles can serve as examples. Its values always can.
    PrefabArt(const RoomKit& kit, const Prefab& prefab, const std::vector<bool>& isCopied);

    const Grid<Terrain>& ground() const { return prefab_.ground; }
    /// Equal for cells that have the same tiles and values on a layer.
    std::uint64_t signatureOf(std::size_t layer, Point cell) const {
        return signatures_[layer].valueOr(cell, 0);
    }
    bool hasVote(Point cell) const { return hasVote_[cell] != 0; }

    /// Adds the tiles of the cell `from` to `tiles`, at the cell `to`.
    void copyTiles(std::size_t layer, Point from, Point to, bool isMirrored,
                   std::vector<PlacedTile>& tiles) const;

private:
    /// A tile after the row and the column of its cell.
    using TileAt = std::pair<std::pair<int, int>, const PlacedTile*>;

    void addLayer(const RoomLayer& layer, bool isCopied);
    void excludeProps();

    const RoomKit& kit_;
    const Prefab& prefab_;
    TileMask hasVote_;
    std::vector<Grid<std::uint64_t>> signatures_;
    /// In the order of their cells.
    std::vector<std::vector<TileAt>> tiles_;
};

/// The cells of one part of a prefab, sorted into classes by their neighbourhoods.
class Examples {
public:
    struct Match {
        /// Null if the prefab has no such ground.
        const std::vector<Point>* cells = nullptr;
        /// A class that is more like it in a mirror, or null.
        const std::vector<Point>* inMirror = nullptr;
    };

    Examples(const PrefabArt& art, const Rect& area);

    Match matchOf(const Grid<Terrain>& ground, Point cell);
    /// Art that is the same in both classes has no left and right, and is not mirrored.
    bool isMirrored(Match match, std::size_t layer);
    /// The cells of a class whose art on this layer is usual there.
    const std::vector<Point>& usualIn(const std::vector<Point>& cells, std::size_t layer);
    /// Whether the prefab's art at a cell is usual where the surroundings are these.
    bool suits(Point cell, std::size_t layer, Match match);

private:
    /// The nearest class, and how unlike it is. Of two that are as near, it is the larger.
    std::pair<const std::vector<Point>*, int> classLike(const Neighbourhood& wanted) const;
    bool isUsual(Point cell, std::size_t layer, const std::vector<Point>& cells);
    /// A cell with the commonest art of the same ground. Of walls, only those beside open ground count.
    Point plainCellLike(Point cell, std::size_t layer) const;
    /// For a wall whose art is rare: a cell with the same surroundings in a mirror, if that shows the art to
    /// be an ornament.
    std::optional<Point> plainTwinOf(Point cell, std::size_t layer);
    int totalOf(std::size_t layer, Point cell);

    const PrefabArt& art_;
    const Grid<Terrain>& ground_;
    std::map<Neighbourhood, std::vector<Point>> classes_;
    std::map<Neighbourhood, Match> matches_;
    std::map<std::pair<const std::vector<Point>*, std::size_t>, std::vector<Point>> usual_;
    std::map<std::size_t, Votes<std::uint64_t>> totals_;
};

} // namespace mortar

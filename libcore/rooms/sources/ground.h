#pragma once

#include "libcore/rooms/sources/source.h"

namespace mortar {

/// Not 0 at the tiles that have something.
using TileMask = Grid<std::uint8_t>;

/// Whether the layer, or a group that it lies in, has this name in any letter case.
bool isCalled(const MapLayer& layer, std::string_view name);

/// Whether the object's type or name is this, in any letter case. "*door*" stands for all that hold the word.
bool isOfType(const MapObject& object, const std::string& type);

/// The tiles that have this among their tags, and the cells of an IntGrid's value of this name.
TileMask taggedTiles(const RoomKit& kit, const DrawnRoom& room, const std::string& tag);

/// Whether an object has a tile that makes it solid.
bool hasSolidTile(const RoomKit& kit, const MapObject& object, const TerrainPick& pick);

TileMask pickedTiles(const RoomKit& kit, const DrawnRoom& room, const TerrainPick& pick);
Grid<Terrain> groundOf(const RoomKit& kit, const DrawnRoom& room, const TerrainPick& pick, Outline outline);

/// Whether a tile's collision shape has an edge that is neither level nor upright.
bool isSlanted(const TileData& tile);
/// Gives the tiles of a room's ground the terrains that are picked for them.
void addTerrains(Grid<Terrain>& ground, const RoomKit& kit, const DrawnRoom& room,
                 const std::map<Terrain, TerrainPick>& picks);

/// Where another room could lie: around the room's box, and within it where the room leaves a way in.
class Surroundings {
public:
    explicit Surroundings(const Grid<Terrain>& ground);

    bool contain(Point tile) const { return outside_.valueOr(tile, 1) != 0; }
    /// Whether this is a tile of the room, with none beyond it on that side.
    bool isEdge(Point tile, Side side) const { return !contain(tile) && contain(tile + stepTowards(side)); }
    bool isEdge(const Rect& tiles, Side side) const;

private:
    TileMask outside_;
};

/// Boxes that do not overlap, and together are what a room takes.
std::vector<Rect> footprintOf(const Grid<Terrain>& ground);

} // namespace mortar

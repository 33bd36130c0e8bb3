#pragma once

#include "libcore/rooms/redrawing/room_change.h"

#include <set>

namespace mortar {

/// Gives a room the art of its changed tiles, by the source's own means: a layer's auto-layer rules, or else
/// its Tiled terrain, or else examples from the prefab. Tiles that no change can have touched stay as they
/// are.
void redrawTiles(DrawnRoom& room, const RoomChange& change);

/// Then walls that are objects gain or lose the same tiles. Objects keep their positions, so this returns for
/// each layer those that the caller must remove.
std::vector<std::set<int>> redrawObjects(DrawnRoom& room, const RoomChange& change);

/// For a dungeon that release 0.2.0 has stored: draws the seals and doors that turn the prefab's ground into
/// `fitted` as that release did. Returns what is left to draw, which is what was painted.
RoomChange restoreFormat2Seals(DrawnRoom& room, RoomChange change, const Grid<Terrain>& fitted);

/// A room of this size with the prefab's layers, and nothing on them.
DrawnRoom blankRoomLike(const DrawnRoom& original, const RoomKit& kit, Size size);

// The parts of `redrawTiles`, each in a file of its own.

inline constexpr EnumSet<Terrain> everyTerrain{Terrain::Safe,     Terrain::Hazard, Terrain::Solid,
                                               Terrain::Platform, Terrain::Ladder, Terrain::Slope,
                                               Terrain::Water};

/// Runs a layer's rules where the room's IntGrid now differs from the prefab's, or on all of a corridor.
void redrawByRules(DrawnRoom& room, RoomLayer& layer, const RoomChange& change);

/// Redraws the terrain tiles of the room's layer at this position. Returns the kinds of ground that the
/// layer draws with terrain, or leaves empty; none if it has no terrain.
EnumSet<Terrain> redrawByTerrain(RoomLayer& layer, int position, const RoomChange& change);

/// For each of the room's layers, `done` has the kinds of ground whose tiles are drawn by other means. The
/// values of IntGrids are always taken from examples.
void redrawByExample(DrawnRoom& room, const RoomChange& change, const std::vector<EnumSet<Terrain>>& done);

} // namespace mortar

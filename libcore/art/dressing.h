#pragma once

#include "libcore/art/look.h"
#include "libcore/model/level_contents.h"

namespace mortar {

// Chunk rooms become a map: each place gets the tiles of a look that draw it.

/// From the bottom up. Objects lie under the last.
enum class ChunkLayer : std::uint8_t { Floor, Carpets, Hazards, Walls, Locks, Leaves, Ornaments, Overhead };
inline constexpr std::array<std::string_view, 8> chunkLayerNames{"floor", "carpets", "hazards",   "walls",
                                                                 "locks", "leaves",  "ornaments", "overhead"};

constexpr std::size_t indexOf(ChunkLayer layer) {
    return static_cast<std::size_t>(layer);
}

/// Whether a map's sheets say what each tile is, with the terrains that an editor paints with.
enum class TileNotes : std::uint8_t { None, ForEditors };

/// With its floors, their sheets, its objects and its layers, which are still empty. The objects lie where
/// the contents have them.
Map undressedMap(const LevelContents& rooms, const Look& look, TileNotes notes = TileNotes::None,
                 const StopToken& stop = {});
/// Without a look.
std::vector<MapFloor> mapFloorsOf(const FloorBands& bands);
/// A tile depends only on its place and the neighbours, so any part of one floor can be dressed alone.
void dress(Map& map, const LevelContents& rooms, const Look& look, std::span<const Rect> areas);
inline void dress(Map& map, const LevelContents& rooms, const Look& look, const Rect& area) {
    dress(map, rooms, look, {&area, 1});
}

/// `area` is in tiles.
Image drawContents(const LevelContents& rooms, const Look& look, const Rect& area);

/// A room of at least 7x5 tiles that shows off a tile set. Its second row, from the left, has wall, floor,
/// the player and water.
LevelContents sampleRoom(Size size);

} // namespace mortar

#pragma once

#include "libcore/base/geometry/geometry.h"

/// Input past these is refused before memory is taken for it. docs/files.md lists them.
namespace mortar::limits {

inline constexpr int imageSide = 8192;
/// Of one sheet, and their pixels together.
inline constexpr int layers = 64;
inline constexpr std::int64_t layerPixels = 128'000'000;
inline constexpr double tileWeight = 1e6;
/// Of one animation on a sheet, and the milliseconds of one frame.
inline constexpr int frames = 64;
inline constexpr int frameTime = 60'000;
/// Of a role whose art is larger than a tile.
inline constexpr Size largestBlock{8, 8};
/// A furnished map as one picture. Maps are long and mostly empty, so this limits the area, not a side.
inline constexpr std::int64_t picturePixels = 256'000'000;
inline constexpr std::int64_t mapTiles = 100'000'000;

inline constexpr int rooms = 5000;
inline constexpr int roomSide = 16;
inline constexpr int floors = 200;
/// Between the same two rooms.
inline constexpr int parallelStairs = 4;
/// Of a recipe's box, in the layout's cells.
inline constexpr int boxSide = 100'000;
inline constexpr int fillersOnLink = 100;
inline constexpr int exitTries = 1000;
inline constexpr int rules = 100;
inline constexpr int countLimit = rooms * roomSide * roomSide;
inline constexpr int nameLength = 200;
inline constexpr Size smallestChunk{11, 9};
inline constexpr Size largestChunk{64, 64};
inline constexpr int links = 3 * rooms;
/// Of a recipe; and in one room or one lock.
inline constexpr int keys = 1000;
inline constexpr int keysInOnePlace = 32;
inline constexpr int properties = 200;
inline constexpr int propertyText = 10'000;
inline constexpr int tileKinds = 64;
inline constexpr Size largestObject{8, 8};
/// Of a spawn table's entry, and what a room may spend on one table.
inline constexpr int spawnCost = 1'000'000;
/// Of each kind: a recipe's own templates, patterns, object types and spawn tables.
inline constexpr int drawings = 500;
inline constexpr int smallestDrawing = 7;
inline constexpr int largestDrawing = roomSide * largestChunk.width;
/// How far from the middle a room may lie in the editor's graph.
inline constexpr int graphReach = 100'000;
/// Of one source of rooms. Layer cells count whether or not they hold a tile.
inline constexpr int prefabs = 2000;
inline constexpr int sourceTiles = 4'000'000;
inline constexpr int sourceCells = 64'000'000;
inline constexpr int sourceObjects = 200'000;
inline constexpr std::int64_t sourcePixels = 128'000'000;
inline constexpr int sourceMegabytes = 256;
inline constexpr int sources = 500;
/// Of one prefab. Its side is in tiles.
inline constexpr int prefabSide = 1024;
inline constexpr int prefabLayers = 100;
inline constexpr int prefabSockets = 32;
inline constexpr int prefabStairs = 32;
inline constexpr int prefabTileSize = 512;
/// How far from a room anything in it may lie, and how large it may be.
inline constexpr int pixelReach = 1 << 24;
inline constexpr double prefabWeight = 1e6;
inline constexpr int declaredWays = 100;
/// Of a routed corridor, in tiles.
inline constexpr int corridorLength = 500;
inline constexpr int corridorWidth = 32;
/// Of one source: the choices of art for its doors. Of a recipe: the materials that can be painted.
inline constexpr int doorLooks = 200;
inline constexpr int materials = 48;

/// Of a recipe.
inline constexpr int parts = 200;
inline constexpr int branches = 100;
/// Of a grown graph: its named rooms, and how many parts may lie one within another.
inline constexpr int grownRooms = 1000;
inline constexpr int partNesting = 16;
inline constexpr double partWeight = 1e6;
inline constexpr int parameters = 16;
/// How far from 0 a parameter's number may be.
inline constexpr int parameterReach = 1'000'000;
/// Of one parameter: its choices, the values that its curves name, and those that a survey goes across.
inline constexpr int parameterValues = 200;
/// The combinations of values for which a pack holds other art or other sources.
inline constexpr int packCases = 2000;

/// Of a player, in tiles.
inline constexpr Size largestPlayer{8, 8};
inline constexpr int jumpHeight = 20;
inline constexpr int jumpLength = 40;
inline constexpr int abilities = 8;

inline constexpr int attempts = 2'000'000'000;
/// A search keeps, and its JSON lists, the reason of every attempt.
inline constexpr int searchedAttempts = 10'000'000;

inline constexpr int batchDungeons = 100'000;

inline constexpr int undoMegabytes = 512;
inline constexpr int jsonDepth = 64;
inline constexpr int jsonKeys = 1000;
inline constexpr int jsonMegabytes = 16;
inline constexpr int paletteMegabytes = 16;
/// For recipes and dungeons too, which are told from projects only once they are read.
inline constexpr int projectMegabytes = 1024;
inline constexpr int imageMegabytes = 600;

} // namespace mortar::limits

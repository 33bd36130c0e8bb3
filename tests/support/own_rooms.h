#pragma once

#include "libcore/base/json/json.h"
#include "libcore/recipe/recipe.h"
#include "tests/support/folder.h"

#include <nlohmann/json.hpp>

namespace mortar::test {

// Rooms are drawn with '#' for a wall, '.' for floor, and a space for nothing. Rows end in '/' or a line
// break.

/// With tiles of 8 pixels, an IntGrid "walls", and a layer "art" with one tile for floor and another for
/// walls. A name's words are its tags, and the first is the room's name.
std::shared_ptr<const RoomKit> kitOf(const std::vector<std::pair<QString, QString>>& rooms);
/// Its sockets are the gaps.
Source sourceOf(const std::vector<std::pair<QString, QString>>& rooms, SourceSettings settings = {});
/// The same, with '^' for a hazard, '-' for a platform, 'H' for a ladder, '~' for water and a backslash for a
/// slope.
Source terrainSourceOf(const std::vector<std::pair<QString, QString>>& rooms, SourceSettings settings = {});
/// Rooms, corridors and caps whose sockets are all 1 wide, with those tags.
std::vector<std::pair<QString, QString>> usualRooms();
/// The graph's rooms from the pool "room", and its links with up to so many fillers from "hall".
Recipe ofPrefabs(Recipe graph, Source source, int leastFillers, int mostFillers);

/// Puts an example into the folder, under its name. Returns the path of its recipe.
QString copyExample(const Folder& folder, const QString& name = "cellars");
/// Four tiles of 8 pixels in a row, none of them symmetric.
QByteArray testSheet();
/// A Tiled map of that sheet, as tiles.png, with one layer "walls". `more` goes after that layer.
QByteArray tmxOf(const QString& rows, const QString& more = {});
/// An LDtk project of the same sheet, with its walls in the IntGrid "Walls". Each level has an entity "Lever"
/// that refers to a "Gate", and a point.
Json ldtkOf(const std::vector<std::pair<QString, QString>>& rooms);

/// A start, a key room and a locked exit, all of one prefab that has a gap beside each socket. The gaps
/// always face each other.
Recipe leakyKit();

/// A prefab's room with this ground, as Mortar draws it.
DrawnRoom redrawn(const Source& source, int prefab, const Grid<Terrain>& wanted);

} // namespace mortar::test

#pragma once

#include "libcore/art/sheet.h"

namespace mortar {

// Finding and making room on a sheet. What would make it too large throws InputError. New tiles go on the
// bottom layer, so that what the artist has painted above them stays.

/// How many tiles with paint or a role would be cut off at this size.
int usedTilesOutside(const Sheet& sheet, Size tiles);

/// Gives the sheet this many tiles, without moving any. Roles forget the tiles that are cut off.
void resizeSheet(Sheet& sheet, Size tiles);

/// The top left of the first rows that are free for a block of tiles. The sheet grows if it must.
Point makeRoomFor(Sheet& sheet, Size block);

void putTile(Sheet& sheet, Point tile, const Grid<Pixel>& pixels);

/// Puts as many of the 47 tiles as a layout shows in free rows, and gives its top left.
Point putInLayout(Sheet& sheet, std::span<const Grid<Pixel>> tiles, const AutotileLayout& layout);

/// Adds tiles to a role, in free rows. Whole sets of 47 may be arranged in a whole layout.
void appendTiles(Sheet& sheet, const std::string& role, std::span<const Grid<Pixel>> tiles,
                 const AutotileLayout* layout);

/// Makes `tiles` the role's. Its old ones are painted over or erased, unless something else uses them.
void replaceTiles(Sheet& sheet, const std::string& role, std::span<const Grid<Pixel>> tiles,
                  const AutotileLayout* layout = nullptr);

} // namespace mortar

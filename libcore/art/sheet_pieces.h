#pragma once

#include "libcore/art/sheet.h"

namespace mortar {

// A role's autotiles, and the pieces that they may be cut from.

/// One variant of a role's 47 tiles.
struct Autotiles {
    TileImages tiles;
    /// Of those that lie whole on the sheet, by their numbers.
    std::map<int, Point> places;
    /// Their place in `Sheet::pieces`, if they are cut from some.
    int pieces = none;
};

std::vector<Autotiles> autotilesOf(const Sheet& sheet, const std::string& role);

TileImages assembledTiles(const Sheet& sheet, const Pieces& pieces);

/// The role and the neighbours of the autotile or piece that lies there.
std::optional<std::pair<std::string, Blob>> autotileAt(const Sheet& sheet, Point tile);

/// The role's tiles, for more autotiles to be added to. They are dropped unless they are whole sets of 47.
std::vector<Point>& wholeSetsOf(Sheet& sheet, const std::string& role);

/// Adds them as a variant of their role. Throws InputError if they do not lie on the sheet, which is called
/// `source`.
void addPieces(Sheet& sheet, Pieces pieces, const Message& source);

/// Copies an autotile to a free place, from which it is taken from now on, and gives that.
Point redrawAutotile(Sheet& sheet, int pieces, int number);

/// For other programs: without layers, and with the tiles that its pieces give in free rows.
Sheet withPiecesAssembled(const Sheet& sheet);

/// A sheet with only a role's autotiles: in a whole layout, or else in their order. Throws InputError if it
/// has none.
Sheet autotileSheet(const Sheet& sheet, const std::string& role, const AutotileLayout* layout);

} // namespace mortar

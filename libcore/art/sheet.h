#pragma once

#include "libcore/art/tile_set.h"
#include "libcore/pixel/ramp_mapping.h"
#include "libcore/pixel/sheet_layout.h"

namespace mortar {

/// For each role, the columns and rows of its tiles. A role is the name of a tile or of an object type, or
/// one of the two below. The order within a role is that of `TileSet::roles`; a large object's tiles go row
/// by row.
using Roles = std::map<std::string, std::vector<Point>>;

inline constexpr std::string_view shadedFloorRole = "shaded floor";
inline constexpr std::string_view ornamentRole = "wall ornament";
/// Before the name of an object type that a recipe defines.
inline constexpr std::string_view ownObjectRole = "object ";
/// The same for a kind of tile.
inline constexpr std::string_view ownTileRole = "tile ";

constexpr bool isOwnRole(std::string_view role) {
    return role.starts_with(ownObjectRole) || role.starts_with(ownTileRole);
}

/// A tile set as its artist edits it.
struct Sheet {
    std::string name;
    Image image;
    SheetLayout layout;
    Roles roles;
    /// Which entries of its palette stand for the ramps. Without it, other palettes recolour it by nearest
    /// colour.
    std::optional<RampMapping> mapping;
    /// The file that it was imported from, if any.
    std::string source;

    bool operator==(const Sheet&) const = default;
    Size tiles() const { return layout.tilesIn(image.pixels.size()); }
    Grid<Pixel> tileAt(Point tile) const { return image.pixels.copy(layout.boxOf(tile)); }
};

/// Every role that `model` fills: tiles first, then objects.
std::vector<std::string> roleNames(const TileSet& model);

/// Whether the role takes 47 tiles that join.
bool isBlobRole(std::string_view role);

/// A built-in tile set, ready to be edited.
Sheet editableCopy(const TileSet& set, const Palette& palette);

/// How many tiles with paint or a role would be cut off at this size.
int usedTilesOutside(const Sheet& sheet, Size tiles);
/// Gives the sheet this many tiles, without moving any. Roles forget the tiles that are cut off.
void resizeSheet(Sheet& sheet, Size tiles, Pixel clear);

/// Keeps the layout, and the roles and the mapping as far as the new image has their tiles and entries.
void replaceImage(Sheet& sheet, Image image);

/// Makes `tiles` the role's, in place of its old ones where no other role uses those; the rest go in the
/// first empty rows, or in new ones at the bottom.
void addTiles(Sheet& sheet, const std::string& role, const std::vector<Grid<Pixel>>& tiles, Pixel clear);

/// Gives the entries that stand for ramps the colours of a dungeon palette. Other entries, and a sheet with
/// no mapping, take the colour of the nearest entry of `model`.
void recolour(Sheet& sheet, const Palette& colours, const Palette& model);

/// The index of `ramps` that a pixel of the sheet stands for; nothing for an entry that its mapping leaves
/// out.
std::optional<Pixel> rampIndexOf(const Sheet& sheet, Pixel pixel, const Palette& model);

/// Exchanges two palette entries. Pixels keep their look, and ramps their colours.
void swapPaletteEntries(Sheet& sheet, Pixel one, Pixel other);

/// A sheet that draws the same dungeons, with only the tiles that have a role.
Sheet withRoleTilesOnly(const Sheet& sheet);

} // namespace mortar

#pragma once

#include "libcore/art/sheet.h"
#include "libcore/art/stonework/stonework.h"

namespace mortar {

// Stonework on a sheet. Without `rampInks`, its indices are the sheet's own.

/// Gives the floor role seamless variants, and the shaded floor its own. Returns a sentence that says so, or
/// that says why there are fewer.
Message makeFloors(Sheet& sheet, const Stonework& stonework, const RampInks* rampInks = nullptr);

/// Gives the wall role its 47 tiles for each variant: in a whole layout, or else in their order.
void makeWalls(Sheet& sheet, const Stonework& stonework, const AutotileLayout* layout,
               const RampInks* rampInks = nullptr);

/// Makes the floor, the wall or both, and has the sheet remember from what. Returns a sentence about the
/// last.
Message layStonework(Sheet& sheet, const Stonework& stonework, const std::vector<Tile>& roles,
                     const RampInks& rampInks);

/// What its floors and walls were made from or, if it does not say, the first built-in set.
Stonework stoneworkOf(const Sheet& sheet);

/// Whether `role`, the floor or the wall, has on the bottom layer just the tiles that those settings give.
bool isAsMade(const Sheet& sheet, Tile role, const RampInks& rampInks);

/// A new sheet has so many free rows under its floors and walls.
inline constexpr int rowsForProps = 4;
/// What a new project has: the first built-in set, with no name.
const Sheet& starterSheet();
bool isStarter(const Sheet& sheet);

/// Draws the tiles of some stonework for an image with this palette, which may get more colours. Throws
/// InputError.
class StoneTiles {
public:
    StoneTiles(const Stonework& stonework, int tileSize, Palette& palette, const RampInks* rampInks);

    /// Fewer than were asked for, if a tile has no room for so many that differ.
    TileImages floors() const;
    /// None if there is no shadow.
    TileImages shaded(TileImages floors) const;
    /// The 47, once for each variant.
    TileImages walls() const;
    /// For each variant, a block that is three tiles wide; none unless faces take whole tiles.
    TileImages faces() const;

private:
    Stonework stonework_;
    int size_;
    StonePaint floor_;
    StonePaint top_;
    StonePaint face_;
    Pixel clear_;
    Random random_;
};

} // namespace mortar

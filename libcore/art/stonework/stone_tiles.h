#pragma once

#include "libcore/art/stonework/stonework.h"

namespace mortar {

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
